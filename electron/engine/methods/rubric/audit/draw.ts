import type { Assessed } from '../../../../../shared/assessment';
import { UserError } from '../../../../../shared/errors';
import type { AuditStatus } from '../../../../../shared/methods/rubric/audit/audit-tally';
import type { AuditPreview } from '../../../../../shared/methods/rubric/audit/calls';
import { AuditFrame, type AuditItem, type Draw } from '../../../../../shared/methods/rubric/audit/draw';
import { auditFigures } from '../../../../../shared/methods/rubric/audit/statistics';
import { auditMessages } from '../../../../../shared/methods/rubric/messages/audit';
import { type RubricAssessment, rubricSettingsSchema } from '../../../../../shared/methods/rubric/model';
import type { ReviewJob } from '../../../review/method';
import { type ReviewReader, readReview } from '../../../review/reader';
import { readAudit } from './stored-audit';

const OFFERED_SHARES = [0.05, 0.1, 0.2, 0.35, 0.5, 1];

export interface AuditCheck {
  status: AuditStatus;
  /** Claims that have lost the decision which they had at the draw, and are not yet in the audit's queue. */
  reopened: AuditItem[];
}

export function checkAudit(reader: ReviewReader): AuditCheck | null {
  const audit = readAudit(reader.store.db, reader.marks.audit);
  if (!audit) return null;
  const tally = auditFigures(audit, rubricSettingsSchema.parse(reader.settings));
  for (const assessed of reader.answers()) tally.add(assessed as Assessed<RubricAssessment>);
  return { status: tally.status(), reopened: tally.reopened };
}

function frameOf(reader: ReviewReader): AuditFrame {
  const frame = new AuditFrame(reader.answers());
  if (frame.openClaims + frame.decidedClaims === 0) throw new UserError(auditMessages.nothingJudged);
  return frame;
}

function previewOf(reader: ReviewReader): AuditPreview {
  const frame = frameOf(reader);
  const share = rubricSettingsSchema.parse(reader.settings).auditShare;
  const shares = [...new Set([share, ...OFFERED_SHARES])].sort((first, second) => first - second);
  const forecasts = shares.map((each) => frame.forecast(each));
  const { openClaims, decidedClaims, unjudgedAnswers } = frame;
  return { openClaims, decidedClaims, unjudgedAnswers, share, forecasts };
}

export function checkJob({ path }: { path: string }, job: ReviewJob): Promise<AuditCheck | null> {
  return readReview(path, checkAudit, job);
}

export function previewJob({ path }: { path: string }, job: ReviewJob): Promise<AuditPreview> {
  return readReview(path, previewOf, job);
}

export function drawJob(input: { path: string; share: number; seed: number }, job: ReviewJob): Promise<Draw> {
  return readReview(input.path, (reader) => frameOf(reader).draw(input.share, input.seed), job);
}
