import type { Place } from '../../../../shared/api/app';
import { useApp } from '../../../app';
import { createRefresher } from '../../../app/refresher';
import type { ReviewTarget } from '../../../app/store';
import { client } from '../../../client';
import { parseMarkdown } from '../markdown/parse';
import type { ReviewSession } from './session';

/** Background work waits this long, so that it never delays the result of a key press. */
const QUIET_MS = 200;

/** Errors of background work are not shown. If the fault lasts, the reviewer's next action reports it. */
const ignore = (): void => undefined;

/** Shows what a run, a merge or a change of settings does to the answer and the queues on screen. */
export function followChanges({ review, cursor, actionQueue }: ReviewSession): () => void {
  async function reload(): Promise<void> {
    await new Promise((resolve) => setTimeout(resolve, QUIET_MS));
    const { added } = actionQueue;
    const { scope, view: shown } = cursor.state;
    if (!actionQueue.idle) return refresher.request();
    const progress = await client.call('review.progress', { review });
    const view = shown
      ? await client.call('review.answer', { review, answerId: shown.answer.id })
      : await scope?.seek({});
    // What the reviewer did meanwhile is newer than these replies.
    if (actionQueue.added !== added) return refresher.request();
    if (JSON.stringify([progress, view]) === JSON.stringify([cursor.state.progress, shown])) return;
    cursor.store.setState({ progress });
    if (view && shown?.items.length) cursor.refresh(view);
    else if (view) cursor.show(view);
  }
  const refresher = createRefresher(() => reload().catch(ignore));
  const stopEvents = client.subscribe((event) => {
    if (event.type === 'change' && event.review === review) refresher.request();
  });
  const stopConnection = useApp.subscribe((now, before) => {
    if (now.connected && !before.connected) refresher.request();
  });
  return () => {
    refresher.stop();
    stopEvents();
    stopConnection();
  };
}

/** Saves the reviewer's place: in the window at once, for a reload, and through the engine soon after, for next time. */
export function keepPlace({ review, cursor }: ReviewSession, onMove: (target: ReviewTarget) => void): () => void {
  let unsaved: Place | null = null;
  let timer: ReturnType<typeof setTimeout> | undefined;
  function save(): void {
    clearTimeout(timer);
    if (unsaved) client.call('review.setPlace', { review, place: unsaved }).catch(ignore);
    unsaved = null;
  }
  const stop = cursor.store.subscribe(({ scope, view, claimId }, before) => {
    if (!scope || (scope === before.scope && view?.answer.id === before.view?.answer.id && claimId === before.claimId))
      return;
    const { queue, selection } = scope;
    const list = selection
      ? { selection: { title: selection.title, filter: selection.filter } }
      : { queue: queue ?? 'all' };
    onMove({ ...list, answerId: view?.answer.id, claimId: claimId ?? undefined });
    if (!queue || !view) return;
    unsaved = { queue, answerId: view.answer.id, claimId };
    clearTimeout(timer);
    timer = setTimeout(save, QUIET_MS);
  });
  return () => {
    stop();
    save();
  };
}

/** Parses the next answer while the reviewer reads this one. Its votes are fetched afresh when she gets there. */
export function readAhead({ cursor }: ReviewSession): () => void {
  return cursor.store.subscribe(({ scope, view }, before) => {
    if (!view || (scope === before.scope && view.answer.id === before.view?.answer.id)) return;
    requestIdleCallback(() => {
      scope
        ?.seek({ from: view.answer.id, openOnly: true })
        .then((next) => {
          for (const words of [next?.answer.text, next?.case.question]) if (words) parseMarkdown(words);
        })
        .catch(ignore);
    });
  });
}
