import { resolve } from 'node:path';
import type { Command } from 'commander';
import type { ReviewInfo } from '../../shared/api/review';
import type { CheckSummary } from '../../shared/methods/rubric/guideline';
import { guidelineMessages as messages } from '../../shared/methods/rubric/messages/guideline';
import { rubricId, rubricSettingsSchema } from '../../shared/methods/rubric/model';
import type { Engine } from '../engine';
import { readCorpus } from './corpus';
import type { EncodingFlag } from './encoding-flag';
import { warnOfNewSettings } from './model-runs';
import { say, usageError, warn, warnOfNotices } from './terminal';

export interface GuidelineFlags extends EncodingFlag {
  corpus?: string[];
  checkGuideline?: boolean;
  checkModel?: string;
}

export function addGuidelineFlags(command: Command): Command {
  return command
    .option('--corpus <PATH...>', "also check every answer's statements against these documents or folders")
    .option('--check-guideline', 'do so against the documents that the review has already')
    .option('--check-model <ID>', 'does that check (default: the first judge)');
}

export function asksForCheck({ corpus, checkGuideline, checkModel }: GuidelineFlags): boolean {
  return Boolean(corpus || checkGuideline || checkModel);
}

/** Gives the review the documents that the flags name. Returns whether any of them could not be read. */
export async function chooseGuideline(engine: Engine, info: ReviewInfo, flags: GuidelineFlags): Promise<boolean> {
  if (!flags.corpus) {
    if (asksForCheck(flags) && !rubricSettingsSchema.parse(info.settings).guideline?.length)
      throw usageError('This review has no guideline to check against. Name its documents with --corpus PATH.');
    return false;
  }
  const { sources, notices } = await readCorpus(
    engine,
    flags.corpus.map((path) => resolve(path)),
    flags,
  );
  const settings = { guideline: sources };
  await warnOfNewSettings(engine, info, settings, rubricId);
  await engine.call('review.setSettings', { review: info.review, settings });
  return warnOfNotices(notices);
}

/** Says where the check stands. Null for a review that has never been checked. */
export async function reportCheck(engine: Engine, { review, panel }: ReviewInfo): Promise<CheckSummary | null> {
  if (!panel.checker?.length) return null;
  const summary = await engine.call('guideline.summary', { review });
  say(messages.summary(summary).en);
  if (summary.checked < summary.answers) warn('Run again with --check-guideline to check the rest.');
  if (summary.waiting > 0) warn(`${messages.waiting(summary.waiting).en} Open the review in the app.`);
  return summary;
}
