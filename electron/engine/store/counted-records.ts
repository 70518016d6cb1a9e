import type { Decision, SettledOpinion } from '../../../shared/model';
import type { People } from './people';

/** A record as it is stored: under its signature, and `present` unless its merge was taken back. */
export type Stored<Row> = Row & { present: boolean };

interface Replacing {
  uid: string;
  supersedes: string[];
}

/**
 * The records that are present. Where one replaces a record that is absent or `passedOver`, it replaces what that one
 * replaced, so that nothing older comes back beside it.
 */
export function presentRecords<Row extends Replacing>(
  stored: readonly Stored<Row>[],
  passedOver: (record: Row, earlier: Row) => boolean = () => false,
): Row[] {
  const byUid = new Map(stored.map((record) => [record.uid, record]));
  return stored.flatMap(({ present, ...rest }) => {
    if (!present) return [];
    const record = rest as unknown as Row;
    const reached = new Set(record.supersedes);
    const supersedes: string[] = [];
    for (const uid of reached) {
      const earlier = byUid.get(uid);
      if (!earlier || (earlier.present && !passedOver(record, earlier))) supersedes.push(uid);
      else for (const older of earlier.supersedes) reached.add(older);
    }
    return [{ ...record, supersedes }];
  });
}

/** What each decision replaces. One that was kept in a join replaces the other's, even if that once replaced it. */
function joinedLinks(stored: readonly Replacing[], people: People): Map<string, string[]> {
  const links = new Map(stored.map(({ uid, supersedes }) => [uid, supersedes]));
  for (const { uid: kept } of stored) {
    const dropped = people.replacedBy(kept);
    if (dropped.length === 0) continue;
    const reached = new Set(dropped);
    for (const uid of reached) {
      const older = (links.get(uid) ?? []).filter((it) => it !== kept);
      links.set(uid, older);
      for (const it of older) reached.add(it);
    }
    links.set(kept, [...(links.get(kept) ?? []), ...dropped]);
  }
  return links;
}

/** One answer's decisions as everything but a merge sees them: those that are present, under their people's names. */
export function countedDecisions(stored: readonly Stored<Decision>[], people: People): Decision[] {
  function named({ reviewer, value }: SettledOpinion, claimId: number): SettledOpinion[] {
    const names = stored
      .filter((it) => it.claimId === claimId && it.reviewer === reviewer && it.value === value && it.settles === null)
      .map((it) => people.nameOf(reviewer, it.uid));
    return [...new Set(names.length > 0 ? names : [people.nameOf(reviewer)])].map((name) => ({
      reviewer: name,
      value,
    }));
  }
  const links = joinedLinks(stored, people);
  return presentRecords<Decision>(
    stored.map((decision) => ({
      ...decision,
      reviewer: people.nameOf(decision.reviewer, decision.uid),
      supersedes: links.get(decision.uid) ?? [],
      settles: decision.settles?.flatMap((opinion) => named(opinion, decision.claimId)) ?? null,
    })),
    // Two people who were taken for one each get back what the other replaced.
    ({ reviewer, settles }, earlier) =>
      settles === null && reviewer !== earlier.reviewer && people.wereTied(reviewer, earlier.reviewer),
  );
}
