import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { runCommand } from '../support/command';
import { scratchFolder, startEngine } from '../support/engine';
import { type InputRow, inventedCases, writeRows } from '../support/invented-cases';
import { endpointForTest } from '../support/judged-review';

/** The patient is invented. */
const question = 'Mrs. Ada Quill, phone 617-555-0188, takes 5 mg. Is that safe?';

async function folderWith(rows: InputRow[]) {
  const cwd = scratchFolder();
  await writeRows(join(cwd, 'cases.xlsx'), rows);
  return { cwd, command: (...args: string[]) => runCommand(args, { cwd }) };
}

function namedCases(): InputRow[] {
  const [first, second] = inventedCases(2);
  return [first, { ...second, question, MRN: 4419207 }];
}

test('inspect lists identifiers under the numbers of their cases', async () => {
  const { command } = await folderWith(namedCases());
  const { code, stdout } = await command('inspect', 'cases.xlsx', '--json');
  expect(code).toBe(0);
  expect(JSON.parse(stdout).identifiers).toEqual([
    { row: 2, column: 'question', kind: 'name', text: 'Ada Quill' },
    { row: 2, column: 'question', kind: 'phone', text: '617-555-0188' },
    { row: 2, column: 'MRN', kind: 'record', text: '4419207' },
  ]);
  expect((await command('inspect', 'cases.xlsx')).stdout).toMatch(
    /3 likely patient identifiers.*\n +2 +name +Ada Quill/,
  );
});

test('with one claim a row, inspect lists an identifier once for its case', async () => {
  const rows = ['Why?', question].flatMap((asked) =>
    ['A1', 'A2'].map((level) => ({ question: asked, claim: `Says ${level}.`, level })),
  );
  const { command } = await folderWith(rows);
  const { cases, identifiers } = JSON.parse((await command('inspect', 'cases.xlsx', '--json')).stdout);
  expect(identifiers.map(({ row }) => row)).toEqual([cases[1].row, cases[1].row]);
});

test('a remote run and an audit sheet say what is unmasked, and a locked review refuses both', async () => {
  const { cwd, command } = await folderWith(namedCases());
  const endpoint = await endpointForTest();
  const run = (judge: string, ...flags: string[]) =>
    command('run', 'cases.xlsx', '--judge-models', judge, '--base-url', endpoint.url, ...flags);
  const audit = (name: string) => command('audit', 'cases.review', '--share', '0.5', '-o', name);
  const warning = /3 likely patient identifiers that are not masked.*\n {2}Name: Ada Quill/;

  const near = await run('near');
  expect(near).toMatchObject({ code: 0, stderr: expect.not.stringMatching(warning) });
  expect(near.stderr).toContain('Found 3 likely patient identifiers, not masked.');
  expect(await run('big:cloud')).toMatchObject({ code: 0, stderr: expect.stringMatching(warning) });
  expect(await audit('first.xlsx')).toMatchObject({ code: 0, stderr: expect.stringMatching(warning) });

  const engine = await startEngine();
  const { review } = await engine.call('review.open', { path: join(cwd, 'cases.review') });
  await engine.call('review.setLocalOnly', { review, localOnly: true });
  await engine.call('review.close', { review });
  const sent = endpoint.requests.length;
  for (const refused of [await run('other:cloud'), await audit('second.xlsx')]) {
    expect(refused).toMatchObject({ code: 2, stderr: expect.stringContaining('locked to this computer') });
  }
  expect((await run('other:cloud', '--dry-run')).stderr).toContain('its text is not sent to other:cloud');
  expect((await run('other:cloud', '--batch')).stderr).not.toContain('A batch is stored');
  expect(endpoint.requests).toHaveLength(sent);
  expect(existsSync(join(cwd, 'second.xlsx'))).toBe(false);
}, 120_000);

test('a run that cannot begin still warns of what it has stored', async () => {
  const { command } = await folderWith(namedCases());
  const { code, stderr } = await command('run', 'cases.xlsx', '--judge-models', 'typo');
  expect([code, stderr.match(/Found 3 likely patient identifiers/g)?.length]).toEqual([2, 1]);
});

test('what she chose to keep is still named', async () => {
  const { cwd, command } = await folderWith(namedCases());
  const { url } = await endpointForTest();
  const engine = await startEngine();
  const files = { path: join(cwd, 'cases.xlsx'), output: join(cwd, 'cases.review') };
  const { review } = await engine.call('import.create', { ...files, identifiers: { all: 'keep' } });
  await engine.call('review.close', { review });
  const { stderr } = await command(
    'run',
    'cases.review',
    '--judge-models',
    'big:cloud',
    '--base-url',
    url,
    '--dry-run',
  );
  expect(stderr).toMatch(/3 likely identifiers were kept unmasked by choice\.\n {2}Name: Ada Quill/);
});
