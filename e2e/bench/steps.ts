import { execFile } from 'node:child_process';
import { copyFileSync } from 'node:fs';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { commandEnvironment } from '../support/command';
import { scratchFolder } from '../support/engine';
import { startBenchEndpoint } from './endpoint';
import { type Build, builds } from './settings';

export interface StepFigures {
  ms: number;
  /** Processor time of all threads, which a busy machine changes less. */
  cpuMs: number;
  longestWaitMs: number;
  megabytes: number;
}

/** Runs a step on `cases.review` in the folder. `input` is the workbook to import, or the endpoint to ask. */
export async function timeStep(build: Build, step: string, folder: string, input = ''): Promise<StepFigures> {
  const args = [join(__dirname, 'one-step.mjs'), build.library, step, folder, input];
  const { stdout } = await promisify(execFile)(process.execPath, args, { env: commandEnvironment(folder) });
  return JSON.parse(stdout);
}

/**
 * Has each build judge the workbook, so that each is measured on a file of its own format. `copyFor` gives a new
 * folder with a copy of that build's `cases.review`.
 */
export async function judgeWithEachBuild(workbook: string): Promise<{ votes: number; copyFor(build: Build): string }> {
  const folders = new Map(builds.map((build) => [build, scratchFolder()]));
  // This is not timed, so the builds do it side by side, each at an endpoint of its own.
  const [votes = 0] = await Promise.all(
    [...folders].map(async ([build, folder]) => {
      const { url, totals } = await startBenchEndpoint();
      await timeStep(build, 'import', folder, workbook);
      await timeStep(build, 'judge', folder, url);
      return totals.verdicts;
    }),
  );
  return {
    votes,
    copyFor(build) {
      const folder = scratchFolder();
      copyFileSync(join(folders.get(build)!, 'cases.review'), join(folder, 'cases.review'));
      return folder;
    },
  };
}
