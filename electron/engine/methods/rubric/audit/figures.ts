import { type StatisticsTally, statisticsTally } from '../../../../../shared/methods/rubric/audit/statistics';
import { rubricSettingsSchema } from '../../../../../shared/methods/rubric/model';
import type { ClaimContent } from '../../../../../shared/model';
import type { ReviewReader } from '../../../review/reader';
import { readLessonHistory } from './lesson-history';
import { readAudit } from './stored-audit';

const BEFORE_JUDGING = `SELECT json_group_array(edit.uid) FROM claim_edits AS edit JOIN claims ON claims.id = edit.claim_id
  WHERE claims.detail ->> 'added' AND NOT EXISTS (SELECT 1 FROM answers WHERE answers.case_id = claims.case_id AND (
    EXISTS (SELECT 1 FROM votes WHERE answer_id = answers.id AND votes.at <= edit.at) OR
    EXISTS (SELECT 1 FROM decisions WHERE answer_id = answers.id AND decisions.at <= edit.at)))`;

/** Writing or approving claims before their case is judged makes the rubric, and is no edit of it. */
function uneditedClaims(reader: ReviewReader): Map<number, ClaimContent> {
  const early = new Set(reader.store.db.json<string[]>(BEFORE_JUDGING));
  const unedited = new Map<number, ClaimContent>();
  for (const { uid, claimId, before, after } of reader.claimEdits()) {
    if (early.has(uid)) unedited.set(claimId, after);
    else if (!unedited.has(claimId)) unedited.set(claimId, before);
  }
  return unedited;
}

/** An empty tally for a rubric review, to be given each of its answers. */
export function tallyFor(reader: ReviewReader): StatisticsTally {
  return statisticsTally({
    audit: readAudit(reader.store.db, reader.marks.audit),
    settings: rubricSettingsSchema.parse(reader.settings),
    panel: reader.panel,
    lessons: readLessonHistory(reader.store.db),
    unedited: uneditedClaims(reader),
  });
}
