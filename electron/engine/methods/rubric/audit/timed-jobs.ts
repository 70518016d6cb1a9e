import type { Assessed } from '../../../../../shared/assessment';
import { UserError } from '../../../../../shared/errors';
import type { AuditPlan, StretchUse } from '../../../../../shared/methods/rubric/audit/calls';
import type { Audit, TimedOrder } from '../../../../../shared/methods/rubric/audit/draw';
import { TimedFrame } from '../../../../../shared/methods/rubric/audit/timed-draw';
import { TimedPlan } from '../../../../../shared/methods/rubric/audit/timed-plan';
import { TimedTally } from '../../../../../shared/methods/rubric/audit/timed-tally';
import { auditMessages } from '../../../../../shared/methods/rubric/messages/audit';
import { type RubricAssessment, rubricSettingsSchema } from '../../../../../shared/methods/rubric/model';
import type { Pace } from '../../../../../shared/reading-time';
import type { Step } from '../../../../../shared/statistics/timed-order';
import type { Stretch } from '../../../../../shared/statistics/timed-stretch';
import type { ReviewJob } from '../../../review/method';
import { type ReviewReader, readReview } from '../../../review/reader';
import type { DrawnClaim } from '../../../store/audits';
import { checkAudit } from './draw';
import { readAudit } from './stored-audit';

interface Present {
  plan: TimedPlan;
  timed: TimedOrder;
  decided: Step[];
}

/** The present audit, if it is a timed one that can go on. */
function presentAudit(reader: ReviewReader, seed?: number): Present | null {
  const audit = readAudit(reader.store.db, reader.marks.audit);
  if (!audit?.timed || (seed !== undefined && seed !== audit.seed)) return null;
  const tally = new TimedTally(audit, audit.timed, rubricSettingsSchema.parse(reader.settings));
  for (const assessed of reader.answers()) tally.add(assessed as Assessed<RubricAssessment>);
  if (tally.status().state === 'outdated') return null;
  return { plan: new TimedPlan(tally.answers, audit.timed), timed: audit.timed, decided: tally.beginning() };
}

function frameOf(reader: ReviewReader): TimedFrame {
  const frame = new TimedFrame(reader.answers(), rubricSettingsSchema.parse(reader.settings));
  if (frame.answers.length === 0) throw new UserError(auditMessages.nothingJudged);
  return frame;
}

export interface PlanRequest {
  path: string;
  pace: Pace;
  /** Forecasts a new audit, whatever the present one is. */
  replace: boolean;
}

function planOf(reader: ReviewReader, { pace, replace }: PlanRequest): AuditPlan {
  const present = replace ? null : presentAudit(reader);
  if (present) {
    const { plan, decided } = present;
    const handed = reader.store.meta('handedPlaces');
    const { claims, seconds } = plan.left(pace, handed);
    const withColleague = plan.waitingAmong(handed);
    return {
      extends: true,
      pace,
      left: { claims, minutes: Math.ceil(seconds / 60) },
      withColleague,
      unjudgedAnswers: 0,
      forecasts: plan.forecasts(decided, pace),
    };
  }
  const frame = frameOf(reader);
  const forecasts = new TimedPlan(frame.answers, frame.draw(0, false).timed).forecasts([], pace);
  return {
    extends: false,
    pace,
    left: { claims: 0, minutes: 0 },
    withColleague: 0,
    unjudgedAnswers: frame.unjudgedAnswers,
    forecasts,
  };
}

export interface StretchRequest extends PlanRequest {
  minutes: number;
  use: StretchUse;
  /** The seed that was asked for, and the one to use if none was. */
  seed?: number;
  spareSeed: number;
}

export interface PlannedStretch {
  /** Null when the present audit goes on. */
  drawn: Audit | null;
  /** The new draw replaces an audit that was unfinished. */
  replaced: boolean;
  stretch: Stretch;
  /** What joins the audit's queue. */
  additions: (DrawnClaim & { place: number })[];
}

function nextStretch(reader: ReviewReader, request: StretchRequest): PlannedStretch {
  const { minutes, pace, use, replace, seed, spareSeed } = request;
  const present = replace ? null : presentAudit(reader, seed);
  if (present) {
    const stretch = present.plan.stretch(use === 'sheet' ? 0 : present.timed.queued, minutes, pace);
    return { drawn: null, replaced: false, stretch, additions: present.plan.additions(stretch.to) };
  }
  const replaced = checkAudit(reader)?.status.state === 'open';
  const frame = frameOf(reader);
  const drawn = frame.draw(seed ?? spareSeed, frame.secondsForAll(pace) <= minutes * 60);
  const plan = new TimedPlan(frame.answers, drawn.timed);
  const stretch = plan.stretch(0, minutes, pace);
  return { drawn, replaced, stretch, additions: plan.additions(stretch.to) };
}

export function planJob(request: PlanRequest, job: ReviewJob): Promise<AuditPlan> {
  return readReview(request.path, (reader) => planOf(reader, request), job);
}

export function stretchJob(request: StretchRequest, job: ReviewJob): Promise<PlannedStretch> {
  return readReview(request.path, (reader) => nextStretch(reader, request), job);
}
