import type { AnswerSummary, CaseRow } from '../../../shared/api/review';
import { sumOf } from '../../../shared/collections';

/** An answer that still waits for the judges has every claim unresolved, but nothing in dispute. */
export function disputesOf({ state, disputes, unresolved }: AnswerSummary): number {
  return state === 'scored' ? disputes : disputes - unresolved;
}

export function totalDisputes({ answers }: CaseRow): number {
  return sumOf(answers, disputesOf);
}

function total({ answers }: CaseRow, count: keyof Pick<AnswerSummary, 'items' | 'decided' | 'unresolved'>): number {
  return sumOf(answers, (answer) => answer[count]);
}

/** Undefined for a case with nothing to decide. */
export function reviewedShare(row: CaseRow): number | undefined {
  const items = total(row, 'items');
  return items === 0 ? undefined : total(row, 'decided') / items;
}

/** Rounds down, so that 100% means all of it, yet shows 1% as soon as anything is done. */
export function percent(share: number): string {
  return `${share > 0 ? Math.max(1, Math.floor(share * 100 + 1e-9)) : 0}%`;
}

export const statusFilters = {
  all: (): boolean => true,
  waiting: (row: CaseRow): boolean => row.awaitsRubric === true,
  dangerous: (row: CaseRow): boolean => row.answers.some(({ dangers }) => dangers),
  disputed: (row: CaseRow): boolean => totalDisputes(row) > 0,
  unresolved: (row: CaseRow): boolean => total(row, 'unresolved') > 0,
  unfinished: (row: CaseRow): boolean => (reviewedShare(row) ?? 1) < 1,
  finished: (row: CaseRow): boolean => reviewedShare(row) === 1,
  unscored: (row: CaseRow): boolean => row.answers.some(({ state }) => state !== 'scored'),
};
export type StatusFilter = keyof typeof statusFilters;
