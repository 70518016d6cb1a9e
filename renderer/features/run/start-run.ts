import type { RunOptions } from '../../../shared/api/runs';
import { goTo, refreshReview } from '../../app';
import { refreshRun } from '../../app/navigation';
import { client } from '../../client';

/** Starts a run, or goes on with an unfinished one, and shows it. */
export async function startRun(review: string, options: RunOptions): Promise<void> {
  await client.call('run.start', { review, options });
  await Promise.all([refreshRun(), refreshReview()]);
  goTo('run');
}
