import type { ReviewInfo } from '../../../shared/api/review';
import type { RunOptions } from '../../../shared/api/runs';
import { isUnderWay } from '../../../shared/api/runs';
import { goTo, refreshReview } from '../../app';
import { refreshRun } from '../../app/navigation';
import { client } from '../../client';

async function showRun(): Promise<void> {
  await Promise.all([refreshRun(), refreshReview()]);
  goTo('run');
}

export async function startRun(review: string, options: RunOptions): Promise<void> {
  await client.call('run.start', { review, options });
  await showRun();
}

/** Goes on with an unfinished run, which keeps what it has spent. */
export async function continueRun(review: string, options: RunOptions): Promise<void> {
  await client.call('run.continue', { review, options });
  await showRun();
}

async function modelHasChanged({ panel }: ReviewInfo): Promise<boolean> {
  const { judges } = await client.call('judges.list', {});
  const members = Object.values(panel).flat();
  return members.some(({ id, model }) => judges.some((judge) => judge.id === id && judge.model !== model));
}

/** Goes on with the review's latest run. One whose models were corrected meanwhile has to be planned again. */
export async function resumeRun(info: ReviewInfo): Promise<void> {
  const { review } = info;
  const { status, lastOptions } = await client.call('run.status', { review });
  if (isUnderWay(status)) {
    if (!(await modelHasChanged(info))) {
      await client.call('run.resume', { review });
      return;
    }
    await client.call('run.cancel', { review });
    await client.call('run.wait', { review });
  }
  if (lastOptions) await continueRun(review, lastOptions);
  else goTo('judges');
}
