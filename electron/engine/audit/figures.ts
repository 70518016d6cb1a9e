import { rubricSettingsSchema } from '../../../shared/rubric/model';
import { type StatisticsTally, statisticsTally } from '../../../shared/statistics/tally';
import type { ReviewReader } from '../review/reader';
import { readAudit } from './stored-audit';

/** An empty tally for a rubric review, to be given each of its answers. */
export function tallyFor(reader: ReviewReader): StatisticsTally {
  return statisticsTally({
    audit: readAudit(reader.store.db, reader.marks.audit),
    settings: rubricSettingsSchema.parse(reader.settings),
    panel: reader.panel,
  });
}
