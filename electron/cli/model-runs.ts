import { existsSync } from 'node:fs';
import { basename, extname, resolve } from 'node:path';
import type { Command } from 'commander';
import type { Input } from '../../shared/api';
import type { ReviewInfo } from '../../shared/api/review';
import type { RunEstimate, RunStatus } from '../../shared/api/runs';
import { priceMessages } from '../../shared/messages/prices';
import { mixesCurrencies } from '../../shared/money';
import { describeChange } from '../../shared/score-change';
import { canonical } from '../../shared/setup';
import { counted } from '../../shared/text';
import type { Engine } from '../engine';
import { positiveNumber, wholeNumber } from './numbers';
import { duration, ProgressBar, spendingText } from './progress';
import { print, printJson, say, warn } from './terminal';
import { askedIn, warnBeforeRun, warnInDryRun } from './unmasked';

const MODEL_CONFIG = 'config_model.yaml';

/** The flags of every command that calls models. */
export interface ModelRunFlags {
  baseUrl?: string;
  concurrency?: number;
  dryRun?: boolean;
  output?: string;
  review?: string;
  budget?: number;
  tokenBudget?: number;
  maxRetries?: number;
  askAgain?: boolean;
  batchIn?: string[];
  batchOut?: string;
  json?: boolean;
  verbose?: boolean;
}

type RunChoices = NonNullable<Input<'run.start'>['options']>;

export function addModelRunFlags(command: Command, outputHelp: string): Command {
  return addModelFlags(command.option('-o, --output <FILE>', outputHelp));
}

export function addModelFlags(command: Command): Command {
  return command
    .option('--review <FILE>', 'the review to make, or to resume if it exists (default: named after the input)')
    .option(
      '--base-url <URL>',
      `an OpenAI-compatible endpoint; an id that ${MODEL_CONFIG} lacks is a model's name there`,
    )
    .option('--concurrency <N>', 'the most requests in flight to one endpoint (default: 32)', wholeNumber(1, 1024))
    .option('--max-retries <N>', 'further tries of a request after a passing failure (default: 3)', wholeNumber(0, 20))
    .option('--budget <COST>', 'stop at this cost; every model then needs a price', positiveNumber)
    .option('--token-budget <N>', 'stop at this many tokens', wholeNumber(1))
    .option('--dry-run', 'estimate requests, tokens and cost; call no model and write nothing')
    .option('--json', 'print the result as one JSON value');
}

/** It concerns votes alone. An exam's replies are answers, which are never asked for twice. */
export function addAskAgainFlag(command: Command): Command {
  return command.option('--ask-again', 'ask anew the votes that were given with another address, settings or prompt');
}

/** `--review`, or a file named after the input in the working folder. */
export function reviewPathFor(input: string, flags: ModelRunFlags): string {
  return resolve(flags.review ?? `${basename(input, extname(input))}.review`);
}

/** Makes ids known to the engine, from config_model.yaml, `--base-url` or the app's saved judges. */
export async function useModels(engine: Engine, ids: string[], flags: ModelRunFlags): Promise<void> {
  const path = existsSync(MODEL_CONFIG) ? resolve(MODEL_CONFIG) : undefined;
  const offline = flags.batchIn !== undefined || flags.batchOut !== undefined;
  const { warnings } = await engine.call('judges.use', {
    ids: [...new Set(ids)],
    baseUrl: flags.baseUrl,
    path,
    offline,
  });
  warnings.forEach(warn);
}

/** Says what the flags and config.yaml are about to do to the scores that a review of this method holds. */
export async function warnOfNewSettings(
  engine: Engine,
  { review, method, blind, settings: stored }: ReviewInfo,
  settings: Input<'review.setSettings'>['settings'],
  expectedMethod: string,
): Promise<void> {
  if (blind || method !== expectedMethod || canonical({ ...stored, ...settings }) === canonical(stored)) return;
  const change = await engine.call('scoring.previewSettings', { review, settings });
  for (const { en } of describeChange(change)) warn(`The settings differ from the review's. ${en}`);
}

