import { UserError } from '../../../../../shared/errors';
import { runMessages } from '../../../../../shared/messages/runs';
import type { DraftingStatus, DraftOptions } from '../../../../../shared/methods/rubric/drafting/model';
import { draftingMessages as messages } from '../../../../../shared/methods/rubric/messages/drafting';
import type { Context } from '../../../context';
import type { JudgeDescription } from '../../../judges/contract';
import type { OpenReview } from '../../../review/open-review';
import { noUsage } from '../../../runs/spending';
import { Drafting } from './drafting';
import { openGuideline } from './plan';
import { readOne } from './stored';

export function draftingIn(review: OpenReview, { runs }: Context): Drafting | null {
  const work = runs.otherWork.get(review);
  return work instanceof Drafting ? work : null;
}

/** A drafting that is stored as under way, and is not, was cut off. */
export function statusOf(review: OpenReview, context: Context): DraftingStatus | null {
  const live = draftingIn(review, context);
  if (live) return live.status();
  const stored = readOne(review.store, 'draft-status', 'last');
  if (stored?.state !== 'running') return stored;
  const { kind, code, text } = new UserError(messages.interrupted, 'stopped');
  return { ...stored, state: 'stopped', problem: { kind, code, text } };
}

export async function startDrafting(
  review: OpenReview,
  { options, anew }: { options: DraftOptions; anew?: boolean },
  context: Context,
): Promise<DraftingStatus> {
  const describe = (): JudgeDescription => context.judges.describe(options.model);
  if (options.budget !== undefined && describe().price === null)
    throw new UserError(runMessages.budgetNeedsPrice(options.model));
  const guideline = await openGuideline(review, context);
  const pool = await context.judges.openPool([options.model], options, review);
  try {
    // The review may have been closed or read anew meanwhile, or another start may have come first.
    if (context.reviews.get(review.handle) !== review || draftingIn(review, context)?.active)
      throw new UserError(messages.underWay);
    const last = statusOf(review, context);
    const used = !anew && last?.state === 'stopped' && last.options.model === options.model ? last : noUsage;
    const { requests, inputTokens, outputTokens } = used;
    const parts = { review, options, guideline, pool, describe, used: { requests, inputTokens, outputTokens } };
    const drafting = new Drafting(parts);
    context.runs.otherWork.set(review, drafting);
    return drafting.status();
  } catch (error) {
    await pool.close();
    throw error;
  }
}
