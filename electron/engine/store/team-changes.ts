import type { ClaimContent } from '../../../shared/model';
import type { Database } from './database';
import { newKey } from './hash';

/** All the work of `from` is `to`'s. Where `to` has work already, that joins two people. */
export interface Renaming {
  kind: 'rename' | 'join';
  from: string;
  to: string;
  /** Where the two had decided differently, the uid of the decision that stands with that of the one that it replaces. */
  replacements?: [string, string][];
}

/** Part of the work of `from` is `to`'s. */
export interface Split {
  kind: 'split';
  from: string;
  to: string;
  /** Whatever is signed so, now or later, but for the records that are `kept`. */
  signatures: string[];
  /** Uids of decisions and edits. */
  records: string[];
  kept: string[];
}

export type NameChange = Renaming | Split;

/** One file that was merged. Its records are tied to it in `merged_records`. */
export interface Merge {
  kind: 'merge';
  file: string;
  signatures: string[];
  decisions: number;
  /** Of what a sheet holds, whatever it is called and whoever signed it. */
  fingerprint?: string;
  /** The name that was made up for an unsigned sheet. */
  standIn?: string;
  /** By claim id, what the claims that it changed had been. */
  claimsBefore: Record<number, ClaimContent>;
}

export interface Undoing {
  kind: 'undo';
  undoes: string;
}

export type TeamChange<Kind = NameChange | Merge | Undoing> = Kind & { uid: string; at: string };

/** `present` is false for a change that came with a merge that was taken back. */
export type StoredChange = TeamChange & { present: boolean };

export const LATEST = Number.MAX_SAFE_INTEGER;

/**
 * SQL: whether the record with this uid counts as of the team change `mark`. One that was made in this file always
 * does. One that was merged does while any merge that brought it is complete and not taken back.
 */
export function isPresent(uid: string, mark: string): string {
  return `ifnull((SELECT max(EXISTS (SELECT 1 FROM team_changes AS made WHERE made.uid = link.merge AND made.id <= ${mark}
      AND NOT EXISTS (SELECT 1 FROM team_changes AS undo WHERE undo.undoes = made.uid AND undo.id <= ${mark})))
    FROM merged_records AS link WHERE link.uid = ${uid}), 1)`;
}

/** Claims have no uid, so this stands for one in `merged_records`. */
export const CLAIM_UID = "'claim ' || claims.id";

/** Oldest first. */
export function readTeamChanges(db: Database, mark = LATEST): StoredChange[] {
  return db.json(
    `SELECT json_group_array(json_set(detail, '$.uid', uid, '$.at', at, '$.kind', kind, '$.undoes', undoes,
       '$.present', json(iif(${isPresent('team_changes.uid', '?1')}, 'true', 'false'))) ORDER BY id)
     FROM team_changes WHERE id <= ?1`,
    mark,
  );
}

/** The merges and changes of name that have not been undone. */
export function inForce(changes: readonly StoredChange[]): TeamChange<NameChange | Merge>[] {
  const present = changes.filter((change) => change.present);
  const undone = new Set(present.flatMap((change) => (change.kind === 'undo' ? [change.undoes] : [])));
  return present.flatMap((change) => (change.kind === 'undo' || undone.has(change.uid) ? [] : [change]));
}

export function stamped<Kind>(change: Kind): TeamChange<Kind> {
  return { ...change, uid: newKey(), at: new Date().toISOString() };
}

export function addTeamChange(db: Database, { uid, kind, at, ...detail }: TeamChange): void {
  db.run(
    'INSERT INTO team_changes (uid, kind, undoes, at, detail) VALUES (?, ?, ?, ?, ?) ON CONFLICT (uid) DO NOTHING',
    ...[uid, kind, 'undoes' in detail ? detail.undoes : null, at, JSON.stringify(detail)],
  );
}
