import type { AnswerView, ItemView, SelectedAnswer } from '../../../../shared/api/review';
import type { QueueId } from '../../../../shared/assessment';
import type { Selection } from '../../../app/store';
import { client } from '../../../client';

export interface SeekOptions {
  from?: number;
  backwards?: boolean;
  openOnly?: boolean;
}

/** The claims that a reviewer is working through: a queue, or those behind a figure. */
export interface Scope {
  queue: QueueId | null;
  selection: (Selection & { answers: SelectedAnswer[] }) | null;
  holds(view: AnswerView, item: ItemView): boolean;
  /** Whether a claim that it holds still waits for the reviewer. */
  waits(view: AnswerView, item: ItemView): boolean;
  /** Notes a decision. A flagged or selected claim stays in its list, yet must not be offered again. */
  markDecided(answerId: number, claimId: number): void;
  seek(options: SeekOptions): Promise<AnswerView | null>;
}

export function queueScope(review: string, queue: QueueId): Scope {
  const decided = new Set<string>();
  return {
    queue,
    selection: null,
    holds: (_view, item) => item.places.some((place) => place.queue === queue),
    waits: (view, item) =>
      item.places.some((place) => place.queue === queue && place.open) &&
      !(item.ruling.state !== 'none' && decided.has(`${view.answer.id} ${item.claim.id}`)),
    markDecided: (answerId, claimId) => void decided.add(`${answerId} ${claimId}`),
    seek: (options) => client.call('review.seek', { review, queue, ...options }),
  };
}

/** The list is fixed when it opens, so that a claim does not vanish as soon as it is decided. */
export async function selectionScope(review: string, selection: Selection): Promise<Scope> {
  const answers = await client.call('review.select', { review, filter: selection.filter });
  const held = new Map(answers.map(({ answerId, claimIds }) => [answerId, claimIds]));
  const waiting = new Map(answers.map(({ answerId, claimIds }) => [answerId, new Set(claimIds)]));
  return {
    queue: null,
    selection: { ...selection, answers },
    holds: (view, item) => held.get(view.answer.id)?.includes(item.claim.id) ?? false,
    waits: (view, item) => (waiting.get(view.answer.id)?.has(item.claim.id) ?? false) || item.ruling.state === 'none',
    markDecided: (answerId, claimId) => void waiting.get(answerId)?.delete(claimId),
    async seek({ from, backwards = false, openOnly = false }) {
      const ids = answers.map(({ answerId }) => answerId);
      if (backwards) ids.reverse();
      const after = ids.indexOf(from ?? 0) + 1;
      const answerId = [...ids.slice(after), ...ids.slice(0, after)].find((id) => !openOnly || waiting.get(id)?.size);
      return answerId === undefined ? null : client.call('review.answer', { review, answerId });
    },
  };
}
