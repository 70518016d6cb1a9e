import type { ApiEvent } from '../../shared/api';
import type { HostEvent, MenuCommand } from '../../shared/bridge';
import { toProblem } from '../../shared/errors';
import { describeRecovery } from '../../shared/messages/recovery';
import { client } from '../client';
import { collectBatches } from './batches';
import { goTo, openFiles, openSample, refreshReview } from './navigation';
import { markShownReview } from './other-tabs';
import { createRefresher } from './refresher';
import { receiveRun, refreshOtherRuns, refreshRun } from './runs';
import { type Route, useApp } from './store';
import { showError, toast } from './toast';

const PLACE_KEY = 'place';

interface WindowPlace {
  path: string | null;
  route: Route;
}

/** A reload returns to the same review and screen. A new launch starts at Home. */
async function restorePlace(): Promise<void> {
  const stored = sessionStorage.getItem(PLACE_KEY);
  if (!stored) return;
  const { path, route }: WindowPlace = JSON.parse(stored);
  useApp.setState({ review: path === null ? null : await client.call('review.open', { path }), route });
  await refreshRun();
}

function rememberPlace(): void {
  useApp.subscribe(({ review, route }, before) => {
    if (review?.path === before.review?.path && route === before.route) return;
    const place: WindowPlace = { path: review?.path ?? null, route };
    sessionStorage.setItem(PLACE_KEY, JSON.stringify(place));
  });
}

// A failure here means that the review was closed or the connection lost, and each has its own message.
const reviewInfo = createRefresher(() => refreshReview().catch(() => undefined));

function handleEngineEvent(event: ApiEvent): void {
  const { review, jobs } = useApp.getState();
  if (event.type === 'job') {
    const others = jobs.filter(({ job }) => job !== event.job);
    useApp.setState({ jobs: event.finished ? others : [...others, event].sort((a, b) => a.job - b.job) });
  } else if (event.type === 'run') {
    receiveRun(event);
    // A generated answer may have added a warning.
    if (event.review === review?.review && event.status?.state === 'finished') reviewInfo.request();
  } else if (event.type === 'recovery' && event.review !== review?.review) {
    toast(describeRecovery(event, event.path), 'warning', { lasting: true });
  } else if (event.type === 'change' && event.review === review?.review && event.answerIds === null) {
    reviewInfo.request();
  }
}

const menuCommands: Record<MenuCommand, () => unknown> = {
  home: () => goTo('home'),
  export: () => goTo('export'),
  settings: () => goTo('settings'),
  sample: () => openSample().catch(showError),
  shortcuts: () => useApp.setState({ showingKeys: true }),
};

function handleHostEvent(event: HostEvent): void {
  if (event.type === 'open') openFiles(event.paths).catch(showError);
  else if (event.type === 'menu') menuCommands[event.command]();
  else if (event.type === 'notice') toast(event.text, 'neutral', { lasting: true });
  else {
    // The end of a job may have been missed, so the list is cleared. A job that still runs will report again.
    useApp.setState({ connected: event.connected, jobs: [] });
    if (event.connected) Promise.all([refreshReview(), refreshRun(), refreshOtherRuns()]).catch(showError);
  }
}

export async function startApp(): Promise<void> {
  client.subscribe(handleEngineEvent);
  markShownReview();
  try {
    const { preferences } = await client.call('app.info', {});
    useApp.setState({ preferences });
    await restorePlace().catch(showError);
    rememberPlace();
    useApp.setState({ launch: 'ready' });
    client.onHostEvent(handleHostEvent);
    collectBatches();
  } catch (error) {
    useApp.setState({ launch: toProblem(error) });
  }
}