export function withFlags(
  choices: RunChoices,
  { concurrency, budget, tokenBudget, maxRetries, askAgain }: ModelRunFlags,
): RunChoices {
  return { ...choices, concurrency, budget, tokenBudget, askAgain, maxRetries: maxRetries ?? choices.maxRetries };
}

function warnBeforehand({ warnings, otherSetup }: RunEstimate | RunStatus, { askAgain }: ModelRunFlags): void {
  warnings.forEach(warn);
  if (otherSetup.votes === 0) return;
  say(
    askAgain
      ? `Replacing ${counted(otherSetup.votes, 'vote')} of another set-up. The earlier votes stay in the review.`
      : 'Add --ask-again to ask for them anew. Decisions are kept either way.',
  );
  if (!askAgain && otherSetup.changes.includes('lessons'))
    say(
      'Add --learn to go on with lessons. With --ask-again alone, the votes from before them count again, with no request.',
    );
}

export function estimateText(estimate: RunEstimate): string {
  return [
    `About ${spendingText(estimate)}.`,
    ...estimate.judges.map((judge) => `  ${judge.judge} (${judge.model} at ${judge.host}): ${spendingText(judge)}`),
    ...(estimate.judges.some(({ cost }) => cost === null) && estimate.requests > 0
      ? [`Give each model a price in ${MODEL_CONFIG} to see the cost.`]
      : []),
    ...(estimate.judges.some(({ currency }) => currency) ? [priceMessages.listed.en] : []),
    ...(mixesCurrencies(estimate.judges) ? [priceMessages.notAdded.en] : []),
  ].join('\n');
}

/** `--dry-run`: prints what a run would ask. */
export async function printEstimate(
  engine: Engine,
  review: string,
  choices: RunChoices,
  flags: ModelRunFlags,
): Promise<void> {
  const estimate = await engine.call('run.estimate', { review, options: withFlags(choices, flags) });
  await warnInDryRun(engine, review, askedIn(estimate));
  warnBeforehand(estimate, flags);
  if (flags.json) printJson({ ...estimate, warnings: estimate.warnings.map((warning) => warning.en) });
  else print(estimateText(estimate));
}

export function summarise(status: RunStatus): void {
  if (status.total === 0) say('Nothing was left to ask.');
  else say(`Used ${spendingText(status)}, in ${duration(status.elapsedMs)}.`);
  for (const { judge, failureReasons } of status.judges) {
    for (const { reason, count } of failureReasons)
      warn(`${judge} gave no vote on ${counted(count, 'item')}: ${reason.en}`);
  }
  for (const { category, count } of status.blocked) {
    warn(
      `A provider's filter blocked ${counted(count, 'item')}${category && ` in ${category}`}; such gaps are not random.`,
    );
  }
  if (status.state !== 'finished') say('Stopped. The work so far is saved, and the same command goes on from here.');
}

/** Runs to the end with a progress bar; Ctrl+C cancels. Any state but `finished` is exit code 1. */
export async function runWithProgress(
  engine: Engine,
  review: string,
  choices: RunChoices,
  flags: ModelRunFlags,
): Promise<RunStatus> {
  await warnBeforeRun(engine, review, withFlags(choices, flags));
  const bar = new ProgressBar();
  const unsubscribe = engine.subscribe((event) => {
    if (event.type === 'run' && event.review === review) bar.update(event.status);
  });
  const cancel = (): void => void engine.call('run.cancel', { review });
  process.once('SIGINT', cancel).once('SIGTERM', cancel);
  try {
    const started = await engine.call('run.start', { review, options: withFlags(choices, flags) });
    warnBeforehand(started, flags);
    const status = (await engine.call('run.wait', { review })) ?? started;
    bar.finish(status);
    if (flags.verbose) for (const judge of status.judges) say(`${judge.judge}: ${spendingText(judge)}`);
    status.warnings.slice(started.warnings.length).forEach(warn);
    summarise(status);
    return status;
  } finally {
    unsubscribe();
    process.off('SIGINT', cancel).off('SIGTERM', cancel);
  }
}
