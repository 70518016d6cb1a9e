import { existsSync } from 'node:fs';
import { resolve } from 'node:path';
import type { Command } from 'commander';
import type { Input } from '../../../shared/api';
import type { ReviewInfo } from '../../../shared/api/review';
import type { RunStatus } from '../../../shared/api/runs';
import { UserError } from '../../../shared/errors';
import { isReviewPath } from '../../../shared/file-names';
import { scorecardErrors } from '../../../shared/methods/rubric/messages/scorecard';
import type { Engine } from '../../engine';
import { reading } from '../encoding-flag';
import { readGapsConfig } from '../gaps-config';
import { addModelFlags, estimateText, type ModelRunFlags, reviewPathFor, summarise, useModels } from '../model-runs';
import { wholeNumber } from '../numbers';
import { ProgressBar } from '../progress';
import { addReadingFlags, hasReadingFlag, type ReadingFlags, readingRequest } from '../reading-flags';
import { scorecardJson, scorecardText } from '../scorecard-text';
import { type ExitCode, exitCodes, withEngine } from '../session';
import { print, printJson, usageError, warn, warnOfNotices } from '../terminal';
import { askedIn, warnInDryRun, warnOfUnmasked } from '../unmasked';
import { scratchPath, workingReview } from '../working-review';

interface ScorecardFlags extends ModelRunFlags, ReadingFlags {
  judgeModels?: string[];
  claimsPerRequest?: number[];
}

type Trial = Input<'scorecard.start'>;

const PROGRESS_INTERVAL_MS = 400;

const EXAMPLES = `
The votes are kept in the review, apart from its own: no score changes, and neither does the panel.
Run the same command again to resume. Without --judge-models, no model is called and nothing is written.

Examples:
  second-opinion scorecard labels.csv --judge-models m1 m2
  second-opinion scorecard study.review --judge-models m1 --claims-per-request 12 1
  second-opinion scorecard study.review --json`;

export function registerScorecard(program: Command): void {
  const command = program
    .command('scorecard')
    .description("measure judges against people's labels, and against one another")
    .argument('<INPUT>', 'a review that people have labelled, or a table that holds their labels')
    .option('--judge-models <ID...>', 'the judges to try')
    .option(
      '--claims-per-request <N...>',
      'try each judge with each of these numbers of claims in a request (default: 12)',
      (written: string, earlier: number[] = []) => [...earlier, wholeNumber(1, 100)(written)],
    );
  addModelFlags(addReadingFlags(command))
    .addHelpText('after', EXAMPLES)
    .action((input: string, flags: ScorecardFlags) => withEngine((engine) => scorecard(engine, resolve(input), flags)));
}

async function openInput(engine: Engine, input: string, flags: ScorecardFlags): Promise<ReviewInfo> {
  const isReview = isReviewPath(input);
  if (isReview && flags.review && resolve(flags.review) !== input) {
    throw usageError('INPUT is a review already, and the votes are kept in it. Leave out --review.');
  }
  const named = isReview ? input : reviewPathFor(input, flags);
  const writes = flags.judgeModels !== undefined && !flags.dryRun;
  // Reading the table into the review again could change its scores, which trying judges never does.
  if (isReview || existsSync(named)) {
    if (!isReview) warn(`${named} exists, and is used as it is. To read the table anew, name another with --review.`);
    else if (hasReadingFlag(flags))
      warn('The flags that choose rows, sheets and columns apply to tables. The whole review is used.');
    return engine.call('review.open', { path: named, copy: !writes });
  }
  const output = writes ? await workingReview(engine, named, flags) : scratchPath('labels.review');
  const request = { ...readingRequest(flags, await readGapsConfig()), path: input, output };
  return reading(engine, [input], flags, engine.call('import.create', request));
}

/** Ctrl+C stops it, with what it has received saved. */
async function tryJudges(engine: Engine, trial: Trial): Promise<RunStatus> {
  const { review } = trial;
  const bar = new ProgressBar();
  const stop = (): void => void engine.call('scorecard.stop', { review });
  const show = async (): Promise<void> => {
    const status = await engine.call('scorecard.status', { review });
    if (status) bar.update(status);
  };
  process.once('SIGINT', stop).once('SIGTERM', stop);
  const showing = setInterval(show, PROGRESS_INTERVAL_MS);
  try {
    const started = await engine.call('scorecard.start', trial);
    const status = (await engine.call('scorecard.wait', { review })) ?? started;
    bar.finish(status);
    summarise(status);
    return status;
  } finally {
    clearInterval(showing);
    process.off('SIGINT', stop).off('SIGTERM', stop);
  }
}

async function scorecard(engine: Engine, input: string, flags: ScorecardFlags): Promise<ExitCode> {
  const { judgeModels: judges, claimsPerRequest, concurrency, maxRetries, budget, tokenBudget } = flags;
  if (!judges && (claimsPerRequest || flags.dryRun || flags.baseUrl)) {
    throw usageError('Name the judges to try with --judge-models.');
  }
  if (judges) await useModels(engine, judges, flags);
  const { review, notices } = await openInput(engine, input, flags);
  const skipped = !isReviewPath(input) && warnOfNotices(notices);
  const trial = judges && {
    review,
    options: { judges, claimsPerRequest, concurrency, maxRetries, budget, tokenBudget },
  };
  if (trial && flags.dryRun) {
    const estimate = await engine.call('scorecard.estimate', trial);
    await warnInDryRun(engine, review, askedIn(estimate));
    if (flags.json) printJson({ ...estimate, warnings: estimate.warnings.map((warning) => warning.en) });
    else print(estimateText(estimate));
    return exitCodes.done;
  }
  if (trial) await warnOfUnmasked(engine, review, judges);
  const status = trial && (await tryJudges(engine, trial));
  const card = await engine.call('scorecard.read', { review });
  const { claims, inSight } = card.labels;
  if (claims === 0) throw new UserError(inSight > 0 ? scorecardErrors.onlyInSight : scorecardErrors.noLabels);
  if (flags.json) printJson(scorecardJson(card));
  else print(scorecardText(card));
  if (status && status.state !== 'finished') return exitCodes.stopped;
  const hasGaps = status?.judges.some(({ failures }) => failures > 0);
  return skipped || hasGaps ? exitCodes.incomplete : exitCodes.done;
}
