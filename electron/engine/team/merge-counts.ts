import type { MergeCounts, MergeReport } from '../../../shared/api/team';
import type { AnswerRecord, Decision } from '../../../shared/model';
import { latestDecisions } from '../../../shared/ruling';
import { indexEntryOf, queueCounts } from '../review/answer-index';
import { countedDecisions } from '../store/counted-records';
import type { MergeDraft, Target } from './merge-draft';

/** Where one person stands on one item, whatever she did and undid on the way. */
export interface Position {
  values: string;
  /** She has decided it in two ways, and neither replaces the other. */
  torn: boolean;
  comments: string[];
  flagged: boolean;
}

export function positionOf(draft: MergeDraft, target: Target, name: string): Position {
  const hers = latestDecisions(draft.decisionsOn(target)).filter(({ reviewer }) => reviewer === name);
  const claim = draft.claim(target);
  const answer = target.answer.record?.answer;
  const basis = answer && claim && !claim.retired ? draft.rules.basis(answer, claim) : undefined;
  const counts = (decision: Decision): boolean => decision.value !== null && decision.basis === basis;
  const valuesOf = (decisions: Decision[]): Set<string | null> =>
    new Set(decisions.filter(counts).map(({ value }) => value));
  return {
    values: [...valuesOf(hers)].sort().join(),
    torn: valuesOf(hers.filter(({ settles }) => settles === null)).size > 1,
    comments: hers.map(({ comment }) => comment).filter(Boolean),
    flagged: hers.some(({ flagged }) => flagged),
  };
}

export function countChanges(positions: readonly { before: Position; after: Position }[]): MergeCounts {
  const counts = { decisions: { new: 0, changed: 0, withdrawn: 0, unchanged: 0 }, comments: 0, flags: 0 };
  for (const { before, after } of positions) {
    if (before.values === '') counts.decisions.new += Number(after.values !== '');
    else if (after.values === '') counts.decisions.withdrawn++;
    else counts.decisions[before.values === after.values ? 'unchanged' : 'changed']++;
    if (after.comments.some((comment) => !before.comments.includes(comment))) counts.comments++;
    if (after.flagged && !before.flagged) counts.flags++;
  }
  return counts;
}

/** How many of the arriving decisions are on claims that their answers do not show, such as another model's. */
export function countSetAside(
  draft: MergeDraft,
  arriving: readonly { decision: { uid: string }; target: Target }[],
): number {
  const uids = new Set(arriving.map(({ decision }) => decision.uid));
  const answers = new Set(arriving.flatMap(({ target }) => (draft.claim(target)?.answerId ? [target.answer] : [])));
  return [...answers].flatMap((answer) => {
    if (!answer.record) return [];
    const decisions = [...draft.decisions(answer).values()].flat();
    const { setAside = [] } = draft.rules.assess({ ...draft.withClaims(answer.record), decisions }).assessment;
    return setAside.flatMap(({ records, removed }) =>
      removed ? [] : records.filter(({ uid, value }) => value !== null && uids.has(uid)),
    );
  }).length;
}

/** What will wait for someone in the whole review: what waits now, with the answers that the draft changes assessed again. */
export function countWaiting(draft: MergeDraft, renames: boolean): Omit<MergeReport, 'files'> {
  const { store, rules } = draft;
  const [conflict, audit] = queueCounts(store.db, ['conflict', 'audit']);
  const waiting = {
    conflicts: conflict?.open ?? 0,
    auditLeft: audit?.open ?? 0,
    unresolved: store.db.value<number>("SELECT total(standing ->> 'unresolved') FROM standings") ?? 0,
  };
  function add(record: AnswerRecord, sign: 1 | -1): void {
    const { answer, queues } = indexEntryOf(rules.assess(record), {});
    const open = (name: string): number => sign * (queues.find(({ queue }) => queue === name)?.open ?? 0);
    waiting.conflicts += open('conflict');
    waiting.auditLeft += open('audit');
    waiting.unresolved += sign * answer.unresolved;
  }
  const alsoChanged = store.db.json<string[]>(
    `SELECT json_group_array(key) FROM answers WHERE case_id IN (SELECT value FROM json_each(?))
       OR (? AND id IN (SELECT answer_id FROM decisions))`,
    ...[JSON.stringify([...draft.claims.keys()]), Number(renames)],
  );
  for (const key of alsoChanged) draft.answer(key);
  for (const answer of draft.answers.values()) {
    if (!answer?.record) continue;
    add(answer.record, -1);
    add(
      { ...draft.withClaims(answer.record), decisions: countedDecisions([...answer.stored.values()], draft.people) },
      1,
    );
  }
  return { ...waiting, unresolved: store.meta('blind') ? null : waiting.unresolved };
}
