import type { Report } from '../../../shared/api/results';
import type { WrittenRows } from '../export/written-rows';
import type { ReviewMethod } from '../review/method';
import type { ReviewReader } from '../review/reader';

export interface Exporter {
  /** By file extension, without the dot. Each writes `path` itself, which the caller then moves into place. */
  formats: Record<string, (reader: ReviewReader, path: string, written?: WrittenRows) => Promise<void>>;
  /** The method's own figures. Without them, a report holds each model's mean score. */
  figures?(reader: ReviewReader): Pick<Report, 'models' | 'analysis' | 'statistics'>;
}

export interface ResultsMethod extends ReviewMethod {
  exporter(): Promise<Exporter>;
}
