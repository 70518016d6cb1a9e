import { z } from 'zod';
import { blindSafe, call, review } from '../../../api/call';
import type { AuditStatus } from './audit-tally';
import type { AuditForecast } from './draw';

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
  /** How many drawn claims colleagues have decided and the present reviewer has not. */
  'audit.decidedByOthers': call({ review }, blindSafe).returns<number>(),
  /**
   * From now until `audit.leave`, the engine withholds votes, scores and model names, also after a restart.
   * A second reader is also asked the claims that colleagues have decided.
   */
  'audit.enter': call({ review, secondReader: z.boolean().default(false) }, blindSafe).returns<null>(),
  'audit.leave': call({ review }, blindSafe).returns<null>(),
};
