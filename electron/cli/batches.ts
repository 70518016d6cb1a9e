import { resolve } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { type Command, Option } from 'commander';
import type { Input } from '../../shared/api';
import type { BatchStatus } from '../../shared/api/batches';
import type { RunStatus } from '../../shared/api/runs';
import { sumOf } from '../../shared/collections';
import { batchMessages } from '../../shared/messages/batches';
import { counted, formatCount, keyOfText, type Text } from '../../shared/text';
import type { Engine } from '../engine';
import { type ModelRunFlags, runWithProgress, withFlags } from './model-runs';
import { spendingText } from './progress';
import { say, usageError, warn } from './terminal';
import { warnBeforeRun, warnOfUnmasked } from './unmasked';

export interface BatchFlags extends ModelRunFlags {
  batch?: boolean;
  batchCancel?: boolean;
  batchForget?: boolean;
}

/** How asking ended, live or in batches. */
export interface Asked {
  /** `waiting`: nothing went wrong, but requests are left for another round. */
  state: RunStatus['state'] | 'waiting';
  /** The models that failed on something. */
  failing: string[];
}

type RunChoices = NonNullable<Input<'run.start'>['options']>;

/** A provider checks a batch's file within moments, so one early look shows a refusal. */
const FIRST_LOOK_MS = 2000;
/** With no batch at the provider there is nothing to wait for, so a fault that keeps coming ends the command. */
const MOST_IDLE_FAULTS = 3;

export function addBatchFlags(command: Command): Command {
  const options = [
    new Option('--batch', "use the provider's batch service: half the price, ready within a day"),
    new Option('--batch-cancel', 'cancel the waiting batches, and keep what they had finished'),
    new Option('--batch-forget', 'stop waiting for batches that cannot be reached; their replies are lost'),
    new Option('--batch-out <FOLDER>', 'write every unanswered request as .jsonl files, and use no network'),
    new Option('--batch-in <FILE...>', 'take in the results of such files, and use no network'),
  ];
  for (const option of options.slice(3)) option.conflicts(['batch', 'batchCancel', 'batchForget']);
  for (const option of options.slice(1)) option.conflicts('dryRun');
  return options.reduce((built, option) => built.addOption(option), command);
}

/** Reading results needs no model, so none has to be named or set up. */
export const onlyReads = ({ batchIn, batchOut }: BatchFlags): boolean =>
  batchIn !== undefined && batchOut === undefined;

/** An id that is not set up is taken for a model's name, which is wrong where the review knows it as another model's. */
async function refuseLostModels(engine: Engine, review: string, { roles }: RunChoices): Promise<void> {
  if (roles?.judge?.length) return;
  const { panel } = await engine.call('review.info', { review });
  const { judges } = await engine.call('judges.list', {});
  const lost = Object.values(panel)
    .flat()
    .find(({ id, model }) => model && model !== id && judges.some((it) => it.id === id && it.model === id));
  if (!lost) return;
  throw usageError(
    `In this review "${lost.id}" is the model ${lost.model}, which is not set up here. Define it in config_model.yaml, or name the judges with --judge-models.`,
  );
}

async function throughFiles(engine: Engine, review: string, options: RunChoices, flags: BatchFlags): Promise<Asked> {
  let left = 0;
  if (flags.batchIn) {
    const paths = flags.batchIn.map((name) => resolve(name));
    const read = await engine.call('batch.read', { review, paths });
    read.warnings.forEach(warn);
    say(batchMessages.taken(read.taken).en);
    if (read.repeated > 0) say(batchMessages.repeated(read.repeated).en);
    left = read.left;
    if (onlyReads(flags)) say(batchMessages.left(left).en + (left > 0 ? ' To write it, use --batch-out FOLDER.' : ''));
  }
  if (flags.batchOut !== undefined) {
    await refuseLostModels(engine, review, options);
    await warnOfUnmasked(engine, review);
    const written = await engine.call('batch.write', { review, options, folder: resolve(flags.batchOut) });
    written.warnings.forEach(warn);
    for (const { path, model, requests } of written.files)
      say(`Wrote ${counted(requests, 'request')} for ${model}: ${path}`);
    left = written.left;
    if (left === 0) say(batchMessages.left(0).en);
    else if (written.files.length > 0) say('Run each file, and take in its results with --batch-in FILE...');
  }
  return { state: left > 0 ? 'waiting' : 'finished', failing: [] };
}

function progressOf({ round, waiting }: BatchStatus): string {
  const [done, all] = [sumOf(waiting, (it) => it.done), sumOf(waiting, (it) => it.requests)];
  const batches = counted(waiting.length, 'batch', 'batches');
  return `Round ${Math.max(round, 1)}: ${formatCount(done)} of ${counted(all, 'request')} done, in ${batches}.`;
}

