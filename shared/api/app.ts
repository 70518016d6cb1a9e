import { z } from 'zod';
import { queueIds } from '../assessment';
import { languages, type Text } from '../text';
import { call, filePath, rowId } from './call';

export const preferencesSchema = z.object({
  reviewer: z.string().trim().max(200),
  language: z.enum(['system', ...languages]),
  theme: z.enum(['system', 'light', 'dark']),
});
export type Preferences = z.infer<typeof preferencesSchema>;

export const placeSchema = z.object({ queue: z.enum(queueIds), answerId: rowId, claimId: rowId.nullable() });
/** Where a reviewer is in a review. */
export type Place = z.infer<typeof placeSchema>;

export interface RecentReview {
  path: string;
  title: string;
  /** Null for a file in the reviews folder that this app has not opened yet. */
  method: string | null;
  openedAt: string;
}

export interface AppInfo {
  reviewsFolder: string;
  /** The system does not let the app list that folder, so `recent` may lack reviews that are in it. */
  reviewsFolderRefused: boolean;
  preferences: Preferences;
  recent: RecentReview[];
}

/** Long work that is not a run, such as an import or an export. */
export interface JobEvent {
  type: 'job';
  job: number;
  label: Text;
  /** From 0 to 1, or null when it cannot be known. */
  share: number | null;
  finished: boolean;
}

export const appCalls = {
  'app.info': call({}).returns<AppInfo>(),
  'app.setPreferences': call(preferencesSchema.partial().shape).returns<Preferences>(),
  /** Throws unless `output` could be written and is none of `paths`, so that a long run need not end in that error. */
  'app.checkOutput': call({ output: filePath, paths: z.array(filePath) }).returns<null>(),
  'app.cancelJob': call({ job: z.number().int() }).returns<null>(),
};
