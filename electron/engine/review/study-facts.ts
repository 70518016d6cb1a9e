import type { QueueCount, StudyFacts } from '../../../shared/api/review';
import type { QueueId } from '../../../shared/assessment';
import { batchFact } from '../store/batches';
import type { Store } from '../store/store';
import type { Rules } from './rules';

/** SQL: its last vote is on words that it or its question no longer has. */
const WAS_EDITED = `(SELECT basis NOT LIKE hash || '.%' FROM answers JOIN votes ON votes.answer_id = answers.id
  WHERE answers.id = listed.answer_id ORDER BY votes.id DESC LIMIT 1)`;

const ANSWERS = `SELECT count(*) FILTER (WHERE state = 'scored') AS scored, count(*) FILTER (WHERE waits) AS unscored,
    count(*) FILTER (WHERE waits AND (answer_id NOT IN (SELECT answer_id FROM calls) OR ${WAS_EDITED})) AS unasked
  FROM (SELECT answer_id, standing ->> 'state' AS state,
      standing ->> 'state' IN ('unjudged', 'pending') AND standing ->> 'awaitsRubric' IS NULL AS waits
    FROM standings) AS listed`;

const NEED_VOTES: readonly QueueId[] = ['unresolved', 'split', 'suspected', 'unquoted', 'audit'];

/** The queues that a review has, for a reviewer who is not blind. */
export function queuesOf({ method, byHand }: Rules): QueueId[] {
  const queues = new Set<QueueId>([...method.queues, 'flagged', 'conflict', 'stale', 'audit', 'all']);
  return [...queues].filter((queue) => !byHand || !NEED_VOTES.includes(queue));
}

/** Reads the answer index alone. `queues` are those that the reviewer may see. */
export function studyFacts(
  store: Store,
  { method, panel, byHand, settings }: Rules,
  blind: StudyFacts['blind'],
  queues: QueueCount[],
): StudyFacts {
  const { db } = store;
  const batch = blind ? undefined : batchFact(store);
  const drafts = !blind && method.waitingDrafts?.(store);
  const withoutRubric = method.waitingCases?.(db, settings).length ?? 0;
  return {
    blind,
    byHand: byHand !== null,
    cases: db.value<number>('SELECT count(*) FROM cases WHERE included = 1') ?? 0,
    ...(withoutRubric > 0 && { withoutRubric }),
    ...(drafts && { drafts }),
    queues,
    judgesChosen: !blind && (!method.roles.includes('judge') || Boolean(panel.judge?.length)),
    ...(batch && { batch }),
    answers: blind ? null : (db.all<NonNullable<StudyFacts['answers']>>(ANSWERS)[0] ?? null),
  };
}
