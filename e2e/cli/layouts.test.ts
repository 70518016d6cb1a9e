import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { oneJudgeAt, runCommand } from '../support/command';
import { scratchFolder } from '../support/engine';
import { endpointForTest } from '../support/judged-review';

// The table and its labels are model-written.
const table =
  'Vignette,Bot,Said,Point,Matters,Sato\nQ,x,One,a,high,ok\nQ,x,One,b,low,missed\nQ,y,Two,a,high,missed\nQ,y,Two,b,low,ok\n';
const flags = [
  ...['--question-col', 'Vignette', '--model-col', 'Bot', '--answer-columns', 'Said', '--claim-col', 'Point'],
  ...[
    '--level-col',
    'Matters',
    '--label-columns',
    'Sato',
    '--levels',
    'high=A1',
    'low=A2',
    '--labels',
    'ok=met',
    'missed=Not met',
  ],
];

function folder() {
  const cwd = scratchFolder();
  writeFileSync(join(cwd, 'ward.csv'), table);
  return (command: string, ...more: string[]) => runCommand([command, 'ward.csv', ...flags, ...more], { cwd });
}

test('flags map a long table, and inspect says how each value was read', async () => {
  const command = folder();
  const { code, stdout } = await command('inspect');
  expect(code).toBe(0);
  expect(stdout).toMatch(/high = A1, low = A2.*x, y \(from Bot\).*Sato.*ok = Met \(2\), missed = Not met \(2\)/s);
  const wrong = await command('inspect', '--labels', 'ok=good');
  expect([wrong.code, wrong.stderr]).toEqual([2, expect.stringContaining('VALUE=met')]);
});

test('report scores by the labels, and run has models judge beside them, twice over', async () => {
  const command = folder();
  const scores = { x: { score: 0.625 }, y: { score: 0.375 } };
  expect(JSON.parse((await command('report', '--json')).stdout).models).toMatchObject(scores);
  const endpoint = await endpointForTest();
  const judging = oneJudgeAt(endpoint.url);
  for (const _ of [1, 2]) {
    const { code, stdout, stderr } = await command('run', ...judging, '--json', '-o', 'out.xlsx');
    expect(code, stderr).toBe(0);
    expect(JSON.parse(stdout).models).toMatchObject(scores);
    expect(endpoint.requests).toHaveLength(2);
  }
});

test('a command adds the flag that mends a missing column', async () => {
  const cwd = scratchFolder();
  writeFileSync(join(cwd, 'ward.csv'), table);
  expect((await runCommand(['inspect', 'ward.csv'], { cwd })).stderr).toContain('add --question-col NAME');
});
