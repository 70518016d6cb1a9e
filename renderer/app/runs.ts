import { isUnderWay, type LatestRun } from '../../shared/api/runs';
import { shellMessages as m } from '../../shared/messages/shell';
import { client } from '../client';
import { closeIfUnused } from './other-tabs';
import { type AppState, useApp } from './store';
import { showError, toast } from './toast';

/** Takes in what an event or a reply says of a run, unless something newer has overtaken it. */
export function receiveRun(next: LatestRun): void {
  const { review, runs } = useApp.getState();
  const known = runs[next.review];
  if (known?.launch === next.launch && known.revision > next.revision) return;
  // A run of an earlier launch ended with it.
  const ofThisLaunch = Object.entries(runs).filter(([, { launch }]) => launch === next.launch);
  useApp.setState({ runs: { ...Object.fromEntries(ofThisLaunch), [next.review]: next } });

  if (next.review === review?.review || !isUnderWay(known?.status ?? null)) return;
  if (!isUnderWay(next.status)) closeIfUnused(next.review).catch(showError);
  if (next.status?.state === 'finished') toast(m.otherRunFinished(next.title), 'neutral', { lasting: true });
  if (next.status?.state === 'stopped') toast(m.otherRunStopped(next.title), 'warning', { lasting: true });
}

export async function refreshRun(): Promise<void> {
  const { review } = useApp.getState();
  if (review && !review.blind) receiveRun(await client.call('run.latest', { review: review.review }));
}

/** After a lost connection, in which the last event of another review's run may have been missed. */
export async function refreshOtherRuns(): Promise<void> {
  const forget = (review: string): void =>
    useApp.setState(({ runs: { [review]: _, ...others } }) => ({ runs: others }));
  for (const { review } of otherRuns(useApp.getState())) {
    await client.call('run.latest', { review }).then(receiveRun, () => forget(review));
  }
}

/** The runs that are under way in reviews other than the open one. */
export function otherRuns({ review, runs }: Pick<AppState, 'review' | 'runs'>): LatestRun[] {
  return Object.values(runs).filter((run) => run.review !== review?.review && isUnderWay(run.status));
}
