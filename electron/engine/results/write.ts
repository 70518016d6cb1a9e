import { devNull } from 'node:os';
import type { Report } from '../../../shared/api/results';
import { writerFor } from '../../../shared/output-format';
import { explainWriteError } from '../files/files';
import type { ReviewJob } from '../review/method';
import { type ReviewReader, readReview } from '../review/reader';
import type { Exporter, ResultsMethod } from './method';
import { Rehearsal } from './rehearsal';
import { reportOf } from './report';

export interface ExportTarget {
  /** The review. */
  path: string;
  /** The name that the user gave, and the one that the file has until it is whole. */
  output: string;
  partial: string;
}

/** An error loses its code on its way out of a worker, so a full disk is put into words here. */
export async function writeFromReview<T>(
  { path, output }: ExportTarget,
  job: ReviewJob<ResultsMethod>,
  write: (reader: ReviewReader<ResultsMethod>) => Promise<T>,
): Promise<T> {
  try {
    return await readReview(path, write, job);
  } catch (error) {
    throw explainWriteError(error, output);
  }
}

/** Any review can also be copied as it is. */
const offered = (formats: Exporter['formats']): string[] => [...Object.keys(formats), 'review'];

export function formatsJob({ path }: { path: string }, job: ReviewJob<ResultsMethod>): Promise<string[]> {
  return readReview(path, async (reader) => offered((await reader.method.exporter()).formats), job);
}

function takeRehearsal(reader: ReviewReader): Rehearsal | null {
  const { memory = {} } = reader.job;
  const { rehearsal } = memory;
  memory.rehearsal = undefined;
  return rehearsal instanceof Rehearsal && Rehearsal.suits(reader) ? rehearsal : null;
}

async function writeExport(reader: ReviewReader<ResultsMethod>, { output, partial }: ExportTarget): Promise<void> {
  const { formats } = await reader.method.exporter();
  const write = writerFor(output, formats, offered(formats));
  const rehearsal = takeRehearsal(reader);
  rehearsal?.lendTo(reader);
  await write(reader, partial, rehearsal?.rows);
}

export function exportJob(target: ExportTarget, job: ReviewJob<ResultsMethod>): Promise<void> {
  return writeFromReview(target, job, (reader) => writeExport(reader, target));
}

export function exportAndReportJob(target: ExportTarget, job: ReviewJob<ResultsMethod>): Promise<Report> {
  return writeFromReview(target, job, async (reader) => {
    await writeExport(reader, target);
    return reportOf(reader);
  });
}

/** Writes the workbook to nowhere, and leaves its work in this worker for the export that follows. */
export function rehearseJob({ path }: { path: string }, job: ReviewJob<ResultsMethod>): Promise<void> {
  async function rehearse(reader: ReviewReader<ResultsMethod>): Promise<void> {
    if (!Rehearsal.suits(reader) || !job.memory) return;
    const rehearsal = takeRehearsal(reader) ?? new Rehearsal();
    rehearsal.lendTo(reader);
    await (await reader.method.exporter()).formats.xlsx?.(reader, devNull, rehearsal.rows);
    job.memory.rehearsal = rehearsal;
  }
  return readReview(path, rehearse, job);
}
