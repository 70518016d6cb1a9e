import { existsSync } from 'node:fs';
import { basename, extname, resolve } from 'node:path';
import { type Command, InvalidArgumentError } from 'commander';
import type { Input } from '../../../shared/api';
import type { ReviewInfo } from '../../../shared/api/review';
import type { Source } from '../../../shared/evidence/model';
import { isReviewPath } from '../../../shared/file-names';
import {
  type Depth,
  type DraftingStatus,
  depths,
  draftFormats,
  MOST_QUESTIONS,
  type PerturbationLevel,
  perturbations,
} from '../../../shared/methods/rubric/drafting/model';
import { rubricId } from '../../../shared/methods/rubric/model';
import { checkFormat } from '../../../shared/output-format';
import { counted, formatCount, type Language, languages } from '../../../shared/text';
import type { Engine } from '../../engine';
import { readCorpus } from '../corpus';
import { draftsJson, draftsText } from '../draft-text';
import { addEncodingFlag, type EncodingFlag, reading } from '../encoding-flag';
import { addMaskFlag, choicesFor, type MaskFlag, maskOrWarn } from '../mask-flag';
import { addModelRunFlags, type ModelRunFlags, reviewPathFor, useModels, warnOfNewSettings } from '../model-runs';
import { wholeNumber } from '../numbers';
import { spendingText } from '../progress';
import { type ExitCode, exitCodes, withEngine } from '../session';
import { print, printJson, say, usageError, warn, warnOfNotices } from '../terminal';
import { warnInDryRun, warnOfUnmasked } from '../unmasked';
import { savedPath, workingReview } from '../working-review';

interface DraftFlags extends ModelRunFlags, EncodingFlag, MaskFlag {
  corpus?: string[];
  model?: string;
  questions?: number;
  depths?: Depth[];
  variants?: PerturbationLevel[];
  language?: Language;
  draftAgain?: boolean;
  sheet?: string;
  questionCol?: string;
}

type Options = Input<'drafting.start'>['options'];

const PROGRESS_INTERVAL_MS = 5000;
/** That questions lack a rubric is why this command was given. */
const expectedNotices = ['import.withoutRubrics', 'cases.withoutRubric'];

const EXAMPLES = `
INPUT is a table of questions, with or without answers, or a .review to go on with.
A draft counts for nothing until it is approved: open the review in the app.

Examples:
  second-opinion draft questions.xlsx --corpus guideline.pdf --model MODEL -o drafts.xlsx
  second-opinion draft --corpus guidelines/ --model MODEL --questions 20 --variants P1 P3`;

/** A flag's parser that gathers levels, in either case, and also from a list with commas. */
function someOf<Level extends string>(known: readonly Level[]): (written: string, earlier?: Level[]) => Level[] {
  return (written, earlier = []) => {
    const levels = written.split(',').map((part) => known.find((level) => level === part.trim().toUpperCase()));
    if (levels.includes(undefined)) throw new InvalidArgumentError(`Choose among ${known.join(', ')}.`);
    return [...earlier, ...levels.filter((level) => level !== undefined)];
  };
}

function reviewPathOf(input: string | undefined, corpus: string[], flags: DraftFlags): string {
  if (input && isReviewPath(input)) {
    if (flags.review && resolve(flags.review) !== input)
      throw usageError('The input is a review already: leave out --review.');
    if (!existsSync(input)) throw usageError(`There is no review ${input}.`);
    return input;
  }
  const named = input ?? flags.review ?? corpus[0];
  if (!named) throw usageError('Name the guideline with --corpus PATH.');
  const path = reviewPathFor(named, flags);
  if (path === input) throw usageError('--review must not be the input.');
  if (corpus.length === 0 && !existsSync(path)) throw usageError('Name the guideline with --corpus PATH.');
  if (!input && !flags.questions && !existsSync(path))
    throw usageError('Give a table of questions as INPUT, or ask for some with --questions N.');
  return path;
}

async function openStudy(
  engine: Engine,
  input: string | undefined,
  reviewPath: string,
  guideline: Source[],
  flags: DraftFlags,
): Promise<ReviewInfo> {
  const output = await workingReview(engine, reviewPath, flags);
  let info: ReviewInfo;
  if (input && input !== reviewPath) {
    const mapping = { sheet: flags.sheet, questionColumn: flags.questionCol };
    const request = { path: input, output, mapping, encoding: flags.encoding, keepWithoutRubric: true };
    info = await reading(
      engine,
      [input],
      flags,
      engine.call('import.create', { ...request, identifiers: choicesFor(flags) }),
    );
  } else if (existsSync(output)) info = await engine.call('review.open', { path: output });
  else info = await engine.call('cases.startStudy', { title: basename(output, extname(output)), output });
  if (info.method !== rubricId) throw usageError(`${reviewPath} is not a rubric review, so it can have no drafts.`);
  if (guideline.length === 0) return info;
  await warnOfNewSettings(engine, info, { guideline }, rubricId);
  return engine.call('review.setSettings', { review: info.review, settings: { guideline } });
}

async function printEstimate(engine: Engine, review: string, options: Options, { json }: DraftFlags): Promise<void> {
  const estimate = await engine.call('drafting.estimate', { review, options });
  const { questions, rubrics, variants, model, host, warnings } = estimate;
  warnings.forEach(warn);
  const work = `${counted(questions, 'question')}, ${counted(rubrics, 'rubric')} and ${counted(variants, 'variant')}`;
  if (json) printJson({ ...estimate, warnings: warnings.map(({ en }) => en) });
  else print(`Would draft ${work} with ${model} at ${host}: about ${spendingText(estimate)}.`);
}

