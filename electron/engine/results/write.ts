import type { AnalysisSettings } from '../../../shared/analysis/settings';
import type { AnalysisPart, Report } from '../../../shared/api/results';
import { UserError } from '../../../shared/errors';
import { exportMessages } from '../../../shared/messages/export';
import { writerFor } from '../../../shared/output-format';
import type { Text } from '../../../shared/text';
import { explainWriteError } from '../app/files';
import type { JobContext } from '../jobs/contract';
import type { Exporter } from '../methods/method';
import { type ReviewReader, readReview } from '../review/reader';
import { reportOf } from './report';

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

/** Any review can also be copied as it is. */
const offered = (formats: Exporter['formats']): string[] => [...Object.keys(formats), 'review'];

export function formatsJob({ path }: { path: string }): Promise<string[]> {
  return readReview(path, async (reader) => offered((await reader.method.exporter()).formats));
}

async function writeExport(reader: ReviewReader, { output, partial }: Target): Promise<void> {
  const { formats } = await reader.method.exporter();
  const write = writerFor(output, formats, offered(formats));
  await write(reader, partial);
}

export function exportJob(target: Target, job: JobContext): Promise<void> {
  return writing(target, job, (reader) => writeExport(reader, target));
}

export function exportAndReportJob(target: Target, job: JobContext): Promise<Report> {
  return writing(target, job, async (reader) => {
    await writeExport(reader, target);
    return reportOf(reader);
  });
}

/** Loads what a workbook is written with, so that the export itself need not. */
export async function warmUpJob(): Promise<void> {
  await import('../export/workbook');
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
