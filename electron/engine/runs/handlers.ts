import type { Handlers } from '../../../shared/api/call';
import type { runCalls } from '../../../shared/api/runs';
import { estimateOf } from './estimate';
import { isBatchable, planningFor, planRun } from './plan';
import type { Run } from './run';
import type { RunServices } from './services';
import { readRuns } from './stored-runs';

const runOf = ({ review }: { review: string }, { runs, reviews }: RunServices): Run | undefined =>
  runs.latest(reviews.get(review));

export const runHandlers: Handlers<typeof runCalls, RunServices> = {
  'run.estimate': async (input, context) => {
    const review = context.reviews.get(input.review);
    const planning = await planningFor(review, input.options, context);
    const plan = await planRun(review, planning);
    return estimateOf(plan, planning.describe, isBatchable(plan, planning));
  },

  'run.start': async ({ review, options }, context) =>
    (await context.runs.start(context.reviews.get(review), { options, continuing: false }, context)).status(),

  'run.continue': async ({ review, options }, context) =>
    (await context.runs.start(context.reviews.get(review), { options, continuing: true }, context)).status(),

  'run.latest': ({ review }, { runs, reviews }) => runs.describe(reviews.get(review)),

  'run.list': (input, context) => {
    const live = runOf(input, context)?.status();
    const stored = readRuns(context.reviews.get(input.review).store.db);
    return stored.map((run) => (run.status.id === live?.id ? { ...run, status: live } : run));
  },

  'run.wait': (input, context) => runOf(input, context)?.ended ?? null,

  'run.status': (input, context) => ({
    status: runOf(input, context)?.status() ?? null,
    lastOptions: context.reviews.get(input.review).store.meta('lastRun'),
  }),

  'run.pause': (input, context) => {
    const run = runOf(input, context);
    run?.pause();
    return run?.status() ?? null;
  },

  'run.resume': async (input, context) => {
    const run = runOf(input, context);
    await run?.resume();
    return run?.status() ?? null;
  },

  'run.cancel': async (input, context) => {
    await context.runs.end(context.reviews.get(input.review), 'cancelled');
    return runOf(input, context)?.status() ?? null;
  },
};
