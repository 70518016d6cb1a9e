import type { AnalysisSettings } from '../../../shared/analysis/settings';
import type { AnalysisPart } from '../../../shared/api/results';
import { UserError } from '../../../shared/errors';
import { exportMessages } from '../../../shared/messages/export';
import type { Text } from '../../../shared/text';
import { explainWriteError } from '../app/files';
import type { JobContext } from '../jobs/contract';
import { type ReviewReader, readReview } from '../review/reader';

interface Target {
  /** The review. */
  path: string;
  /** The name that the user gave, and the one that the file has until it is whole. */
  output: string;
  partial: string;
}

/** An error loses its code on its way out of a worker, so a full disk is put into words here. */
async function writing<T>(
  { path, output }: Target,
  job: JobContext,
  write: (reader: ReviewReader) => Promise<T>,
): Promise<T> {
  try {
    return await readReview(path, write, job);
  } catch (error) {
    throw explainWriteError(error, output);
  }
}

export function formatsJob({ path }: { path: string }): Promise<string[]> {
  return readReview(path, async (reader) => [...Object.keys((await reader.method.exporter()).formats), 'review']);
}

export function exportJob(target: Target & { format: string }, job: JobContext): Promise<void> {
  return writing(target, job, async (reader) => {
    const { formats } = await reader.method.exporter();
    const write = Object.hasOwn(formats, target.format) ? formats[target.format] : undefined;
    const known = [...Object.keys(formats), 'review'].map((format) => `.${format}`).join(', ');
    if (!write) throw new UserError(exportMessages.unknownFormat(target.output, known));
    await write(reader, target.partial);
  });
}

export function analyseJob(
  target: Target & { part: AnalysisPart; settings: AnalysisSettings },
  job: JobContext,
): Promise<Text[]> {
  return writing(target, job, async (reader) => {
    if (reader.method.id !== 'rubric') throw new UserError(exportMessages.rubricOnly);
    const { writeAnalysisFile } = await import('../methods/rubric/export/analysis-files');
    return writeAnalysisFile(reader, target.partial, target.part, target.settings);
  });
}
