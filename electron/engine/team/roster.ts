import type { Roster, WorkPart } from '../../../shared/api/team';
import { entry, groupBy } from '../../../shared/collections';
import { UserError } from '../../../shared/errors';
import { exchangeMessages as messages } from '../../../shared/messages/exchange';
import { personKey, samePerson } from '../../../shared/person-key';
import { latestDecisions } from '../../../shared/ruling';
import type { ReviewJob } from '../review/method';
import { readReview } from '../review/reader';
import type { Database } from '../store/database';
import { hashOf } from '../store/hash';
import { readPeople } from '../store/people';
import { readDecisions } from '../store/records';
import { inForce, isPresent, LATEST, type NameChange, type Split } from '../store/team-changes';

interface Work extends Omit<WorkPart, 'claims'> {
  name: string;
  uids: string[];
  items: Set<string>;
}

const recordsIn = (table: string, answer: string): string =>
  `SELECT uid, reviewer, ifnull(date(at, 'localtime'), '') AS day, ${answer} || ' ' || claim_id AS item,
     (SELECT json_group_array(merge) FROM merged_records AS links WHERE links.uid = ${table}.uid) AS merges
   FROM ${table} WHERE ${isPresent(`${table}.uid`, String(LATEST))}`;

/** Everyone's work, in the parts that can be told apart: by signature, and by merged file or else by day. */
function readWork(db: Database): Work[] {
  const people = readPeople(db);
  const merges = inForce(people.changes).flatMap((change) => (change.kind === 'merge' ? [change] : []));
  const parts = new Map<string, Work>();
  const records = db.all<Record<'uid' | 'reviewer' | 'day' | 'item' | 'merges', string>>(
    `${recordsIn('decisions', 'answer_id')} UNION ALL ${recordsIn('claim_edits', "''")}`,
  );
  for (const { uid, reviewer: signature, day, item, merges: links } of records) {
    const name = people.nameOf(signature, uid);
    const merge = merges.find((it) => links.includes(it.uid));
    const id = hashOf(name, personKey(signature), merge?.uid ?? day);
    const source = merge ? { file: merge.file, day: null } : { file: null, day };
    const part = entry(parts, id, (): Work => ({ id, name, signature, ...source, uids: [], items: new Set() }));
    part.uids.push(uid);
    part.items.add(item);
  }
  return [...parts.values()];
}

function rosterOf(db: Database): Roster {
  const people = readPeople(db);
  const work = [...groupBy(readWork(db), ({ name }) => name)].sort(([a], [b]) => (a < b ? -1 : 1));
  return {
    people: work.map(([name, parts]) => ({
      name,
      parts: parts.map(({ id, signature, file, day, items }) => ({ id, signature, file, day, claims: items.size })),
    })),
    changes: inForce(people.changes).map(({ uid, at, ...change }) => {
      if (change.kind !== 'merge') return { uid, at, kind: change.kind, from: change.from, to: change.to };
      const reviewers = [...new Set(change.signatures.map((signature) => people.nameOf(signature)))];
      return { uid, at, kind: change.kind, file: change.file, decisions: change.decisions, reviewers };
    }),
  };
}

export function rosterJob({ path }: { path: string }, job: ReviewJob): Promise<Roster> {
  return readReview(path, ({ store }) => rosterOf(store.db), job);
}

export interface NamingRequest {
  path: string;
  from: string;
  to: string;
  /** The parts of her work that move. By default, all of it. */
  parts?: string[];
  /** In a join, whose decision stands where the two differ. By default, neither. */
  keep?: 'from' | 'to';
  /** That of the person at this computer. */
  signature: string;
}

/** A signature goes along when all the work under it does, unless the person at this computer still signs so. */
function splitOf(hers: Work[], moved: Work[], { from, to, signature }: NamingRequest): Split {
  const staying = [signature, from, ...hers.filter((part) => !moved.includes(part)).map((part) => part.signature)];
  const signatures = moved
    .map((part) => part.signature)
    .filter((signed) => samePerson(signed, to) || !staying.some((it) => samePerson(it, signed)));
  const kept = hers.filter((part) => !moved.includes(part) && signatures.some((it) => samePerson(it, part.signature)));
  const uids = (parts: Work[]): string[] => parts.flatMap((part) => part.uids);
  return { kind: 'split', from, to, signatures: [...new Set(signatures)], records: uids(moved), kept: uids(kept) };
}

/** Each decision by `kept`, paired with any by `dropped` that says otherwise of the same claim. */
function differences(db: Database, kept: string, dropped: string): [string, string][] {
  return db.json<number[]>('SELECT json_group_array(DISTINCT answer_id) FROM decisions').flatMap((answerId) => {
    const opinions = latestDecisions(readDecisions(db, 'answer_id', answerId, LATEST)).filter(
      ({ value, settles }) => value !== null && settles === null,
    );
    return [...groupBy(opinions, ({ claimId, basis }) => `${claimId} ${basis}`).values()].flatMap((onClaim) => {
      const standing = onClaim.find(({ reviewer }) => reviewer === kept);
      if (!standing) return [];
      const others = onClaim.filter(({ reviewer, value }) => reviewer === dropped && value !== standing.value);
      return others.map(({ uid }): [string, string] => [standing.uid, uid]);
    });
  });
}

function namingIn(db: Database, request: NamingRequest): NameChange {
  const work = readWork(db);
  const hers = work.filter(({ name }) => samePerson(name, request.from));
  const moved = hers.filter(({ id }) => request.parts?.includes(id) ?? true);
  const from = hers[0]?.name;
  if (from === undefined || moved.length < (request.parts?.length ?? 1)) {
    throw new UserError(messages.noSuchPerson(request.from));
  }
  const other = work.find(({ name }) => name !== from && samePerson(name, request.to))?.name;
  const to = other ?? request.to;
  if (moved.length === hers.length) {
    if (other === undefined) return { kind: 'rename', from, to };
    const [kept, dropped] = request.keep === 'from' ? [from, to] : [to, from];
    return { kind: 'join', from, to, replacements: request.keep && differences(db, kept, dropped) };
  }
  if (samePerson(from, to)) throw new UserError(messages.splitNeedsName(from));
  return splitOf(hers, moved, { ...request, from, to });
}

/** The change that gives someone's work, or parts of it, another name. */
export function namingJob(request: NamingRequest, job: ReviewJob): Promise<NameChange> {
  return readReview(request.path, ({ store }) => namingIn(store.db, request), job);
}
