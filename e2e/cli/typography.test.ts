import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { commandEnvironment, runCommand } from '../support/command';
import { scratchFolder } from '../support/engine';
import { typographyFixtures } from '../support/input-files';
import { endpointForTest } from '../support/judged-review';
import { treeModel } from '../support/tree-model';

async function verify(cwd, ...args) {
  const endpoint = await endpointForTest({ reply: treeModel({}) });
  const result = await runCommand(['verify', ...args, '--model', 'm', '--base-url', endpoint.url], { cwd });
  return { ...result, sent: endpoint.requests.map(({ prompt }) => prompt).join('\n') };
}

test.each([
  ['guide.pdf', 'guide.pdf, page 1: text that is struck out'],
  ['guide.docx', 'guide.docx, at “Give 20 mg'],
])('the numbers of %s and of a workbook reach the model unchanged', async (guide, warning) => {
  const [claims, corpus] = ['claims.xlsx', guide].map((name) => join(typographyFixtures, name));
  const { sent, stderr } = await verify(scratchFolder(), claims, '--corpus', corpus);
  const parts = [
    'platelets below 10 × 10⁹/L',
    '1.5¹² before',
    '25-50 µg if the age is ≥ 65',
    'Transfuse below 10 × 10⁹/L',
  ];
  for (const part of [...parts, 'Give 50 µg.', '0.25 mg']) expect(sent).toContain(part);
  expect(sent).not.toMatch(/109|1\.512|656/);
  expect(stderr).toContain(warning);
  expect(stderr).toContain('claims.xlsx, cell A4');
});

test('a document that an earlier version read is still searched, with a warning until it is added again', async () => {
  const cwd = scratchFolder();
  const guide = join(typographyFixtures, 'guide.docx');
  writeFileSync(join(cwd, 'in.jsonl'), '{"claim": "Platelets are transfused."}');
  await verify(cwd, 'in.jsonl', '--corpus', guide, '--review', 'a.review');
  const folder = join(commandEnvironment(cwd).SECOND_OPINION_HOME, 'evidence', 'sources');
  const path = join(
    folder,
    readdirSync(folder).find((name) => name.endsWith('.json')),
  );
  const { typography: _, ...released } = JSON.parse(readFileSync(path, 'utf8'));
  writeFileSync(path, JSON.stringify(released));

  const resumed = await verify(cwd, 'a.review', '--ask-again');
  expect(resumed.stderr).toContain('guide.docx was read by an earlier version');
  expect(resumed.sent).toContain('Transfuse platelets');
  expect((await verify(cwd, 'a.review', '--ask-again', '--corpus', guide)).stderr).not.toContain('earlier version');
});
