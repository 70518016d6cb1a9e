import { z } from 'zod';
import type { AuditForecast } from '../statistics/audit';
import type { AuditStatus } from '../statistics/audit-tally';
import type { RaterAgreement } from '../statistics/raters';
import type { Text } from '../text';
import { call, filePath, review } from './call';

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

const reviewer = z.string().trim().max(200).default('');

/** An exam's replies cannot be read without their model's settings, so it has no blind packets. */
export const blindPacketMethods: readonly string[] = ['rubric', 'claim-tree'];

const packetSchema = z.object({
  scope: z.enum(['all', 'part', 'audit']).default('all'),
  /** With the scope `part`, the cases are dealt out in turn into `parts` parts, which never overlap. */
  part: z.number().int().min(1).default(1),
  parts: z.number().int().min(1).max(100).default(2),
  /** Leaves out votes, scores, model names and everyone's decisions. */
  blind: z.boolean().default(true),
  /** Filled into a sheet's `reviewer` column. */
  reviewer,
});
export type PacketOptions = z.infer<typeof packetSchema>;

export interface PacketSize {
  cases: number;
  claims: number;
}

export interface MergedFile {
  name: string;
  reviewers: string[];
  /** Decisions, comments and flags that were new, and those that the review had already. */
  added: number;
  known: number;
  /** Claims that the file's reviewer added or edited, which were new here. */
  claimChanges: number;
  warnings: Text[];
}

export interface MergeReport {
  files: MergedFile[];
  /** Disagreements in the whole review that wait for an adjudicator. */
  conflicts: number;
}

const blindSafe = { allowedWhileBlind: true };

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
    },
    blindSafe,
  ).returns<DrawnAudit>(),
  /** From now until `audit.leave`, the engine withholds votes, scores and model names, also after a restart. */
  'audit.enter': call({ review }, blindSafe).returns<null>(),
  'audit.leave': call({ review }, blindSafe).returns<null>(),
  /** Writes a `.review` file, or an `.xlsx` or `.csv` sheet to fill in, by the output's extension. */
  'team.packet': call({ review, output: filePath, ...packetSchema.shape }, blindSafe).returns<PacketSize>(),
  /** Takes in all of the files or none. `reviewer` is for sheets that name nobody. */
  'team.merge': call({ review, paths: z.array(filePath).min(1), reviewer }, blindSafe).returns<MergeReport>(),
  'team.agreement': call({ review }).returns<RaterAgreement>(),
};
