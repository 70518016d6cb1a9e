import type { ReviewInfo } from '../../../shared/api/review';
import type { RunOptions } from '../../../shared/api/runs';
import { refreshReview } from '../../app';
import { refreshRun } from '../../app/runs';
import { client } from '../../client';
import { handOverChanges } from './run-choices';

/** Starts a run, or goes on with the unfinished one, with the choices that the screen shows. */
export function continueRun(info: ReviewInfo, options: RunOptions): Promise<void> {
  return handOverChanges(info, async () => {
    await client.call('run.continue', { review: info.review, options });
    await Promise.all([refreshRun(), refreshReview()]);
  });
}

export async function haltRun(review: string, how: 'run.pause' | 'run.cancel'): Promise<void> {
  await client.call(how, { review });
  await refreshRun();
}
