import { groupBy } from '../../../../../shared/collections';
import {
  type Depth,
  type DraftState,
  depths,
  type Perturbation,
  perturbations,
} from '../../../../../shared/methods/rubric/drafting/model';
import { claimKinds } from '../../../../../shared/methods/rubric/model';
import { variantOf } from '../../../../../shared/methods/rubric/variants';
import type { Case, Claim } from '../../../../../shared/model';
import type { Store } from '../../../store/store';
import { readAll, type StoredClaim, type StoredQuestion, type StoredRubric } from './stored';

export type CaseRow = Pick<Case, 'id' | 'key' | 'position' | 'question' | 'detail'> & { included: number };
export type ClaimRow = Pick<Claim, 'id' | 'key' | 'caseId' | 'text' | 'level' | 'detail'> & { retired: number };

export interface ClaimDraft extends StoredClaim {
  state: DraftState;
  /** The claim that it has been made into, retired or not. */
  row: ClaimRow | undefined;
}

/** A case of the review or a drafted question, with all that is stored of its drafts. It holds nothing of any answer. */
export interface Entry {
  key: string;
  row: CaseRow | undefined;
  /** A case of hers counts as accepted. */
  state: DraftState;
  question: string;
  depth: Depth | null;
  perturbation: Perturbation | null;
  draft: StoredQuestion | undefined;
  rubric: StoredRubric | undefined;
  drafts: ClaimDraft[];
  /** The claims that its rubric has now. */
  claims: ClaimRow[];
}

function perturbationOf(row: CaseRow): Perturbation | null {
  const variant = variantOf(row);
  const level = perturbations.find((it) => it === variant?.level);
  return variant && level ? { level, parent: variant.parent } : null;
}

function withVariantsAfterParents(entries: Entry[]): Entry[] {
  const originals = new Set(entries.flatMap(({ key, perturbation }) => (perturbation ? [] : [key])));
  const parentOf = ({ perturbation }: Entry): string | null =>
    perturbation && originals.has(perturbation.parent) ? perturbation.parent : null;
  const families = groupBy(entries, parentOf);
  const byLevel = (a: Entry, b: Entry): number =>
    String(a.perturbation?.level).localeCompare(String(b.perturbation?.level));
  return (families.get(null) ?? []).flatMap((entry) => [entry, ...(families.get(entry.key) ?? []).sort(byLevel)]);
}

/** Every entry in the list's order, or only the one with this key. */
export function readEntries(store: Store, only: string | null = null): Entry[] {
  const rows = store.db.json<CaseRow[]>(
    `SELECT json_group_array(json_object('id', id, 'key', key, 'position', position, 'question', question,
       'included', included, 'detail', json_remove(detail, '$.cells')) ORDER BY position, id)
     FROM cases WHERE key = ifnull(?, key)`,
    only,
  );
  const claimRows = store.db.json<ClaimRow[]>(
    `SELECT json_group_array(json_object('id', id, 'key', key, 'caseId', case_id, 'text', text, 'level', level,
       'retired', retired, 'detail', json_remove(detail, '$.drafted')) ORDER BY number, id) FROM claims
     WHERE case_id IN (SELECT id FROM cases WHERE key = ifnull(?, key)) AND kind = ? AND answer_id IS NULL`,
    ...[only, claimKinds.rubric],
  );
  const claimsOf = groupBy(claimRows, ({ caseId }) => caseId);
  const [questions, rubrics] = [readAll(store, 'draft-question', only), readAll(store, 'draft-rubric', only)];
  const decisions = readAll(store, 'draft-decision');
  const stateOf = (id: string, counts: boolean): DraftState =>
    counts ? 'accepted' : decisions.has(id) ? 'rejected' : 'waiting';

  const entryOf = (key: string, row: CaseRow | undefined): Entry => {
    const [draft, rubric, claims = []] = [questions.get(key), rubrics.get(key), claimsOf.get(row?.id ?? 0)];
    const drafts = (rubric?.claims ?? []).map((stored) => {
      const made = claims.find((claim) => claim.key === stored.id);
      return { ...stored, row: made, state: stateOf(stored.id, made?.retired === 0) };
    });
    return {
      ...{ key, row, draft, rubric, drafts },
      state: stateOf(key, row?.included === 1),
      question: (row?.included || !draft ? row?.question : draft.text) ?? '',
      depth: (row?.included ? depths.find((depth) => depth === row.detail.depth) : draft?.depth) ?? null,
      perturbation: draft?.perturbation ?? (row ? perturbationOf(row) : null),
      claims: claims.filter(({ retired }) => !retired),
    };
  };
  // A drafted question keeps its place when it is accepted.
  const byKey = new Map(rows.map((row) => [row.key, row]));
  return withVariantsAfterParents([
    ...rows.filter(({ key, included }) => included && !questions.has(key)).map((row) => entryOf(row.key, row)),
    ...[...questions.keys()].map((key) => entryOf(key, byKey.get(key))),
  ]);
}

/** The entries that still matter: neither rejected, nor a waiting variant of a question that is rejected or gone. */
export function liveEntries(entries: readonly Entry[]): Entry[] {
  const live = new Set(entries.flatMap(({ key, state }) => (state === 'rejected' ? [] : [key])));
  return entries.filter(
    ({ key, state, perturbation }) => live.has(key) && (state === 'accepted' || live.has(perturbation?.parent ?? key)),
  );
}

/** Claims that every case shares do not make a rubric for this question. */
export const hasOwnClaims = ({ claims }: Entry): boolean => claims.some(({ detail }) => detail.shared !== true);
