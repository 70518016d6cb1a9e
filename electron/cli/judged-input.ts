import { parse } from 'node:path';
import type { Command } from 'commander';
import type { ReviewInfo } from '../../shared/api/review';
import { sumOf } from '../../shared/collections';
import { isReviewPath } from '../../shared/file-names';
import { claimTreeId } from '../../shared/methods/claim-tree/model';
import { examId } from '../../shared/methods/exam/model';
import type { RubricReport } from '../../shared/methods/rubric/calls';
import { rubricId, rubricSettingsSchema } from '../../shared/methods/rubric/model';
import { totalOf } from '../../shared/results/model-report';
import { counted } from '../../shared/text';
import type { Engine } from '../engine';
import { reading } from './encoding-flag';
import type { GapsConfig } from './gaps-config';
import { addReadingFlags, hasReadingFlag, type ReadingFlags, readingRequest } from './reading-flags';
import { addScoringFlags, type ScoringFlags, scoringSettings } from './scoring-flags';
import { type ExitCode, exitCodes } from './session';
import { say, warn, warnOfNotices } from './terminal';
import { scratchPath } from './working-review';

export interface JudgedInputFlags extends ScoringFlags, ReadingFlags {
  json?: boolean;
}

export function addJudgedInputFlags(command: Command): Command {
  return addReadingFlags(addScoringFlags(command));
}

/** A config.yaml that happens to lie in the folder changes scores, so every difference from the file is said. */
async function rescore(
  engine: Engine,
  info: ReviewInfo,
  wanted: ReturnType<typeof scoringSettings>,
): Promise<ReviewInfo> {
  const stored = rubricSettingsSchema.parse(info.settings);
  const points = { ...stored.points, ...(wanted.points as Record<string, number> | undefined) };
  const before: Record<string, unknown> = stored;
  const changes = Object.entries({ ...wanted, points }).filter(
    ([key, value]) => JSON.stringify(value) !== JSON.stringify(before[key]),
  );
  if (changes.length === 0) return info;
  const said = changes.map(([key, value]) => `${key} ${JSON.stringify(value)}`).join(', ');
  say(`Rescored with ${said}, from the flags and config.yaml. The review itself keeps its settings.`);
  return engine.call('review.setSettings', { review: info.review, settings: Object.fromEntries(changes) });
}

/** Opens a throw-away review of a `.review` file or a judged workbook, under the scoring flags and config.yaml. */
export async function openJudgedInput(
  engine: Engine,
  path: string,
  flags: JudgedInputFlags,
  config: GapsConfig,
): Promise<ReviewInfo> {
  const settings = scoringSettings(flags, config);
  if (isReviewPath(path)) {
    const info = await engine.call('review.open', { path, copy: true });
    if (hasReadingFlag(flags)) {
      warn('The flags that choose rows, sheets and columns apply to workbooks. The whole review is used.');
    }
    return info.method === rubricId && !info.blind ? rescore(engine, info, settings) : info;
  }
  const output = scratchPath(`${parse(path).name}.review`);
  const request = { ...readingRequest(flags, config), path, settings, output };
  return reading(engine, [path], flags, engine.call('import.create', request));
}

/** The command that asks the models, where it is not `run`. */
const commands: Record<string, string> = { [examId]: 'exam', [claimTreeId]: 'verify' };

/** Warns of what is incomplete, and gives the exit code. */
export function finishWith({ notices, method }: ReviewInfo, report: Pick<RubricReport, 'models'>): ExitCode {
  const skipped = warnOfNotices(notices);
  const models = Object.values(report.models);
  const [unresolved, unjudged] = [totalOf(models, 'unresolved'), totalOf(models, 'unjudged')];
  const toJudge = unjudged - sumOf(models, (model) => model.without_rubric ?? 0);
  if (toJudge > 0)
    warn(
      `${counted(toJudge, 'answer has', 'answers have')} no verdict and no score. Go on with "second-opinion ${commands[method] ?? 'run'}".`,
    );
  if (unresolved > 0)
    warn(`${counted(unresolved, 'claim is', 'claims are')} unresolved. Ask the models again, or decide in the app.`);
  return skipped || unresolved + unjudged > 0 ? exitCodes.incomplete : exitCodes.done;
}
