import { execFileSync } from 'node:child_process';
import { join } from 'node:path';
import { fillWithVotes, writeScaledWorkbook } from './scaled-data';

export interface StepFigures {
  ms: number;
  longestWaitMs: number;
  megabytes: number;
}

export function timeStep(step: string, folder: string): StepFigures {
  return JSON.parse(
    execFileSync(process.execPath, [join(__dirname, 'one-step.mjs'), step, folder], { encoding: 'utf8' }),
  );
}

/** Makes a judged `cases.review` of `times` the real workbook in the folder. */
export async function makeScaledReview(
  folder: string,
  times: number,
): Promise<{ imported: StepFigures; votes: number }> {
  await writeScaledWorkbook(join(folder, 'cases.xlsx'), times, folder);
  const imported = timeStep('import', folder);
  return { imported, votes: fillWithVotes(join(folder, 'cases.review')) };
}
