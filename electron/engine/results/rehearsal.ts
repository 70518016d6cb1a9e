import type { AssessedCase } from '../../../shared/assessment';
import { WrittenRows } from '../export/written-rows';
import { IDENTIFIERS, REGISTER } from '../masks/register';
import type { ReviewReader } from '../review/reader';
import { hashOf } from '../store/hash';
import { readCategories } from '../store/records';
import { claimRow } from '../store/rows';

/** So many votes make about 150 MB of rows. */
const MOST_VOTES = 50_000;

/** Differs whenever a case's own rows do. Its decisions are left to `stateOf`. */
const STAMP_OF_CASE = `SELECT json_array(key, position, question, category, detail,
  (SELECT json_group_array(json_array(id, key, model_id, hash, detail,
     (SELECT max(id) FROM votes WHERE answer_id = answers.id AND id <= ?2))) FROM answers WHERE case_id = ?1),
  (SELECT json_group_array(json_array(answer_hash, ${claimRow})) FROM claims WHERE case_id = ?1 AND id <= ?3))
  FROM cases WHERE id = ?1`;

/** All that bears on more than one case. */
function stateOf({ store, id, source, settings, panel, models, marks }: ReviewReader): string {
  const { calls: _calls, votes: _votes, claims: _claims, ...reviewersWork } = marks;
  const wording = [readCategories(store.db), store.attachment(IDENTIFIERS, REGISTER)];
  return hashOf(store.db.path, id, source, settings, panel, models, reviewersWork, wording);
}

/** What an export that was written ahead of time leaves in its worker. The next one works only on cases that have changed. */
export class Rehearsal {
  readonly rows = new WrittenRows();
  private readonly cases = new Map<number, AssessedCase>();
  private readonly stamps = new Map<number, string | undefined>();
  private state = '';

  static suits(reader: ReviewReader): boolean {
    return reader.isSmall && reader.marks.votes <= MOST_VOTES;
  }

  /** Gives the reader the cases that are unchanged, and keeps those that it goes on to read. */
  lendTo(reader: ReviewReader): void {
    const { store, marks, caseIds } = reader;
    const state = stateOf(reader);
    if (state !== this.state) this.cases.clear();
    this.state = state;
    for (const id of caseIds) {
      const stamp = store.db.value<string>(STAMP_OF_CASE, id, marks.votes, marks.claims);
      if (stamp !== this.stamps.get(id)) this.cases.delete(id);
      this.stamps.set(id, stamp);
    }
    reader.kept = this.cases;
  }
}
