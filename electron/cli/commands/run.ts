import { existsSync } from 'node:fs';
import { resolve } from 'node:path';
import type { Command } from 'commander';
import type { Input } from '../../../shared/api';
import type { ReviewInfo } from '../../../shared/api/review';
import { MOST_SAMPLES } from '../../../shared/api/runs';
import { isReviewPath } from '../../../shared/file-names';
import { handMessages } from '../../../shared/messages/hand';
import type { RubricReport } from '../../../shared/methods/rubric/calls';
import { rubricId } from '../../../shared/methods/rubric/model';
import type { RoleId } from '../../../shared/model';
import { checkFormat, formatOf } from '../../../shared/output-format';
import { counted, keyOfText } from '../../../shared/text';
import type { Engine } from '../../engine';
import { loadJudging } from '../../engine/head-start';
import { timeStamp, writeAnalysis } from '../analysis';
import { readAnalysisConfig } from '../analysis-config';
import { type Asked, addBatchFlags, askModels, type BatchFlags, isLive, onlyReads } from '../batches';
import { reading } from '../encoding-flag';
import { withExportAhead } from '../export-ahead';
import { type GapsConfig, readGapsConfig, setsPacing } from '../gaps-config';
import { addGuidelineFlags, asksForCheck, chooseGuideline, type GuidelineFlags, reportCheck } from '../guideline-check';
import { reportJson, reportText } from '../leaderboard';
import { addMaskFlag, choicesFor, FindsWarning, type MaskFlag, maskOrWarn } from '../mask-flag';
import {
  addAskAgainFlag,
  addModelRunFlags,
  printEstimate,
  reviewPathFor,
  useModels,
  warnOfNewSettings,
} from '../model-runs';
import { wholeNumber } from '../numbers';
import { addReadingFlags, type ReadingFlags, readingRequest } from '../reading-flags';
import { addScoringFlags, type ScoringFlags, scoringSettings } from '../scoring-flags';
import { type ExitCode, exitCodes, withEngine } from '../session';
import { print, printJson, say, usageError, warn, warnOfNotices } from '../terminal';
import { casesWithoutRubric } from '../without-rubric';
import { savedPath, workingReview } from '../working-review';

interface RunFlags extends BatchFlags, MaskFlag, ReadingFlags, ScoringFlags, GuidelineFlags {
  disableMetNomet?: boolean;
  disableIrrelevant?: boolean;
  disableDataAnalysis?: boolean;
  analysisConfig?: string;
  judgeModels?: string[];
  extractModel?: string;
  gradeModels?: string[];
  answerModels?: string[];
  dropAnswerModels?: string[];
  samples?: number;
  claimsPerRequest?: number;
  tieBreak?: boolean;
  learn?: boolean;
}

type Choices = NonNullable<Input<'run.start'>['options']> & { roles: Partial<Record<RoleId, string[]>> };

const EXAMPLES = `
A flag beats config.yaml, which beats the defaults. config.yaml, config_model.yaml, config_visualization.yaml
and .env are read from the working folder. Run the same command again to resume.

Examples:
  second-opinion run cases.xlsx --base-url http://localhost:11434/v1 --judge-models qwen3:8b -o scored.xlsx
  second-opinion run cases.xlsx --judge-models m1 m2 m3 --dry-run
  second-opinion run cases.review --corpus guideline.pdf
  second-opinion run cases.review --answer-models m4`;