/** Drafts to the end; Ctrl+C stops it. */
async function draftWithProgress(engine: Engine, review: string, options: Options): Promise<DraftingStatus> {
  const started = await engine.call('drafting.start', { review, options, anew: true });
  const stop = (): void => void engine.call('drafting.stop', { review });
  const sayProgress = async (): Promise<void> => {
    const { done, total } = (await engine.call('drafting.status', { review })) ?? started;
    say(`${formatCount(done)} of ${formatCount(total)}`);
  };
  const reporting = setInterval(sayProgress, PROGRESS_INTERVAL_MS);
  process.once('SIGINT', stop).once('SIGTERM', stop);
  try {
    const status = (await engine.call('drafting.wait', { review })) ?? started;
    status.warnings.forEach(warn);
    if (status.total === 0) say('Nothing was left to draft.');
    else say(`Used ${spendingText(status)}.`);
    for (const { reason, count } of status.failureReasons)
      warn(`${counted(count, 'draft')} failed, and the same command asks again: ${reason.en}`);
    if (status.problem) warn(status.problem.text);
    if (status.state !== 'finished') say('Stopped. The work so far is saved, and the same command goes on from here.');
    return status;
  } finally {
    clearInterval(reporting);
    process.off('SIGINT', stop).off('SIGTERM', stop);
  }
}

async function draft(engine: Engine, given: string | undefined, flags: DraftFlags): Promise<ExitCode> {
  const { model, questions, depths, variants, language, concurrency, maxRetries, budget, tokenBudget } = flags;
  if (!model) throw usageError('Name the model that drafts with --model ID.');
  if (!questions && (depths || language)) throw usageError('--depths and --language go with --questions N.');
  const input = given && resolve(given);
  const corpus = (flags.corpus ?? []).map((source) => resolve(source));
  const reviewPath = reviewPathOf(input, corpus, flags);
  const output = flags.output && resolve(flags.output);
  if (output) {
    checkFormat(output, draftFormats);
    await engine.call('app.checkOutput', { output, paths: [...(input ? [input] : []), reviewPath, ...corpus] });
  }
  await useModels(engine, [model], flags);
  const library = await readCorpus(engine, corpus, flags);
  const info = await openStudy(engine, input, reviewPath, library.sources, flags);
  const { review } = info;
  // Again, since only an open review can tell which file it was made from.
  if (output) await engine.call('app.checkOutput', { output, paths: [] });
  const notices = [...library.notices, ...info.notices].filter(({ code }) => !expectedNotices.includes(code));
  const skipped = warnOfNotices(notices);
  const limits = { concurrency, maxRetries, budget, tokenBudget };
  const options = { model, questions, depths, variants, language, again: flags.draftAgain, ...limits };
  await maskOrWarn(engine, review, flags);
  await (flags.dryRun ? warnInDryRun : warnOfUnmasked)(engine, review, [model]);
  if (flags.dryRun) {
    await printEstimate(engine, review, options, flags);
    return exitCodes.done;
  }

  const status = await draftWithProgress(engine, review, options);
  const finished = status.state === 'finished';
  if (finished && output) {
    await engine.call('drafting.export', { review, output });
    say(`Wrote ${output}`);
  }
  const list = await engine.call('drafting.list', { review });
  const path = await savedPath(engine, review, info.path);
  const warnings = [...notices.map(({ text }) => text), ...status.warnings].map(({ en }) => en);
  if (flags.json) printJson({ ...draftsJson(list, status), review: path, warnings });
  else print(draftsText(list, path));
  if (!finished) return exitCodes.stopped;
  return skipped || status.failures > 0 ? exitCodes.incomplete : exitCodes.done;
}

export function registerDraft(program: Command): void {
  const command = program
    .command('draft')
    .description('draft rubrics, and questions too, from your own guideline, for a clinician to approve')
    .argument('[INPUT]', 'the questions to draft rubrics for')
    .option(
      '--corpus <PATH...>',
      "the guideline: PDF, Word, Markdown, text or JSONL files, or folders (default: the review's)",
    )
    .option('--model <ID>', 'the model that drafts')
    .option(
      '--questions <N>',
      'also draft questions, until the review has N drafted ones',
      wholeNumber(1, MOST_QUESTIONS),
    )
    .option('--depths <LEVEL...>', `the depths of those questions (default: ${depths.join(' ')})`, someOf(depths))
    .addOption(
      program.createOption('--language <CODE>', "their language (default: the guideline's)").choices(languages),
    )
    .option(
      '--variants <LEVEL...>',
      `also draft variants of each question: ${perturbations.join(' ')}`,
      someOf(perturbations),
    )
    .option('--draft-again', 'ask anew where the guideline was silent, or every draft was rejected')
    .option('--sheet <NAME>', 'the sheet to read (default: detected)')
    .option('--question-col <NAME>', 'the column of questions (default: detected)');
  addModelRunFlags(addMaskFlag(addEncodingFlag(command)), 'write the drafts as .xlsx or .csv, one claim a row')
    .addHelpText('after', EXAMPLES)
    .action((input: string | undefined, flags: DraftFlags) => withEngine((engine) => draft(engine, input, flags)));
}
