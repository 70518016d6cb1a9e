import { existsSync, statSync } from 'node:fs';
import { basename, resolve } from 'node:path';
import { type Command, Option } from 'commander';
import type { Input } from '../../../shared/api';
import { describeDropped, resultFileName } from '../../../shared/methods/exam/describe';
import type { SittingResult } from '../../../shared/methods/exam/leaderboard';
import { leaderboardCells } from '../../../shared/methods/exam/leaderboard-text';
import { type ExamLanguage, examLanguages } from '../../../shared/methods/exam/model';
import { defaultPrompt, promptNames } from '../../../shared/methods/exam/prompts';
import { sittingJson } from '../../../shared/methods/exam/sitting-json';
import { checkFormat, formatOf } from '../../../shared/output-format';
import { textTable } from '../../../shared/results/text-table';
import { counted } from '../../../shared/text';
import type { Engine } from '../../engine';
import { addBatchFlags, askModels, type BatchFlags } from '../batches';
import { addEncodingFlag, type EncodingFlag, reading, warnIfAssumed } from '../encoding-flag';
import { addAskAgainFlag, addModelRunFlags, printEstimate, reviewPathFor, useModels } from '../model-runs';
import { wholeNumber } from '../numbers';
import { type ExitCode, exitCodes, withEngine } from '../session';
import { print, printJson, say, usageError, warn, warnOfNotices } from '../terminal';
import { addServerFlags, type ServerFlags, serveCommand, variantOf } from '../vllm';
import { workingReview } from '../working-review';

interface ExamFlags extends BatchFlags, ServerFlags, EncodingFlag {
  model?: string;
  model_path?: string;
  data?: string;
  prompt: string;
  lang?: ExamLanguage;
  shuffle?: boolean;
  seed?: number;
  predictions?: string[];
  completions?: boolean;
  secondReader?: string;
  copBase?: '0' | '1';
}

const DATA_FOLDER = 'dataset';
const outputFormats = ['xlsx', 'md', 'csv', 'json', 'jsonl', 'review'];

const HELP = `
DATA is a file, a folder, or one of the harness's names under ./${DATA_FOLDER}: IgakuQA, IgakuQA2018 to IgakuQA2022,
IgakuQA-v, sample, MedQA, MedMCQA, CardioExam, ClinicalQA25, JMMLU[-subject], MMLU[-subject].

Prompts:
${promptNames.map((name) => `  ${name}`).join('\n')}

Examples:
  second-opinion exam IgakuQA/data/2022 --model my-model --base-url http://localhost:8000/v1
  second-opinion exam IgakuQA --predictions 116-*_gpt4.jsonl -o leaderboard.xlsx`;

export function registerExam(program: Command): void {
  const command = program
    .command('exam')
    .description('sit a model through a medical exam, or score ready-made predictions')
    .argument('[DATA]', 'the questions')
    .option('--model <ID>', 'the model under test; with --predictions, the name to give them')
    .option('--predictions <FILE...>', "score these files in IgakuQA's format, and ask no model for answers")
    .option('--prompt <NAME>', 'a prompt listed below, or a template file', defaultPrompt)
    .addOption(new Option('--lang <LANG>', "the language (default: the data's own)").choices(examLanguages))
    .option('--shuffle', 'shuffle the choices')
    .option('--seed <N>', 'the seed of the shuffle (default: 0)', wholeNumber(0))
    .option('--second-reader <ID>', 'a model that reads the uncertain replies again; it never sees the key')
    .option('--completions', 'the model is a base model, reached at /completions')
    .addOption(
      new Option('--cop-base <N>', "the number of MedMCQA's first choice, where the file does not show it").choices([
        '0',
        '1',
      ]),
    );
  addModelRunFlags(
    addEncodingFlag(command),
    `write the results as .${outputFormats.join(', .')} (default: the harness's file, under result/)`,
  )
    .option('--model_path <ID>', "the harness's name for --model")
    .option('--data <DATA>', "the harness's way to give DATA");
  addServerFlags(addAskAgainFlag(addBatchFlags(command)))
    .addOption(new Option('--mode <MODE>').hideHelp())
    .addHelpText('after', HELP)
    .action((data: string | undefined, flags: ExamFlags) => withEngine((engine) => exam(engine, data, flags)));
}

function either(names: string, first?: string, second?: string): string | undefined {
  if (first !== undefined && second !== undefined && first !== second) throw usageError(`Give only one of ${names}.`);
  return first ?? second;
}

function sourceOf(data: string, flags: ExamFlags): Input<'exam.preview'> & { paths: string[] } {
  const predictions = (flags.predictions ?? []).map((path) => resolve(path));
  const isName = !existsSync(data) && !/[\\/.]/.test(data);
  return {
    paths: [resolve(isName ? DATA_FOLDER : data), ...predictions],
    predictions,
    name: isName ? data : undefined,
    encoding: flags.encoding,
    language: flags.lang,
    base: flags.copBase === undefined ? undefined : flags.copBase === '0' ? 0 : 1,
  };
}

