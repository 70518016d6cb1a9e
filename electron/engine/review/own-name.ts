import { samePerson } from '../../../shared/person-key';
import type { NameSwitch } from '../app/state';
import type { Database } from '../store/database';
import { readPeople } from '../store/people';
import { addTeamChange, inForce, type NameChange, stamped } from '../store/team-changes';
import type { OpenReview } from './open-review';

/** She corrected her name, so what she signed with the old one is shown under the new. */
function correction(db: Database, { from, to }: NameSwitch): NameChange | null {
  const people = readPeople(db);
  const hers = people.nameOf(from);
  const hasWork = (name: string): boolean => people.signatures.some((it) => samePerson(people.nameOf(it), name));
  if (!hasWork(hers) || (hers === to && people.nameOf(to) === to)) return null;
  return { kind: hasWork(to) && !samePerson(hers, to) ? 'join' : 'rename', from: hers, to };
}

/**
 * Someone else took over, under a name that had been counted as the last person's. The name is hers from now on. Where
 * reviewers take turns, so is a name that anyone gave up as wrong: she would otherwise see and replace that person's work.
 */
function handover(db: Database, { from, to }: NameSwitch, takingTurns: boolean): NameChange | null {
  const people = readPeople(db);
  const former = people.nameOf(to);
  const givenUp = inForce(people.changes).some((it) => it.kind === 'rename' && samePerson(it.from, to));
  if (samePerson(former, to) || (people.nameOf(from) !== former && !(takingTurns && givenUp))) return null;
  const kept = db
    .json<[string, string][]>(
      `SELECT json_group_array(json_array(uid, reviewer)) FROM (
         SELECT uid, reviewer FROM decisions UNION ALL SELECT uid, reviewer FROM claim_edits)
       WHERE reviewer IN (SELECT value FROM json_each(?))`,
      JSON.stringify(people.signatures.filter((signature) => samePerson(signature, to))),
    )
    .flatMap(([uid, signature]) => (people.nameOf(signature, uid) === former ? [uid] : []));
  return { kind: 'split', from: former, to, signatures: [to], records: [], kept };
}

/** Carries a change of the name at this computer into one review. */
export async function followName(review: OpenReview, change: NameSwitch): Promise<void> {
  const { db } = review.store;
  const naming = change.same ? correction(db, change) : handover(db, change, review.rules.byHand !== null);
  if (naming) await review.writeMany((store) => addTeamChange(store.db, stamped(naming)));
}