export function registerRun(program: Command): void {
  const command = program
    .command('run')
    .description('judge the answers in a workbook against its rubrics, then score, export and analyse them')
    .argument('[INPUT]', 'a workbook, or a review to go on with (default: files.input_file in config.yaml)')
    .option('--judge-models <ID...>', 'the judges, who vote Met or Not Met on each claim')
    .option('--extract-model <ID>', 'finds irrelevant content (default: the first judge)')
    .option('--grade-models <ID...>', 'grade irrelevant content (default: the judges)')
    .option('--answer-models <ID...>', 'have these models answer every case, in new columns named ID_answer')
    .option(
      '--samples <N>',
      'how often those models answer each case, for the mean and worst-of-k (default: as before, or 1)',
      wholeNumber(1, MOST_SAMPLES),
    )
    .option(
      '--drop-answer-models <ID...>',
      'take these models under test out of the review; their answers stay in the file',
    )
    .option(
      '--claims-per-request <N>',
      "claims in one request; 1 is GAPS's protocol (default: 12)",
      wholeNumber(1, 100),
    )
    .option('--tie-break', 'ask the last judge only where it could change the verdict')
    .option('--learn', "show the judges reviewers' rulings and comments on other answers, and the approved guidance")
    .option('--disable-met-nomet', 'do not judge the claims')
    .option('--disable-irrelevant', 'do not look for irrelevant content')
    .option('--disable-data-analysis', 'do not write the charts, the text report and the summary')
    .option('--analysis-config <FILE>', "the analysis's settings (default: config_visualization.yaml)")
    .option('-v, --verbose', "also show what was read, and each model's use");
  addModelRunFlags(
    addAskAgainFlag(addScoringFlags(addReadingFlags(addGuidelineFlags(addBatchFlags(addMaskFlag(command)))))),
    'the export (default: processed_result_final_<time>.xlsx)',
  )
    .addHelpText('after', EXAMPLES)
    .action((input: string | undefined, flags: RunFlags) => withEngine((engine) => run(engine, input, flags)));
}

function choicesOf(flags: RunFlags, { pipeline, models, retry }: GapsConfig): Choices {
  const judgeClaims = !(flags.disableMetNomet ?? pipeline.disable_met_nomet);
  const findIrrelevant = !(flags.disableIrrelevant ?? pipeline.disable_irrelevant_extraction);
  const extractor = findIrrelevant ? (flags.extractModel ?? models.extract_model) : undefined;
  const grader = findIrrelevant ? (flags.gradeModels ?? models.grade_models) : undefined;
  const checkGuideline = asksForCheck(flags) || undefined;
  const judgesNeeded =
    judgeClaims || (checkGuideline && !flags.checkModel) || (findIrrelevant && !(extractor && grader?.length));
  const roles = {
    judge: judgesNeeded ? (flags.judgeModels ?? models.judge_models) : undefined,
    extractor: extractor ? [extractor] : undefined,
    grader,
    checker: flags.checkModel ? [flags.checkModel] : undefined,
    candidate: flags.answerModels,
  };
  const { claimsPerRequest, tieBreak, samples } = flags;
  const leaving = { withdraw: flags.dropAnswerModels, dropPassages: !findIrrelevant };
  return {
    roles,
    ...leaving,
    judgeClaims,
    findIrrelevant,
    checkGuideline,
    claimsPerRequest,
    tieBreak,
    samples,
    ...(flags.learn && { usePrecedents: true, useGuidance: true }),
    maxRetries: retry.max_retries,
  };
}

/** Where no judge is named, a review goes on with its own. With none at all, the engine says how to set one up. */
async function readyModels(
  engine: Engine,
  { review, panel }: ReviewInfo,
  choices: Choices,
  flags: RunFlags,
): Promise<void> {
  const { roles, judgeClaims, findIrrelevant, checkGuideline } = choices;
  const stored = (role: RoleId): string[] =>
    roles.judge?.length || roles[role]?.length ? [] : (panel[role] ?? []).map(({ id }) => id);
  // In files a model's name is enough, so the models under test go on answering without being named again.
  const carried = flags.batchOut === undefined ? [] : (panel.candidate ?? []).filter(({ id, model }) => id === model);
  const ids = [
    ...Object.values(roles).flatMap((named) => named ?? []),
    ...carried.map(({ id }) => id),
    ...(judgeClaims ? stored('judge') : []),
    ...(findIrrelevant ? [...stored('extractor'), ...stored('grader')] : []),
    ...(checkGuideline && !roles.checker ? stored(panel.checker?.length ? 'checker' : 'judge') : []),
  ];
  if (ids.length === 0 && !judgeClaims && !findIrrelevant) return;
  try {
    await useModels(engine, ids, flags);
  } catch (error) {
    // A batch can be given up though its model is no longer set up.
    if (flags.batchForget) return;
    // A judge that is named and not set up is kept for the votes that it has in the review.
    const earlier = roles.judge?.length ? await engine.call('scoring.earlierModels', { review }) : [];
    const kept = ids.filter((id) => earlier.some((model) => model.id === id));
    if (kept.length === 0) throw error;
    const others = ids.filter((id) => !kept.includes(id));
    if (others.length > 0) await useModels(engine, others, flags);
    for (const id of kept) await useModels(engine, [id], flags).catch(() => undefined);
  }
}

