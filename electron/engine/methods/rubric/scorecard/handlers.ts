import type { Handlers } from '../../../../../shared/api/call';
import { UserError } from '../../../../../shared/errors';
import { scorecardErrors } from '../../../../../shared/methods/rubric/messages/scorecard';
import type { scorecardCalls, TrialOptions } from '../../../../../shared/methods/rubric/scorecard/calls';
import type { ScorecardRow } from '../../../../../shared/methods/rubric/scorecard/model';
import type { Context } from '../../../context';
import type { OpenReview } from '../../../review/open-review';
import { estimateOf } from '../../../runs/estimate';
import { setupFor } from '../../../runs/setups';
import { addUsage, checkBudgetable, noUsage, priced, type Usage } from '../../../runs/spending';
import { openRubric } from '../open-rubric';
import { scorecardJobs } from './jobs';
import type { TrialTask } from './plan';

function rubricReview(handle: string, context: Context): OpenReview {
  return openRubric(handle, context, scorecardErrors.rubricOnly);
}

async function plan({ path }: OpenReview, options: TrialOptions, { judges, jobs }: Context): Promise<TrialTask[]> {
  const { version } = (await import('../judging/claim-prompt')).claimBallot.wording;
  const entrants = [...new Set(options.judges)].flatMap((judge) => {
    const description = judges.describe(judge);
    return [...new Set(options.claimsPerRequest)].map((claimsPerRequest) => ({
      judge,
      model: description.model,
      setup: setupFor(description, { version, claimsPerRequest }),
    }));
  });
  return jobs.run(scorecardJobs.plan, { path, entrants });
}

function expectedOf(tasks: readonly TrialTask[]): Map<string, Usage> {
  const expected = new Map<string, Usage>();
  for (const use of tasks.flatMap((task) => task.expected)) {
    expected.set(use.recipient, addUsage(expected.get(use.recipient) ?? noUsage, use));
  }
  return expected;
}

/** At the present price of live requests, and only while the judge still names that model at that host. */
function withCost(row: ScorecardRow, { judges }: Context): ScorecardRow {
  if (!row.use) return row;
  try {
    const now = judges.describe(row.judge);
    const isSame = now.model === row.model && now.host === row.setup?.host;
    return isSame ? { ...row, use: { ...row.use, ...priced(row.use, now) } } : row;
  } catch (error) {
    if (error instanceof UserError) return row;
    throw error;
  }
}

export const scorecardHandlers: Handlers<typeof scorecardCalls, Context> = {
  'scorecard.read': async ({ review }, context) => {
    const card = await context.jobs.run(scorecardJobs.read, { path: rubricReview(review, context).path });
    return { ...card, judges: card.judges.map((row) => withCost(row, context)) };
  },

  'scorecard.estimate': async ({ review, options }, context) => {
    const expected = expectedOf(await plan(rubricReview(review, context), options, context));
    const panel = { judge: options.judges.map((id) => ({ id, model: '' })) };
    const otherSetup = { votes: 0, changes: [] };
    return estimateOf({ expected, panel, warnings: [], otherSetup }, (id) => context.judges.describe(id));
  },

  'scorecard.start': async ({ review: handle, options }, context) => {
    const review = rubricReview(handle, context);
    const { judges, runs } = context;
    const trial = await runs.trials.start(review, async () => {
      // A file that cannot be written is found out before anything is paid for.
      review.write([], () => undefined, { announce: false });
      const tasks = await plan(review, options, context);
      const asked = [...expectedOf(tasks).keys()];
      if (options.budget !== undefined) checkBudgetable(asked.map((id) => judges.describe(id)));
      const { Trial } = await import('./trial');
      const pool = await judges.openPool(asked, options, review);
      return new Trial({ review, pool, options, tasks, describe: (id) => judges.describe(id) });
    });
    review.announce([]);
    return trial.status();
  },

  'scorecard.status': ({ review }, { reviews, runs }) => runs.trials.latest(reviews.get(review))?.status() ?? null,

  'scorecard.wait': ({ review }, { reviews, runs }) => runs.trials.latest(reviews.get(review))?.ended ?? null,

  'scorecard.stop': async ({ review }, { reviews, runs }) => {
    await runs.trials.stop(reviews.get(review));
    return null;
  },
};
