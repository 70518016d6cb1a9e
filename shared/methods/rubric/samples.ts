import type { PanelMember } from '../../model';

/** The name alone marks a sample, so that it stays one in an export that is read again. */
const SAMPLE_COLUMN = /^(.+)_sample\d+_answer$/s;

/** The columns that a model under test writes its answers into, one for each sample. */
export function sampleColumns({ id, samples = 1 }: PanelMember): string[] {
  return Array.from({ length: samples }, (_, index) =>
    index === 0 ? `${id}_answer` : `${id}_sample${index + 1}_answer`,
  );
}

/** The column of the first sample of the same model. */
export function sampledColumnOf({ name }: { name: string }): string {
  return name.replace(SAMPLE_COLUMN, '$1_answer');
}

/** The name of a later sample's column once its first sample is kept as `first`. */
export function sampleColumnUnder(first: string, column: string): string {
  return first.replace(/_answer$/, () => column.slice(column.lastIndexOf('_sample')));
}