/** A file of people's labels opens as graded by hand, where no model can be asked. */
async function leaveLabelsToJudges(engine: Engine, { review, byHand, blind, notices }: ReviewInfo): Promise<void> {
  if (!byHand || blind || !notices.some(({ code }) => code === 'import.labelsRead')) return;
  const { disputed } = await engine.call('hand.status', { review });
  say("The labels stay as decisions, and beat the judges' votes.");
  if (byHand === 'majority' && disputed > 0) warn(handMessages.majorityEnds(disputed));
  await engine.call('hand.set', { review, rule: null });
}

async function openInput(
  engine: Engine,
  input: string,
  reviewPath: string,
  flags: RunFlags,
  config: GapsConfig,
): Promise<ReviewInfo> {
  const settings = scoringSettings(flags, config);
  const path = await workingReview(engine, reviewPath, flags);
  if (existsSync(path)) await warnOfNewSettings(engine, await engine.call('review.open', { path }), settings, rubricId);
  if (input !== reviewPath) {
    const request = {
      ...readingRequest(flags, config),
      path: input,
      output: path,
      settings,
      identifiers: choicesFor(flags),
    };
    if (!flags.dryRun) loadJudging();
    return reading(engine, [input], flags, engine.call('import.create', request));
  }
  const { review, method } = await engine.call('review.open', { path });
  if (method !== rubricId) throw usageError(`${input} is not a rubric review. Go on with the command that made it.`);
  return engine.call('review.setSettings', { review, settings });
}

/** Answers that were left unjudged on purpose are no fault. */
function warnOfGaps({ models }: RubricReport, { judgeClaims }: Choices): boolean {
  const gaps = Object.entries(models).filter(
    ([, model]) =>
      (model.provisional && model.unresolved > 0) || (judgeClaims && model.unjudged > (model.without_rubric ?? 0)),
  );
  for (const [name, { unresolved, unjudged: all, without_rubric: waiting = 0 }] of gaps) {
    const unjudged = all - waiting;
    const answers = unjudged > 0 ? ` and ${counted(unjudged, 'unjudged answer')}` : '';
    warn(
      `${name} has ${counted(unresolved, 'unresolved claim')}${answers}. Run again to retry failed votes, or decide them in the app.`,
    );
  }
  return gaps.length > 0;
}

function pathsOf(
  given: string | undefined,
  flags: RunFlags,
  { files }: GapsConfig,
): Record<'input' | 'review' | 'output', string> {
  const named = given ?? files.input_file;
  if (!named) throw usageError('Name the workbook: second-opinion run INPUT, or files.input_file in config.yaml.');
  const input = resolve(named);
  const isReview = isReviewPath(input);
  const review = isReview ? input : reviewPathFor(input, flags);
  if (flags.review && (resolve(flags.review) === input) !== isReview) {
    throw usageError(
      isReview ? 'The input is a review already: leave out --review.' : '--review must not be the input.',
    );
  }
  return {
    input,
    review,
    output: resolve(flags.output ?? files.output_file ?? `processed_result_final_${timeStamp()}.xlsx`),
  };
}

