import { type StatisticsTally, statisticsTally } from '../../../../../shared/methods/rubric/audit/statistics';
import { rubricSettingsSchema } from '../../../../../shared/methods/rubric/model';
import type { ReviewReader } from '../../../review/reader';
import { readLessonHistory } from './lesson-history';
import { readAudit } from './stored-audit';

/** An empty tally for a rubric review, to be given each of its answers. */
export function tallyFor(reader: ReviewReader): StatisticsTally {
  return statisticsTally({
    audit: readAudit(reader.store.db, reader.marks.audit),
    settings: rubricSettingsSchema.parse(reader.settings),
    panel: reader.panel,
    lessons: readLessonHistory(reader.store.db),
    unedited: new Map(
      reader
        .claimEdits()
        .toReversed()
        .map(({ claimId, before }) => [claimId, before]),
    ),
  });
}
