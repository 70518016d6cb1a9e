import { existsSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import ExcelJS from 'exceljs';
import { describe, expect, test } from 'vitest';
import { hasOutsideData, outsideFolder, runCommand, startCommand } from '../support/command';
import { scratchFolder } from '../support/engine';
import { endpointForTest } from '../support/judged-review';
import { writePdf } from '../support/pdf';
import { kidney, kidneyScript, treeModel, treeQuestion } from '../support/tree-model';

const passage = { id: 'p7', text: `${kidney.claim} ${kidney.sound}` };

async function workplace(records: object[], reply = treeModel(kidneyScript)) {
  const cwd = scratchFolder();
  const endpoint = await endpointForTest({ reply });
  writeFileSync(join(cwd, 'in.jsonl'), records.map((record) => JSON.stringify(record)).join('\n'));
  await writePdf(join(cwd, 'guide.pdf'), kidney.pages);
  const args = [
    'verify',
    'in.jsonl',
    '--corpus',
    'guide.pdf',
    '--model',
    'checker',
    '--base-url',
    endpoint.url,
    '--json',
  ];
  return { cwd, endpoint, args };
}

test('builds trees, prints them, and writes one outlined row a node', async () => {
  const { cwd, args } = await workplace([passage]);
  const { code, stdout } = await runCommand([...args, '-o', 'out.xlsx'], { cwd });
  expect(code).toBe(0);
  const [rejected, accepted] = JSON.parse(stdout).claims;
  expect(accepted).toMatchObject({ id: 'p7.2', claim: kidney.sound, verdict: 'accept', children: [] });
  expect(rejected).toMatchObject({ id: 'p7.1', verdict: 'reject', basis: 'library' });
  expect(rejected.evidence[0]).toMatchObject({ document: 'guide.pdf', page: 2, cited: true });
  expect(rejected.children[1].children[1]).toMatchObject({ id: 'p7.1.2.2', claim: kidney.leaf, verdict: 'reject' });

  const book = await new ExcelJS.Workbook().xlsx.readFile(join(cwd, 'out.xlsx'));
  const rows = book.worksheets[0].getRows(2, book.worksheets[0].rowCount - 1);
  expect(rows.map((row) => `${row.outlineLevel} ${row.getCell(2).text} ${row.getCell(4).text}`)).toEqual([
    '0 1 Rejected',
    '1 1.1 Accepted',
    '1 1.2 Rejected',
    '2 1.2.1 Accepted',
    '2 1.2.2 Rejected',
    '0 2 Accepted',
  ]);
});

test('a run that is killed again and again asks nothing that was answered', async () => {
  const model = treeModel(kidneyScript);
  const answered: string[] = [];
  let running: ReturnType<typeof startCommand>;
  let untilKill = 0;
  const { cwd, args } = await workplace([passage], (request) => {
    if (untilKill-- === 0) {
      running.child.kill('SIGKILL');
      return { drop: true };
    }
    const { step, subject } = treeQuestion(request);
    answered.push(`${step} ${subject}`);
    return model(request);
  });
  for (const replies of [1, 3, 3]) {
    untilKill = replies;
    running = startCommand([...args, '--concurrency', '1'], { cwd });
    expect((await running.result).stdout).toBe('');
  }
  const { code, stdout } = await runCommand(args, { cwd });
  expect(code).toBe(0);
  expect(JSON.parse(stdout).claims.map(({ verdict }) => verdict)).toEqual(['reject', 'accept']);
  expect([answered.length, new Set(answered).size]).toEqual([9, 9]);
});

test('gives figures by domain, counts what is unaligned or unresolved, and exits with 3', async () => {
  const model = treeModel(kidneyScript);
  const claims = [
    { claim: 'Dapagliflozin lowers glucose more when kidneys fail', label: false },
    { claim: 'Insulin causes weight gain.', label: true },
  ];
  const { cwd, args } = await workplace(
    [
      { ...passage, domain: 'Renal', claims },
      { id: 1, claim: kidney.sound, label: true, domain: 'Drugs' },
      { id: 2, claim: 'Unknown to the library.', label: true, domain: 'Drugs' },
      { id: 3, claim: 'Never answered.', label: false, domain: 'Drugs' },
    ],
    (request) => (treeQuestion(request).subject === 'Never answered.' ? 'Hmm.' : model(request)),
  );
  const { code, stdout, stderr } = await runCommand([...args, '--max-retries', '0'], { cwd });
  expect([code, stderr]).toEqual([3, expect.stringContaining('1 claim unresolved')]);
  const { claims: found, figures } = JSON.parse(stdout);
  expect(found.at(-1)).toMatchObject({ id: 3, verdict: 'unresolved' });
  expect(figures.overall.reviewed).toMatchObject({
    claims: { accept: 2, reject: 1, unsubstantiated: 1, unresolved: 1 },
    // One passage, with precision 1/2 and recall 1/100.
    safeF1AtK: expect.closeTo(1 / 51, 12),
    gold: {
      labels: 5,
      unalignedGold: 1,
      unalignedClaims: 1,
      unresolved: 1,
      accuracy: 2 / 5,
      accuracyOfJudged: 2 / 3,
      labelF1AtK: 2 / 3,
      confusion: {
        accept: { accept: 1, reject: 0, unsubstantiated: 1, unresolved: 0, unaligned: 1 },
        reject: { accept: 0, reject: 1, unsubstantiated: 0, unresolved: 1, unaligned: 0 },
      },
    },
  });
  expect(figures.domains.map(({ domain, reviewed }) => [domain, reviewed.gold.accuracy])).toEqual([
    ['Renal', 1 / 2],
    ['Drugs', 1 / 3],
  ]);
});

test('a finished review, named as the input, keeps its library and asks nothing', async () => {
  const { cwd, args, endpoint } = await workplace([passage]);
  const first = await runCommand(args, { cwd });
  const again = await runCommand(['verify', 'in.review', ...args.slice(4), '-o', 'out.json'], { cwd });
  expect([again.code, again.stdout, endpoint.requests.length]).toEqual([0, first.stdout, 9]);
  expect(JSON.parse(readFileSync(join(cwd, 'out.json'), 'utf8')).claims).toEqual(JSON.parse(first.stdout).claims);
});

test('a refused key stops the run with 1, writes no output, and leaves every claim unresolved', async () => {
  const refusal = { status: 401, body: { error: { message: 'Incorrect API key provided.' } } };
  const { cwd, args } = await workplace([{ id: 4, claim: kidney.sound }], () => refusal);
  const { code, stdout } = await runCommand([...args, '-o', 'out.xlsx'], { cwd });
  expect([code, existsSync(join(cwd, 'out.xlsx'))]).toEqual([1, false]);
  expect(JSON.parse(stdout).claims).toMatchObject([{ id: 4, verdict: 'unresolved' }]);
});

test('--dry-run calls no model and makes no review', async () => {
  const { cwd, args, endpoint } = await workplace([passage]);
  const { code, stdout } = await runCommand([...args, '--dry-run'], { cwd });
  expect([code, JSON.parse(stdout).requests > 1, endpoint.requests, existsSync(join(cwd, 'in.review'))]).toEqual([
    0,
    true,
    [],
    false,
  ]);
});

test.each([
  [['--corpus', 'scan.pdf', '--model', 'm'], /scan.pdf is a scanned PDF/],
  [['--corpus', 'nowhere', '--model', 'm'], /nowhere/],
  [['--corpus', 'guide.pdf'], /--model ID/],
  [['--retrieve-only'], /--corpus PATH/],
  [['--model', 'm', '-o', 'out.docx'], /\.xlsx, \.csv, \.json, \.review/],
])('%j is refused before any model is called', async (flags, message) => {
  const { cwd, endpoint } = await workplace([passage]);
  await writePdf(join(cwd, 'scan.pdf'), ['']);
  const { code, stderr } = await runCommand(['verify', 'in.jsonl', '--base-url', endpoint.url, ...flags], { cwd });
  expect([code, stderr, endpoint.requests]).toEqual([2, expect.stringMatching(message), []]);
});

test('a text in which the model finds no claim does not drop out in silence', async () => {
  const { cwd, args } = await workplace([passage], () => JSON.stringify({ claims: [] }));
  const { stdout, stderr } = await runCommand(args, { cwd });
  const warning = expect.stringContaining('found no claim in 1 text');
  expect([JSON.parse(stdout), stderr]).toMatchObject([{ claims: [], warnings: [warning] }, warning]);
});

describe.skipIf(!hasOutsideData)('on SciFact (skipped where its files are absent)', () => {
  test('--retrieve-only beats plain BM25, which finds 187 of the 209 gold abstracts', async () => {
    const cwd = scratchFolder();
    const [claims, corpus] = ['claims_dev.jsonl', 'corpus.jsonl'].map((name) =>
      join(outsideFolder, 'data', 'scifact', name),
    );
    const args = ['verify', claims, '--corpus', corpus, '--retrieve-only', '--top-k', '5', '--json'];
    const { code, stdout } = await runCommand(args, { cwd });
    const found = new Map(
      JSON.parse(stdout).claims.map(({ id, evidence }) => [id, new Set(evidence.map(({ document }) => document))]),
    );
    const gold = readFileSync(claims, 'utf8')
      .trim()
      .split('\n')
      .map((line) => JSON.parse(line));
    const hits = gold.flatMap(({ id, evidence }) =>
      Object.keys(evidence).filter((document) => found.get(id).has(Number(document))),
    );
    expect([code, found.size, new Set([...found.values()].map(({ size }) => size))]).toEqual([0, 300, new Set([5])]);
    expect(hits.length).toBeGreaterThan(187);
    expect(readdirSync(cwd)).toEqual(['.app']);
  });
});
