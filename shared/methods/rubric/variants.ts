import type { Case } from '../../model';

/** For a reworded question, how it was reworded and the key of its original. */
export function variantOf({ detail }: Pick<Case, 'detail'>): { level: string; parent: string } | null {
  const { level, parent } = (detail.perturbation ?? {}) as Record<string, unknown>;
  return typeof level === 'string' && typeof parent === 'string' ? { level, parent } : null;
}

/** The same for a question and all its variants. */
export function familyOf(item: Pick<Case, 'key' | 'detail'>): string {
  return variantOf(item)?.parent ?? item.key;
}

export function familiesOf(cases: readonly { case: Case }[]): Map<number, string> {
  return new Map(cases.map((each) => [each.case.id, familyOf(each.case)]));
}
