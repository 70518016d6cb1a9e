import { execFile } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { expect, onTestFinished } from 'vitest';
import { startFakeEndpoint } from '../support/fake-endpoint';
import { workbookFixtures } from '../support/input-files';
import { scriptedPanel } from '../support/scripted-panel';

export const run = promisify(execFile);

export function foldersIn(folder: string) {
  return {
    SECOND_OPINION_HOME: join(folder, 'data'),
    SECOND_OPINION_REVIEWS: join(folder, 'reviews'),
    SECOND_OPINION_LOCAL_SERVERS: '',
  };
}

/** A whole run needs the workers, SQLite, the workbook reader and writer, and the charts' native renderer. */
export async function expectToJudgeAWorkbook(command: [string, ...string[]], folder: string) {
  const met = (_claim: string, _answer: string, model: string) => model !== 'judge-c';
  const endpoint = await startFakeEndpoint({ reply: scriptedPanel({ met }) });
  onTestFinished(() => endpoint.close());
  const [program, ...leading] = command;
  const args = ['run', join(workbookFixtures, 'clean.xlsx'), '--base-url', endpoint.url, '-o', 'out.xlsx', '--json'];
  const { stdout } = await run(program, [...leading, ...args, '--judge-models', 'judge-a', 'judge-b', 'judge-c'], {
    cwd: folder,
    env: { ...process.env, ...foldersIn(folder) },
  });
  expect(JSON.parse(stdout).models.model_a_answer).toMatchObject({ n: 3, unjudged: 0, unresolved: 0 });
  expect(readFileSync(join(folder, 'out.xlsx'), 'latin1')).toMatch(/^PK/);
}
