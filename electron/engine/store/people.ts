import { entry } from '../../../shared/collections';
import { personKey } from '../../../shared/person-key';
import type { Database } from './database';
import { inForce, LATEST, type NameChange, readTeamChanges, type StoredChange } from './team-changes';

/**
 * Who is who in one review. A record keeps the name that it was signed with, its *signature*, and is read under its
 * person's present name. So all other code sees one name for one person.
 */
export class People {
  private readonly bySignature = new Map<string, string>();
  private readonly byRecord = new Map<string, string>();
  private readonly spellings = new Map<string, string>();
  private readonly keys = new Map<string, string>();
  private readonly replaced = new Map<string, string[]>();
  /** Names that any change has tied together, even one that was undone. */
  private readonly circles = new Map<string, Set<string>>();

  /** Of several spellings of a name, the first in `signatures` is shown. */
  constructor(
    readonly signatures: readonly string[],
    readonly changes: readonly StoredChange[],
  ) {
    for (const name of signatures) entry(this.spellings, this.key(name), () => name);
    for (const change of changes) if ('to' in change) this.tie(change);
    for (const change of inForce(changes)) if (change.kind !== 'merge') this.apply(change);
  }

  /** The person who signs so, or who made the record with this uid. */
  nameOf(signature: string, uid = ''): string {
    const name = this.byRecord.get(uid) ?? this.bySignature.get(this.key(signature)) ?? signature;
    return this.spellings.get(this.key(name)) ?? name;
  }

  /** How a person who is known by this name signs. */
  signatureOf(name: string): string {
    const hers = this.signaturesOf(name);
    return hers.find((signature) => this.key(signature) === this.key(name)) ?? hers.at(-1) ?? name;
  }

  signaturesOf(name: string): string[] {
    return this.signatures.filter((signature) => this.key(this.nameOf(signature)) === this.key(name));
  }

  /** The decisions that gave way to this one when two people were joined. */
  replacedBy(uid: string): string[] {
    return this.replaced.get(uid) ?? [];
  }

  /** Whether two names may have been one person's, before a split or before a join was undone. */
  wereTied(first: string, second: string): boolean {
    return this.circles.get(this.key(first))?.has(this.key(second)) ?? false;
  }

  private key(name: string): string {
    return entry(this.keys, name, () => personKey(name));
  }

  private tie({ from, to }: NameChange): void {
    const circle = new Set([from, to].flatMap((name) => [this.key(name), ...(this.circles.get(this.key(name)) ?? [])]));
    for (const key of circle) this.circles.set(key, circle);
  }

  private apply(change: NameChange): void {
    const { from, to } = change;
    this.spellings.set(this.key(to), to);
    if (change.kind === 'split') {
      for (const signature of change.signatures) this.bySignature.set(this.key(signature), to);
      for (const uid of change.records) this.byRecord.set(uid, to);
      for (const uid of change.kept) this.byRecord.set(uid, from);
      return;
    }
    for (const [kept, dropped] of change.replacements ?? []) entry(this.replaced, kept, () => []).push(dropped);
    entry(this.bySignature, this.key(from), () => from);
    for (const names of [this.bySignature, this.byRecord]) {
      for (const [signed, name] of names) if (this.key(name) === this.key(from)) names.set(signed, to);
    }
  }
}

/** Every answer that is read needs the people, who seldom change. */
const lastRead = new WeakMap<Database, { version: string; people: People }>();

export function readPeople(db: Database, mark = LATEST): People {
  const version = String(
    db.value(
      `SELECT json_array((SELECT json_group_array(name ORDER BY id) FROM signatures),
         (SELECT uid FROM team_changes WHERE id <= ? ORDER BY id DESC LIMIT 1))`,
      mark,
    ),
  );
  const known = lastRead.get(db);
  if (known?.version === version) return known.people;
  const people = new People(JSON.parse(version)[0], readTeamChanges(db, mark));
  lastRead.set(db, { version, people });
  return people;
}
