import type { JudgeSetup } from '../../../shared/api/judges';
import type { ReviewInfo } from '../../../shared/api/review';
import type { RunOptions } from '../../../shared/api/runs';
import { isUnderWay } from '../../../shared/api/runs';
import { canonical } from '../../../shared/setup';
import { goTo, refreshReview } from '../../app';
import { refreshRun } from '../../app/navigation';
import { client } from '../../client';
import { chosenOptions } from './run-choices';

async function showRun(): Promise<void> {
  await Promise.all([refreshRun(), refreshReview()]);
  goTo('run');
}

export async function startRun(review: string, options: RunOptions): Promise<void> {
  await client.call('run.start', { review, options });
  await showRun();
}

/** Whether these options would take votes or passages out of the scores, which Judges says before it starts a run. */
function dropsVotes({ panel }: ReviewInfo, options: RunOptions): boolean {
  const judges = options.roles.judge ?? [];
  return (
    (panel.judge ?? []).some(({ id }) => !judges.includes(id)) ||
    (!options.findIrrelevant && Boolean(panel.extractor?.length))
  );
}

function needsNewPlan({ panel }: ReviewInfo, { judges }: JudgeSetup, last: RunOptions, options: RunOptions): boolean {
  const members = Object.values(panel).flat();
  const otherModel = members.some(({ id, model }) => judges.some((judge) => judge.id === id && judge.model !== model));
  return otherModel || canonical(last) !== canonical(options);
}

/** Goes on with the review's latest run as the Judges screen now shows it. The run keeps what it has spent. */
export async function resumeRun(info: ReviewInfo): Promise<void> {
  const { review } = info;
  const [{ status, lastOptions }, setup] = await Promise.all([
    client.call('run.status', { review }),
    client.call('judges.list', {}),
  ]);
  if (!lastOptions) return goTo('judges');
  const chosen = chosenOptions(info, setup, lastOptions);
  const options = { ...chosen, askAgain: lastOptions.askAgain || chosen.askAgain };
  if (isUnderWay(status)) {
    if (!needsNewPlan(info, setup, lastOptions, options)) return void (await client.call('run.resume', { review }));
    await client.call('run.cancel', { review });
  }
  if (dropsVotes(info, options)) return goTo('judges');
  await client.call('run.continue', { review, options });
  await showRun();
}
