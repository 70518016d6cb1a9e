export const MOST_SAMPLES = 16;

/** The name alone marks a sample, so that it stays one in an export that is read again. */
const SAMPLE_COLUMN = /^(.+)_sample\d+_answer$/s;

/** The column that a model under test writes its answers into. `sample` counts from 1. */
export function sampleColumn(id: string, sample: number): string {
  return sample === 1 ? `${id}_answer` : `${id}_sample${sample}_answer`;
}

/** The column of the first sample of the same model. */
export function sampledColumnOf({ name }: { name: string }): string {
  return name.replace(SAMPLE_COLUMN, '$1_answer');
}
