import { create } from 'zustand';
import type { JobEvent, Preferences } from '../../shared/api/app';
import type { ItemFilter, ReviewInfo } from '../../shared/api/review';
import type { LatestRun, RunStatus } from '../../shared/api/runs';
import type { QueueId } from '../../shared/assessment';
import type { Problem } from '../../shared/errors';
import type { Text } from '../../shared/text';

export type ScreenId =
  'home' | 'cases' | 'drafts' | 'review' | 'results' | 'audit' | 'team' | 'judges' | 'export' | 'settings';

/** The claims behind a figure, which Review goes through like a queue. */
export interface Selection {
  title: Text;
  filter: ItemFilter;
}

/** Where Review opens. With nothing given, it resumes where the reviewer stopped. */
export interface ReviewTarget {
  queue?: QueueId;
  selection?: Selection;
  answerId?: number;
  claimId?: number;
}

export type Route =
  | { screen: Exclude<ScreenId, 'review'> }
  | { screen: 'review'; target?: ReviewTarget }
  | { screen: 'setup'; method: string; paths: string[] };

export interface AppState {
  /** `starting` until the engine has answered, then `ready`, or why it could not be reached. */
  launch: 'starting' | 'ready' | Problem;
  connected: boolean;
  preferences: Preferences;
  route: Route;
  review: ReviewInfo | null;
  /** The last run of each review that this window has heard of, by the review's handle. */
  runs: Record<string, LatestRun>;
  /** How many batches have ended while this window was open. */
  batchesEnded: number;
  jobs: JobEvent[];
  showingKeys: boolean;
  canGoBack: boolean;
}

export const useApp = create<AppState>(() => ({
  launch: 'starting',
  connected: true,
  preferences: { reviewer: '', language: 'system', theme: 'system' },
  route: { screen: 'home' },
  review: null,
  runs: {},
  batchesEnded: 0,
  jobs: [],
  showingKeys: false,
  canGoBack: false,
}));

/** The name under which the open review shows her work. Compare records with this, and not with her preferences. */
export function reviewerIn({ review, preferences }: AppState): string {
  return review?.reviewer || preferences.reviewer;
}

/** The open review, for screens that the shell shows only while there is one. */
export function useReview(): ReviewInfo {
  const review = useApp((state) => state.review);
  if (!review) throw new Error('This screen needs an open review');
  return review;
}

/** The open review's last run. Undefined until the engine has told of it. */
export function latestRun({ review, runs }: AppState): LatestRun | undefined {
  return review ? runs[review.review] : undefined;
}

export function useRun(): RunStatus | null {
  return useApp((state) => latestRun(state)?.status ?? null);
}
