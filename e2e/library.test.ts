import { execFile } from 'node:child_process';
import { existsSync, mkdirSync, readFileSync, symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { expect, test } from 'vitest';
import { commandEnvironment, runCommand } from './support/command';
import { scratchFolder } from './support/engine';
import { inventedCases, writeRows } from './support/invented-cases';
import { endpointForTest } from './support/judged-review';

const root = join(__dirname, '..');

test("the manual's examples run against the built package", async () => {
  const cwd = scratchFolder();
  mkdirSync(join(cwd, 'node_modules'));
  symlinkSync(root, join(cwd, 'node_modules', 'second-opinion'), 'junction');
  const examples = [...readFileSync(join(root, 'docs', 'library.md'), 'utf8').matchAll(/```js\r?\n([\s\S]*?)```/g)];
  const program = ["import { createEngine } from 'second-opinion';", ...examples.map(([, code]) => code)];
  writeFileSync(join(cwd, 'example.mjs'), program.join('\n'));

  const workbook = await writeRows(join(cwd, 'cases.xlsx'), inventedCases(1));
  const { url } = await endpointForTest();
  const env = { ...commandEnvironment(cwd), NO_COLOR: '1', FORCE_COLOR: '0' };
  const { stdout } = await promisify(execFile)(process.execPath, ['example.mjs', workbook, url], { cwd, env });
  expect(stdout.trim().split('\n')).toEqual(['one_answer 0.8182', 'two_answer 0.7273', '0.5 0.875']);
  expect(existsSync(join(cwd, 'example.xlsx'))).toBe(true);
  const report = await runCommand(['report', 'example.review', '--json'], { cwd });
  expect(JSON.parse(report.stdout).models.one_answer).toMatchObject({ score: 0.2222, overridden: 1 });
});
