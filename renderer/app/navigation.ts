import type { ItemFilter, ReviewInfo } from '../../shared/api/review';
import type { QueueId } from '../../shared/assessment';
import { reviewScreenMessages } from '../../shared/messages/review-screen';
import type { Text } from '../../shared/text';
import { client } from '../client';
import { leaveReview } from './other-tabs';
import { refreshRun } from './runs';
import { type ReviewTarget, type ScreenId, useApp } from './store';
import { showError, toast } from './toast';

export function goTo(screen: ScreenId): void {
  useApp.setState({ route: { screen } });
}

/** Opens a method's first screen, on the files given or with none yet. */
export function openSetup(method: string, paths: string[] = []): void {
  useApp.setState({ route: { screen: 'setup', method, paths } });
}

function goToReview(target: ReviewTarget): void {
  useApp.setState({ route: { screen: 'review', target } });
}

export function openQueue(queue: QueueId): void {
  goToReview({ queue });
}

export function openAnswer(answerId: number, claimId?: number): void {
  goToReview({ queue: 'all', answerId, claimId });
}

/** Opens Review on the claims behind a figure. */
export function openClaims(filter: ItemFilter, title: Text): void {
  goToReview({ selection: { filter, title } });
}

/** Makes a review the open one and shows it. The one before is closed, once its run has ended. */
export function showReview(info: ReviewInfo, screen: ScreenId = 'review'): void {
  const before = useApp.getState().review;
  useApp.setState({ review: info, route: { screen } });
  if (before && before.review !== info.review) leaveReview(before.review).catch(showError);
  refreshRun().catch(showError);
}

/** Shows a review once it has opened: on Review, unless she has pressed another step while she waited. */
export async function showWhenOpen(opening: Promise<ReviewInfo>): Promise<void> {
  const before = useApp.getState().route;
  const info = await opening;
  const { screen } = useApp.getState().route;
  showReview(info, screen === before.screen || screen === 'setup' ? 'review' : screen);
}

/** A packet that is opened from its e-mail again is blank, so the copy that holds her work is opened in its place. */
async function openReviewFile(path: string): Promise<void> {
  const ownCopy = await client.call('review.ownCopy', { path });
  await showWhenOpen(client.call('review.open', { path: ownCopy ?? path }));
  if (ownCopy) toast(reviewScreenMessages.ownCopyOpened(ownCopy), 'neutral', { lasting: true });
}

/** Opens a `.review` file, or the setup screen of the method that imports the files. */
export async function openFiles(paths: string[]): Promise<void> {
  const [path] = paths;
  if (path === undefined) return;
  const kind = await client.call('app.identify', { path });
  if (kind === 'review') await openReviewFile(path);
  else openSetup(kind, paths);
}

export async function openSample(method?: string): Promise<void> {
  await showWhenOpen(client.call('review.openSample', { method }));
}

/** Numbers the readings, since their replies can overtake each other. */
const readings = { asked: 0, shown: 0 };

/** Reads the open review's description again, as after a call that changes its blindness, panel or settings. */
export async function refreshReview(): Promise<void> {
  const before = useApp.getState().review;
  if (!before) return;
  const reading = ++readings.asked;
  const info = await client.call('review.info', { review: before.review });
  if (reading < readings.shown) return;
  readings.shown = reading;
  const now = useApp.getState().review;
  if (now?.review === info.review && JSON.stringify(now) !== JSON.stringify(info)) useApp.setState({ review: info });
}