async function run(engine: Engine, given: string | undefined, flags: RunFlags): Promise<ExitCode> {
  const config = await readGapsConfig();
  if (setsPacing(config)) say('Pacing is automatic here, so the delays and batch sizes in config.yaml are not used.');
  if (flags.learn && (flags.disableMetNomet ?? config.pipeline.disable_met_nomet))
    throw usageError('--learn is for judging the claims, which is turned off. Leave out one of the two.');
  const paths = pathsOf(given, flags, config);
  const analyses = !(flags.disableDataAnalysis ?? config.pipeline.disable_data_analysis);
  const analysis = analyses
    ? await readAnalysisConfig(flags.analysisConfig ?? config.pipeline.analysis_config_file)
    : null;
  if (!flags.dryRun) await engine.call('app.checkOutput', { output: paths.output, paths: [paths.input, paths.review] });

  const { review } = await openInput(engine, paths.input, paths.review, flags, config);
  const finds = flags.maskIdentifiers || flags.dryRun ? null : new FindsWarning(engine, review);
  if (!finds) await maskOrWarn(engine, review, flags);
  try {
    return await judgeAndExport(engine, { review, paths, config, analysis, finds }, flags);
  } catch (error) {
    // The review is on disk, whatever else went wrong.
    await finds?.give().catch(() => undefined);
    throw error;
  }
}

interface Opened {
  review: string;
  paths: ReturnType<typeof pathsOf>;
  config: GapsConfig;
  analysis: Awaited<ReturnType<typeof readAnalysisConfig>> | null;
  finds: FindsWarning | null;
}

async function judgeAndExport(
  engine: Engine,
  { review, paths, config, analysis, finds }: Opened,
  flags: RunFlags,
): Promise<ExitCode> {
  const info = await engine.call('review.info', { review });
  const waiting = await casesWithoutRubric(engine, info, paths.input);
  const skipped = warnOfNotices(info.notices) || waiting > 0;
  if (flags.verbose)
    say(`Read ${counted(info.cases, 'case')}, with the answers ${info.models.map(({ name }) => name).join(', ')}.`);
  if (info.models.length === 0 && !flags.answerModels && !info.blind) {
    throw usageError(
      `${paths.input} has no answers. Name their columns with --answer-columns, or have models write them with --answer-models.`,
    );
  }
  // Any review that is not blind can be written as a workbook, and asking would hold up the first request.
  if (info.blind || formatOf(paths.output) !== 'xlsx')
    checkFormat(paths.output, await engine.call('results.formats', { review }));
  // Again, since only an open review can tell which workbook it was made from.
  if (!flags.dryRun) await engine.call('app.checkOutput', { output: paths.output, paths: [] });
  const choices = choicesOf(flags, config);
  if (!onlyReads(flags)) await readyModels(engine, info, choices, flags);
  const documentsSkipped = await chooseGuideline(engine, info, flags);
  if (choices.judgeClaims) await leaveLabelsToJudges(engine, info);
  if (flags.dryRun) {
    await printEstimate(engine, review, choices, flags);
    return exitCodes.done;
  }

  const ask = (): Promise<Asked> =>
    withExportAhead(engine, review, paths.output, () => askModels(engine, review, choices, flags));
  const status = await (finds ? finds.around(isLive(flags), ask) : ask());
  const betweenRounds = status.state === 'waiting';
  // Between rounds, the export is written only where it was asked for by name.
  const finished = status.state === 'finished' || (betweenRounds && flags.output !== undefined);
  const after = await engine.call('review.info', { review });
  const { notices } = after;
  const guideline = await reportCheck(engine, after);
  warnOfNotices(notices.filter(({ text }) => !info.notices.some((said) => keyOfText(said.text) === keyOfText(text))));
  const report = finished
    ? await engine.call('results.exportAndReport', { review, output: paths.output })
    : await engine.call('results.report', { review });
  if (finished) say(`Wrote ${paths.output}`);
  if (finished && !betweenRounds && analysis)
    await writeAnalysis(engine.call, review, analysis, [paths.input, paths.output]);
  if (flags.json)
    printJson({
      ...reportJson(report),
      ...(guideline && { guideline }),
      review: await savedPath(engine, review, paths.review),
      output: finished ? paths.output : null,
    });
  if (betweenRounds) return exitCodes.incomplete;
  if (!finished) return exitCodes.stopped;
  if (!flags.json) print(reportText(report));
  const failed = !choices.judgeClaims && status.failing.length > 0;
  const unchecked = documentsSkipped || (choices.checkGuideline && guideline && guideline.checked < guideline.answers);
  return warnOfGaps(report, choices) || skipped || failed || unchecked ? exitCodes.incomplete : exitCodes.done;
}