/** Says what is about to leave the computer, and returns the warnings that it has given. */
async function warnBeforeSending(engine: Engine, review: string, options: RunChoices): Promise<Text[]> {
  await warnBeforeRun(engine, review, options);
  const { judges, warnings } = await engine.call('run.estimate', { review, options });
  warnings.forEach(warn);
  const known = (await engine.call('judges.list', {})).judges;
  const hosts = judges.flatMap(({ judge, host }) => (known.find(({ id }) => id === judge)?.batch ? [host] : []));
  if (hosts.length === 0 || (await engine.call('review.info', { review })).localOnly) return warnings;
  say(batchMessages.retention([...new Set(hosts)].join(', ')).en);
  say('You can end this command while a batch waits. The batch goes on, and the same command collects it.');
  return warnings;
}

/** Looks at the batches until none is left, saying each thing once. */
async function follow(engine: Engine, review: string, first: BatchStatus, known: Text[]): Promise<BatchStatus> {
  const said = new Set(known.map(keyOfText));
  let [status, shown, sent, idleFaults] = [first, '', '', 0];
  for (;;) {
    const { warnings, notices, trouble, problem, waiting } = status;
    for (const text of [...warnings, ...notices, ...[trouble, problem].flatMap((it) => it?.text ?? [])]) {
      if (!said.has(keyOfText(text))) warn(text);
      said.add(keyOfText(text));
    }
    idleFaults = trouble && waiting.length === 0 ? idleFaults + 1 : 0;
    if (status.state !== 'waiting' || trouble?.passing === false || idleFaults >= MOST_IDLE_FAULTS) return status;
    if (waiting.length > 0 && shown !== progressOf(status)) say(progressOf(status));
    const isNew = waiting.some(({ sentAt }) => sentAt > sent && Date.now() - Date.parse(sentAt) < status.lookEveryMs);
    shown = progressOf(status);
    sent = waiting.at(-1)?.sentAt ?? sent;
    await sleep(Math.min(status.lookEveryMs, isNew ? FIRST_LOOK_MS : Number.POSITIVE_INFINITY));
    status = (await engine.call('batch.collect', { review })) ?? status;
  }
}

async function throughService(engine: Engine, review: string, options: RunChoices, flags: BatchFlags): Promise<Asked> {
  const cancelling = flags.batchCancel || flags.batchForget;
  const before = await engine.call('batch.status', { review });
  if (cancelling && before?.state !== 'waiting') throw usageError('No batch of this review is waiting.');
  if (!cancelling && before?.inFiles) warn(batchMessages.inFiles(before.inFiles));
  const warned = cancelling ? (before?.warnings ?? []) : await warnBeforeSending(engine, review, options);
  // Whatever is under way has been recorded, so it is as safe to end here as to be killed.
  const leave = (): never => {
    say('Stopped waiting. The batches go on, and the same command collects them. To cancel them, use --batch-cancel.');
    return process.exit(1);
  };
  process.once('SIGINT', leave).once('SIGTERM', leave);
  try {
    const first = cancelling
      ? await engine.call('batch.cancel', { review, forget: flags.batchForget })
      : await engine.call('batch.send', { review, options });
    if (!first) return { state: 'waiting', failing: [] };
    const status = await follow(engine, review, first, [...warned, ...(before?.notices ?? [])]);
    const unsummed = status.cost === null && status.judges.some(({ cost }) => cost);
    if (flags.verbose || unsummed) for (const judge of status.judges) say(`${judge.judge}: ${spendingText(judge)}`);
    say(
      status.requests > 0
        ? `Used ${spendingText(status)}.`
        : status.state === 'finished'
          ? 'Nothing was left to ask.'
          : 'Nothing was used.',
    );
    for (const { judge, reason, count } of status.failures)
      warn(`${judge} gave no vote on ${counted(count, 'item')}: ${reason.en}`);
    const failing = status.failures.map(({ judge }) => judge);
    if (status.state === 'finished') return { state: 'finished', failing };
    if (status.state === 'cancelled') {
      say('Cancelled. The replies that had come are saved.');
      return { state: 'waiting', failing };
    }
    say('Stopped. The work so far is saved, and the same command goes on from here.');
    if (status.waiting.length > 0) say('To give up a batch that cannot be reached, use --batch-forget.');
    return { state: 'stopped', failing };
  } finally {
    process.off('SIGINT', leave).off('SIGTERM', leave);
  }
}

export function isLive({ batch, batchIn, batchOut, batchCancel, batchForget }: BatchFlags): boolean {
  return !(batch || batchIn || batchOut !== undefined || batchCancel || batchForget);
}

/** Asks what is left: live, through a batch service or through files, as the flags say. */
export async function askModels(
  engine: Engine,
  review: string,
  choices: RunChoices,
  flags: BatchFlags,
): Promise<Asked> {
  const options = withFlags(choices, flags);
  if (flags.batchIn || flags.batchOut !== undefined) return throughFiles(engine, review, options, flags);
  if (!isLive(flags)) return throughService(engine, review, options, flags);
  const batches = await engine.call('batch.status', { review });
  if (batches?.waiting.length) say('To collect the batch, add --batch. To cancel it, add --batch-cancel.');
  if (batches?.inFiles) warn(batchMessages.inFiles(batches.inFiles));
  const { state, judges } = await runWithProgress(engine, review, choices, flags);
  return { state, failing: judges.flatMap(({ judge, failures }) => (failures > 0 ? [judge] : [])) };
}
