import { randomInt } from 'node:crypto';
import type { Handlers } from '../../../../../shared/api/call';
import { UserError } from '../../../../../shared/errors';
import { exchangeMessages } from '../../../../../shared/messages/exchange';
import type { AuditStatus } from '../../../../../shared/methods/rubric/audit/audit-tally';
import type { auditCalls } from '../../../../../shared/methods/rubric/audit/calls';
import { auditMessages as messages } from '../../../../../shared/methods/rubric/messages/audit';
import { statisticsMessages } from '../../../../../shared/methods/rubric/messages/statistics';
import { rubricSettingsSchema } from '../../../../../shared/methods/rubric/model';
import { DEFAULT_PACE, type Pace } from '../../../../../shared/reading-time';
import type { Context } from '../../../context';
import { queueCounts } from '../../../review/answer-index';
import { auditCount } from '../../../review/audit-queue';
import type { OpenReview } from '../../../review/open-review';
import { paceOf } from '../../../review/pace';
import { addToAudit, answersAt, answersInAudit } from '../../../store/audits';
import type { Store } from '../../../store/store';
import { openRubric } from '../open-rubric';
import { auditJobs } from './jobs';
import { saveAudit } from './stored-audit';
import type { PlannedStretch } from './timed-jobs';

const LARGEST_SEED = 1_000_000;
/** More answers than this are indexed again in a worker, so that the window does not freeze. */
const FEW_ANSWERS = 200;
const shown = { label: messages.working };

function auditedReview(handle: string, { reviews }: Context): OpenReview {
  const review = openRubric(handle, { reviews }, messages.onlyRubrics);
  if (review.blind === 'packet') throw new UserError(messages.packetStaysBlind);
  return review;
}

/** Before work on an audit goes on, claims that have lost their earlier decision join its queue. */
async function queueReopenedClaims(review: OpenReview, context: Context): Promise<AuditStatus> {
  const check = await context.jobs.run(auditJobs.check, { path: review.path }, shown);
  if (!check) throw new UserError(exchangeMessages.noAudit);
  const { status, reopened } = check;
  if (reopened.length === 0 || status.state === 'outdated') return status;
  // In a timed audit they come first, since every score waits for them.
  const queued = reopened.map((item) => ({ ...item, place: status.timed && -1 }));
  review.write(
    reopened.map((item) => item.answerId),
    (store) => addToAudit(store.db, queued),
  );
  return (await statusOf(review, context)) ?? status;
}

async function statusOf(review: OpenReview, { jobs }: Context): Promise<AuditStatus | null> {
  return (await jobs.run(auditJobs.check, { path: review.path }))?.status ?? null;
}

const ownPace = ({ store, signature }: OpenReview): Pace => paceOf(store.db, signature, true);

async function saveStretch(review: OpenReview, { drawn, additions }: PlannedStretch, handed: boolean): Promise<void> {
  const added = additions.map(({ answerId }) => answerId);
  const save = (store: Store): void => {
    if (drawn) saveAudit(store, drawn);
    addToAudit(store.db, additions);
    const places = new Set(additions.map(({ place }) => place));
    if (handed) store.setMeta({ handedPlaces: [...store.meta('handedPlaces'), ...places] });
  };
  const changed = [...new Set([...added, ...(drawn ? answersInAudit(review.store.db) : [])])];
  if (changed.length > FEW_ANSWERS) await review.writeMany(save);
  else review.write(changed, save);
}

export const auditHandlers: Handlers<typeof auditCalls, Context> = {
  'audit.status': ({ review }, context) => statusOf(auditedReview(review, context), context),

  'audit.preview': ({ review }, context) =>
    context.jobs.run(auditJobs.preview, { path: auditedReview(review, context).path }),

  async 'audit.draw'(input, context) {
    const review = auditedReview(input.review, context);
    context.runs.refuseIfVotesToCome(review, messages.runUnderWay);
    const share = input.share ?? rubricSettingsSchema.parse(review.rules.settings).auditShare;
    const present = await statusOf(review, context);
    const unfinished = present?.state === 'open';
    const sameSeed = input.seed === undefined ? unfinished : input.seed === present?.seed;
    const kept =
      !input.replace && !present?.timed && present?.share === share && present.state !== 'outdated' && sameSeed;
    if (!kept) {
      const seed = input.seed ?? randomInt(LARGEST_SEED);
      const draw = await context.jobs.run(auditJobs.draw, { path: review.path, share, seed }, shown);
      await review.writeMany((store) => saveAudit(store, draw));
    }
    return { audit: await queueReopenedClaims(review, context), kept, replaced: unfinished && !kept };
  },

  'audit.plan'({ review: handle, replace }, context) {
    const review = auditedReview(handle, context);
    return context.jobs.run(auditJobs.plan, { path: review.path, replace, pace: ownPace(review) });
  },

  async 'audit.drawTimed'({ review: handle, ...request }, context) {
    const review = auditedReview(handle, context);
    context.runs.refuseIfVotesToCome(review, messages.runUnderWay);
    const pace = request.atOwnPace ? ownPace(review) : DEFAULT_PACE;
    const input = { ...request, path: review.path, pace, spareSeed: randomInt(LARGEST_SEED) };
    const planned = await context.jobs.run(auditJobs.stretch, input, shown);
    await saveStretch(review, planned, request.use === 'colleague');
    const { drawn, replaced, stretch } = planned;
    return { audit: await queueReopenedClaims(review, context), kept: drawn === null, replaced, stretch };
  },

  'audit.takeBack'({ review: handle }, context) {
    const review = auditedReview(handle, context);
    const handed = answersAt(review.store.db, review.store.meta('handedPlaces')).map(({ answerId }) => answerId);
    review.write(handed, (store) => store.setMeta({ handedPlaces: [] }));
    return null;
  },

  'audit.decidedByOthers'({ review: handle }, context) {
    const review = auditedReview(handle, context);
    return auditCount(review, true).open - (queueCounts(review.store.db, ['audit'])[0]?.open ?? 0);
  },

  async 'audit.enter'(input, context) {
    const review = auditedReview(input.review, context);
    context.runs.refuseIfVotesToCome(review, messages.runUnderWay);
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
