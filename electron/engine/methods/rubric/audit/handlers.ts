import { randomInt } from 'node:crypto';
import type { Handlers } from '../../../../../shared/api/call';
import { UserError } from '../../../../../shared/errors';
import { exchangeMessages } from '../../../../../shared/messages/exchange';
import type { AuditStatus } from '../../../../../shared/methods/rubric/audit/audit-tally';
import type { auditCalls } from '../../../../../shared/methods/rubric/audit/calls';
import { auditMessages as messages } from '../../../../../shared/methods/rubric/messages/audit';
import { statisticsMessages } from '../../../../../shared/methods/rubric/messages/statistics';
import { rubricId, rubricSettingsSchema } from '../../../../../shared/methods/rubric/model';
import type { Context } from '../../../context';
import { queueCounts } from '../../../review/answer-index';
import type { OpenReview } from '../../../review/open-review';
import { secondReadingCount } from '../../../review/second-reading';
import { addToAudit } from '../../../store/audits';
import { auditJobs } from './jobs';
import { saveAudit } from './stored-audit';

const LARGEST_SEED = 1_000_000;
const shown = { label: messages.working };

function auditedReview(handle: string, { reviews }: Context): OpenReview {
  const review = reviews.get(handle);
  if (review.rules.method.id !== rubricId) throw new UserError(messages.onlyRubrics);
  if (review.blind === 'packet') throw new UserError(messages.packetStaysBlind);
  return review;
}

/** Before work on an audit goes on, claims that have lost their earlier decision join its queue. */
async function queueReopenedClaims(review: OpenReview, context: Context): Promise<AuditStatus> {
  const check = await context.jobs.run(auditJobs.check, { path: review.path }, shown);
  if (!check) throw new UserError(exchangeMessages.noAudit);
  const { status, reopened } = check;
  if (reopened.length === 0 || status.state === 'outdated') return status;
  review.write(
    reopened.map((item) => item.answerId),
    (store) => addToAudit(store.db, reopened),
  );
  return queueReopenedClaims(review, context);
}

async function statusOf(review: OpenReview, { jobs }: Context): Promise<AuditStatus | null> {
  return (await jobs.run(auditJobs.check, { path: review.path }))?.status ?? null;
}

export const auditHandlers: Handlers<typeof auditCalls, Context> = {
  'audit.status': ({ review }, context) => statusOf(auditedReview(review, context), context),

  'audit.preview': ({ review }, context) =>
    context.jobs.run(auditJobs.preview, { path: auditedReview(review, context).path }),

  async 'audit.draw'(input, context) {
    const review = auditedReview(input.review, context);
    if (context.runs.isActive(review)) throw new UserError(messages.runUnderWay);
    const share = input.share ?? rubricSettingsSchema.parse(review.rules.settings).auditShare;
    const present = await statusOf(review, context);
    const unfinished = present?.state === 'open';
    const sameSeed = input.seed === undefined ? unfinished : input.seed === present?.seed;
    const kept = !input.replace && present?.share === share && present.state !== 'outdated' && sameSeed;
    if (!kept) {
      const seed = input.seed ?? randomInt(LARGEST_SEED);
      const draw = await context.jobs.run(auditJobs.draw, { path: review.path, share, seed }, shown);
      await review.writeMany((store) => saveAudit(store.db, draw));
    }
    return { audit: await queueReopenedClaims(review, context), kept, replaced: unfinished && !kept };
  },

  'audit.decidedByOthers'({ review }, context) {
    const { db } = auditedReview(review, context).store;
    const [audit] = queueCounts(db, ['audit']);
    return audit ? Math.max(0, secondReadingCount(db, audit, context.app.preferences.reviewer).open - audit.open) : 0;
  },

  async 'audit.enter'(input, context) {
    const review = auditedReview(input.review, context);
    if (context.runs.isActive(review)) throw new UserError(messages.runUnderWay);
    if ((await queueReopenedClaims(review, context)).state === 'outdated')
      throw new UserError(statisticsMessages.outdated);
    review.setAuditing(true, input.secondReader);
    return null;
  },

  'audit.leave'({ review }, context) {
    auditedReview(review, context).setAuditing(false);
    return null;
  },
};
