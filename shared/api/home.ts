import { z } from 'zod';
import { call, filePath } from './call';
import type { StudyFacts } from './review';
import type { RunFacts } from './runs';

/** A review as its file has it now. */
export interface ListedReview {
  path: string;
  title: string;
  method: string | null;
  changedAt: string;
  /** Null where the file must be opened to tell: it is older, busy or damaged. While blind it has no queues. */
  facts: StudyFacts | null;
  run: RunFacts | null;
}

export interface HomeList {
  /** The last changed comes first. */
  reviews: ListedReview[];
  /** Whether a removed review goes to the system's bin. Otherwise it goes to `REMOVED_FOLDER`, beside the file. */
  hasBin: boolean;
}

export const REMOVED_FOLDER = 'Removed reviews';

/** Each `path` must be one that `home.list` gives. */
export const homeCalls = {
  'home.list': call({}).returns<HomeList>(),
  /** Gives the review and its file a new name, and returns the file's path. An open review keeps its handle. */
  'home.rename': call({ path: filePath, title: z.string().trim().min(1).max(200) }).returns<string>(),
  'home.reveal': call({ path: filePath }).returns<null>(),
  /** Closes the review first. Returns where the file now lies, or null if that is the system's bin. */
  'home.remove': call({ path: filePath }).returns<string | null>(),
};
