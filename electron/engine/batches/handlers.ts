import type { BatchStatus, batchCalls } from '../../../shared/api/batches';
import type { Handlers } from '../../../shared/api/call';
import { sumOf } from '../../../shared/collections';
import { UserError } from '../../../shared/errors';
import { reviewMessages } from '../../../shared/messages/engine';
import type { RunServices } from '../runs/services';
import { totalSpending } from '../runs/spending';
import { Ledger } from './ledger';
import { lookEveryMs } from './look-interval';
import type { ServiceRun } from './service-run';

function statusOf(handle: string, { reviews, runs, host }: RunServices): BatchStatus | null {
  const ledger = new Ledger(reviews.get(handle));
  const run = ledger.presentRun();
  if (!run) return null;
  const { way, round, left, failures, notices, warnings, problem, trouble, accounts } = run;
  const waiting = ledger.waiting().map(({ judge, remoteId, requests, done, at, cancel }) => ({
    ...{ judge: judge.id, host: judge.host, remoteId, requests, done },
    ...{ sentAt: at, cancelling: cancel !== undefined },
  }));
  const judges = accounts.map(({ judge, spent, billed }) => ({
    judge: judge.id,
    ...(way === 'files' ? spent : billed),
  }));
  return {
    ...{ way, round, left, failures, notices, warnings, problem, trouble, waiting, judges },
    ...totalSpending(judges),
    state: waiting.length > 0 ? 'waiting' : (run.ended ?? 'waiting'),
    inFiles: way === 'files' && !run.ended ? sumOf(accounts, ({ inFiles }) => inFiles) : 0,
    working: runs.holds.has(ledger.review),
    lookEveryMs: lookEveryMs(host),
  };
}

/** Batches take turns with each other and with live runs, so that two of them never find the same request unasked. */
async function inTurn<Result>(
  handle: string,
  { reviews, runs }: RunServices,
  work: (ledger: Ledger, signal: AbortSignal) => Promise<Result>,
): Promise<Result> {
  const review = reviews.get(handle);
  if (runs.isLive(review)) throw new UserError(reviewMessages.running);
  try {
    return await runs.holds.take(review, (signal) => work(new Ledger(review), signal));
  } finally {
    review.announce(null);
  }
}

async function withService(
  handle: string,
  context: RunServices,
  work: (run: ServiceRun) => Promise<void>,
): Promise<void> {
  await inTurn(handle, context, async (ledger, signal) =>
    work(new (await import('./service-run')).ServiceRun(ledger, context, signal)),
  );
}

export const batchHandlers: Handlers<typeof batchCalls, RunServices> = {
  'batch.status': ({ review }, context) => statusOf(review, context),

  'batch.send': async ({ review, options }, context) => {
    await withService(review, context, (run) => run.start(options));
    const status = statusOf(review, context);
    if (!status) throw new Error('The batch run is missing');
    return status;
  },

  'batch.collect': async ({ review }, context) => {
    const ledger = new Ledger(context.reviews.get(review));
    const run = ledger.presentRun();
    const due = ledger.batches().length > 0 || (run?.way === 'service' && !run.ended);
    // A read-only copy could neither save the replies nor record that it had sent more.
    const able = !context.runs.isActive(ledger.review) && context.reviews.writable().includes(ledger.review);
    if (due && able) await withService(review, context, (service) => service.collect());
    return statusOf(review, context);
  },

  'batch.cancel': async ({ review, forget = false }, context) => {
    await context.runs.holds.interrupt(context.reviews.get(review));
    await withService(review, context, (run) => run.cancel(forget));
    return statusOf(review, context);
  },

  'batch.write': ({ review, options, folder }, context) => {
    context.files.check(folder, 'write');
    return inTurn(review, context, async (ledger, signal) =>
      (await import('./files')).writeFiles(ledger, options, { folder }, context, signal),
    );
  },

  'batch.writeFile': ({ review, options, judge, output }, context) =>
    inTurn(review, context, async (ledger, signal) =>
      (await import('./files')).writeFiles(ledger, options, { judge, output }, context, signal),
    ),

  'batch.read': ({ review, paths }, context) =>
    inTurn(review, context, async (ledger, signal) =>
      (await import('./files')).readFiles(ledger, paths, context, signal),
    ),
};