async function promptOf(engine: Engine, flags: ExamFlags): Promise<{ prompt: string; template?: string }> {
  const { prompt, encoding } = flags;
  if (promptNames.includes(prompt) || !statSync(prompt, { throwIfNoEntry: false })?.isFile()) return { prompt };
  const path = resolve(prompt);
  const template = await engine.call('exam.readTemplate', { path, encoding });
  await warnIfAssumed(engine, [path], flags);
  return { prompt: basename(prompt), template };
}

async function writeResults(
  engine: Engine,
  review: string,
  { modelId, name }: SittingResult,
  chosen?: string,
): Promise<void> {
  const output = resolve(chosen ?? `result/${resultFileName(name)}`);
  if (formatOf(output) === 'jsonl') await engine.call('exam.exportResults', { review, modelId, output });
  else await engine.call('results.export', { review, output });
  say(`Wrote ${output}`);
}

function adviseOn({ tally }: SittingResult, path: string, flags: ExamFlags): void {
  const open = `second-opinion open ${JSON.stringify(path)}`;
  if (tally.pending > 0)
    warn(
      `No reply came to ${counted(tally.pending, 'question')}. That is not counted as wrong; the same command asks again.`,
    );
  if (tally.awaiting > 0) warn(`A reviewer has yet to rule on ${counted(tally.awaiting, 'reply', 'replies')}: ${open}`);
  if (tally.unanswered > 0) say(`${counted(tally.unanswered, 'reply', 'replies')} named no choice.`);
  if (tally.uncertain === 0) return;
  say(`${counted(tally.uncertain, 'reply', 'replies')} could not be read for certain. To say what was meant: ${open}`);
  if (flags.secondReader === undefined) say('To have a model read just those again, add --second-reader ID.');
}

async function exam(engine: Engine, argument: string | undefined, flags: ExamFlags): Promise<ExitCode> {
  const data = either('DATA and --data', argument, flags.data);
  const model = either('--model and --model_path', flags.model, flags.model_path);
  if (data === undefined) throw usageError('Name the exam: second-opinion exam DATA --model ID.');
  if (model === undefined && !flags.predictions)
    throw usageError('Name the model with --model, or give --predictions.');
  if (flags.predictions && flags.shuffle)
    throw usageError('Predictions were made on the choices in their own order: leave out --shuffle.');
  if (flags.seed !== undefined && !flags.shuffle) warn('--seed has no effect without --shuffle.');
  const serve = model && serveCommand(model, flags);
  if (serve) say(`Those flags belong to the model's server. Start it like this, and give its --base-url:\n  ${serve}`);

  const source = sourceOf(data, flags);
  const path = reviewPathFor(resolve(data), flags);
  if (flags.output) checkFormat(flags.output, outputFormats);
  const models = model === undefined ? [] : [model];
  const candidate = flags.predictions ? [] : models;
  const reader = flags.secondReader === undefined ? undefined : [flags.secondReader];
  const asked = [...candidate, ...(reader ?? [])];
  if (asked.length > 0) await useModels(engine, asked, flags);
  const enrolling = engine.call('exam.enrol', {
    ...source,
    ...(await promptOf(engine, flags)),
    models,
    completions: flags.completions,
    seed: flags.shuffle ? (flags.seed ?? 0) : undefined,
    variant: variantOf(flags),
    alone: true,
    output: await workingReview(engine, path, flags),
  });
  const { info, sittings, notices, files } = await reading(engine, source.paths, flags, enrolling);
  const { review } = info;
  if (flags.output && !flags.dryRun) {
    await engine.call('app.checkOutput', { output: resolve(flags.output), paths: [...files, resolve(flags.prompt)] });
  }
  const skipped = warnOfNotices(notices);
  const choices = { roles: { candidate, reader } };
  if (flags.dryRun && asked.length > 0) {
    await printEstimate(engine, review, choices, flags);
    return exitCodes.done;
  }
  const status = asked.length === 0 ? null : await askModels(engine, review, choices, flags);

  const leaderboard = await engine.call('exam.leaderboard', { review });
  const result = leaderboard.find(({ name }) => sittings.includes(name));
  if (!result) throw new Error('The sitting is missing from the leaderboard');
  const waiting = status?.state === 'waiting';
  const stopped = status !== null && status.state !== 'finished' && !waiting;
  for (const line of describeDropped(result.sitting.dropped)) say(line.en);
  if (!flags.dryRun && !stopped && (!waiting || flags.output)) await writeResults(engine, review, result, flags.output);
  if (!waiting) adviseOn(result, path, flags);
  if (flags.json) printJson(sittingJson(result));
  else print(textTable(leaderboardCells(leaderboard), 4));
  if (stopped) return exitCodes.stopped;
  const unread = waiting || status?.failing.some((judge) => judge === flags.secondReader);
  return skipped || unread || result.tally.pending + result.tally.awaiting > 0 ? exitCodes.incomplete : exitCodes.done;
}
