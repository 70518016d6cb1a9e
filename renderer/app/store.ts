import { create } from 'zustand';
import type { JobEvent, Preferences } from '../../shared/api/app';
import type { ItemFilter, ReviewInfo } from '../../shared/api/review';
import type { RunStatus } from '../../shared/api/runs';
import type { QueueId } from '../../shared/assessment';
import type { Problem } from '../../shared/errors';
import type { Text } from '../../shared/text';

export type ScreenId =
  'home' | 'cases' | 'review' | 'results' | 'audit' | 'team' | 'judges' | 'run' | 'export' | 'settings';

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
  /** The open review's latest run. */
  run: RunStatus | null;
  jobs: JobEvent[];
  showingKeys: boolean;
}

export const useApp = create<AppState>(() => ({
  launch: 'starting',
  connected: true,
  preferences: { reviewer: '', language: 'system', theme: 'system' },
  route: { screen: 'home' },
  review: null,
  run: null,
  jobs: [],
  showingKeys: false,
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
