import { z } from 'zod';
import { blindSafe, call, review } from '../../../api/call';
import type { Pace } from '../../../reading-time';
import type { Stretch } from '../../../statistics/timed-stretch';
import type { AuditStatus } from './audit-tally';
import type { AuditForecast } from './draw';
import type { TimeForecast } from './time-forecast';

export interface AuditPreview {
  /** Judged claims with no decision yet. The audit is drawn from these. */
  openClaims: number;
  decidedClaims: number;
  /** Left out of the sample. Judging them later outdates it. */
  unjudgedAnswers: number;
  /** The review's own default share. */
  share: number;
  /** For that share and a few others, smallest first. */
  forecasts: AuditForecast[];
}

export interface DrawnAudit {
  audit: AuditStatus;
  /** The present audit was kept, since it is the one that was asked for. */
  kept: boolean;
  /** An unfinished audit was replaced. */
  replaced: boolean;
}

export interface AuditPlan {
  /** The forecasts go on from the present audit's queue. Otherwise they are for a new audit. */
  extends: boolean;
  /** The present reviewer's, by which the times are reckoned. */
  pace: Pace;
  /** For what waits in her queue. */
  left: { claims: number; minutes: number };
  /** Answers that were handed to a colleague, and have not come back decided. */
  withColleague: number;
  /** Left out of a new audit. Judging them later outdates it. */
  unjudgedAnswers: number;
  forecasts: TimeForecast[];
}

/**
 * Where a stretch begins. `sheet`: at the first undecided answer. `own`: after all that is drawn. `colleague`: there
 * too, and it is kept out of the present reviewer's queue.
 */
const stretchUse = z.enum(['sheet', 'own', 'colleague']);
export type StretchUse = z.infer<typeof stretchUse>;

export interface DrawnStretch extends DrawnAudit {
  /** Give its `from` and `to` to `team.packet` for a sheet or a packet of it. */
  stretch: Stretch;
}

export const auditCalls = {
  /** Null when none has been drawn. */
  'audit.status': call({ review }, blindSafe).returns<AuditStatus | null>(),
  'audit.preview': call({ review }).returns<AuditPreview>(),
  /**
   * Draws an audit. The present one is kept if it has this share and seed and is not out of date; with no seed given,
   * only while it is unfinished.
   */
  'audit.draw': call(
    {
      review,
      share: z.number().gt(0).max(1).optional(),
      seed: z.number().int().min(0).optional(),
      /** Draws anew, whatever the present audit is. */
      replace: z.boolean().default(false),
    },
    blindSafe,
  ).returns<DrawnAudit>(),
  /** What more time would give in the present timed audit, or else in a new one. It names no model and no score. */
  'audit.plan': call({ review, replace: z.boolean().default(false) }, blindSafe).returns<AuditPlan>(),
  /**
   * Draws so many minutes of a timed audit. The present one goes on, unless it is of a share, is out of date, has
   * another seed than the one given, or `replace` is set.
   */
  'audit.drawTimed': call(
    {
      review,
      minutes: z.number().gt(0),
      use: stretchUse.default('sheet'),
      /** Reckons the minutes as `audit.plan` does, and not at the default pace. */
      atOwnPace: z.boolean().default(false),
      seed: z.number().int().min(0).optional(),
      replace: z.boolean().default(false),
    },
    blindSafe,
  ).returns<DrawnStretch>(),
  /** Puts the answers that were handed to a colleague in the present reviewer's queue too. */
  'audit.takeBack': call({ review }, blindSafe).returns<null>(),
  /** How many drawn claims colleagues have decided and the present reviewer has not. */
  'audit.decidedByOthers': call({ review }, blindSafe).returns<number>(),
  /**
   * From now until `audit.leave`, the engine withholds votes, scores and model names, also after a restart.
   * A second reader is also asked the claims that colleagues have decided.
   */
  'audit.enter': call({ review, secondReader: z.boolean().default(false) }, blindSafe).returns<null>(),
  'audit.leave': call({ review }, blindSafe).returns<null>(),
};
