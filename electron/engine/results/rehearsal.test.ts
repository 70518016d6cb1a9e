import { join } from 'node:path';
import { buffer } from 'node:stream/consumers';
import { promisify } from 'node:util';
import { crc32 } from 'node:zlib';
import ExcelJS from 'exceljs';
import { expect, test, vi } from 'vitest';
import yauzl from 'yauzl';
import { job } from '../../../e2e/support/engine';
import { holdsClaim, inventedCases } from '../../../e2e/support/invented-cases';
import { importedReview } from '../../../e2e/support/judged-review';
import { scriptedPanel } from '../../../e2e/support/scripted-panel';
import { Sheet } from '../export/sheet';
import { exportJob, rehearseJob } from './write';

const reply = scriptedPanel({
  met: (claim, answer, model) => holdsClaim(claim, answer) !== (model === 'b' && claim.includes('2 of')),
  passages: (answer) => (answer.includes('two') ? ['Opening of two.'] : []),
  grade: () => 'S3',
  answer: () => 'Point 1 of case 2.',
});

/** Every cell with its look, but for the time of the export. */
async function cellsOf(path) {
  const { worksheets } = await new ExcelJS.Workbook().xlsx.readFile(path);
  return worksheets.flatMap((sheet) =>
    sheet
      .getRows(1, sheet.rowCount)
      .filter((row) => row.getCell(1).value !== 'exported')
      .map((row) => {
        const cells = sheet.columns.map((_, at) => row.getCell(at + 1));
        return JSON.stringify([sheet.name, row.number, row.height, cells.map(({ value, style }) => [value, style])]);
      }),
  );
}

/** ExcelJS reads an archive without looking at its checksums, and Excel does not. */
async function checkArchive(path) {
  const zip = await promisify(yauzl.open)(path, { autoClose: false });
  const entries = [];
  await new Promise((resolve) => zip.on('entry', (entry) => entries.push(entry)).on('end', resolve));
  for (const entry of entries) {
    const bytes = await buffer(await promisify(zip.openReadStream.bind(zip))(entry));
    expect([crc32(bytes), bytes.length], entry.fileName).toEqual([entry.crc32, entry.uncompressedSize]);
  }
  zip.close();
}

async function study(rows = inventedCases(4)) {
  const parts = await importedReview(rows, { reply });
  const { engine, path, review } = parts;
  async function exported(name, memory) {
    const output = join(engine.folder, name);
    await exportJob({ path, output, partial: output }, { ...job, memory });
    await checkArchive(output);
    return cellsOf(output);
  }
  return {
    ...parts,
    call: (name, input = {}) => engine.call(name, { review, ...input }),
    /** Rehearses, makes the change, and gives the export once it is known to equal one made from nothing. */
    async exportAfter(change) {
      const memory = {};
      await rehearseJob({ path }, { ...job, memory });
      await change();
      const cells = await exported('rehearsed.xlsx', memory);
      expect(cells).toEqual(await exported('plain.xlsx', {}));
      return cells;
    },
  };
}

test('a rehearsed workbook equals one made from nothing, whatever changed in between', async () => {
  const { call, run, load, view, exportAfter } = await study();
  const firstItem = async (answerId) => ({ answerId, claimId: (await view(answerId)).items[0].claim.id });
  const one = { roles: { judge: ['a'] }, concurrency: 1 };
  const changes = [
    () => run({ ...one, tokenBudget: 9000 }),
    () => run(one),
    () => run({ tokenBudget: 20_000, concurrency: 1 }),
    () => run(),
    () => run({ findIrrelevant: true, tokenBudget: 9000, concurrency: 1 }),
    () => run({ findIrrelevant: true }),
    async () => call('review.decide', { ...(await firstItem(3)), value: 'not_met', comment: 'Seen' }),
    () => call('team.rename', { from: 'Reviewer A', to: 'Reviewer B' }),
    async () => call('review.editClaim', { ...(await firstItem(1)), level: 'S4' }),
    () => call('review.setSettings', { settings: { points: { A1: 9 } } }),
    () => run({ roles: { candidate: ['d'] }, tokenBudget: 2000, concurrency: 1 }),
    () => run({ roles: { candidate: ['d'] } }),
    () => load(inventedCases(4).with(1, { ...inventedCases(4)[1], category: 'G4', one_answer: 'Another.' })),
  ];
  const seen = new Set();
  for (const change of changes) seen.add(String(await exportAfter(change)));
  expect(seen.size).toBe(changes.length);
}, 120_000);

test('a text that is too long for its cell keeps its own number', async () => {
  const rows = inventedCases(3).map((row, at) => ({ ...row, two_answer: at === 0 ? 'Short.' : 'x'.repeat(40_000) }));
  const { load, exportAfter } = await study(rows);
  const cells = await exportAfter(() => load(rows.with(0, { ...rows[0], two_answer: 'y'.repeat(40_000) })));
  expect(cells.filter((row) => row.includes('Long text sheet, text 2]'))).toHaveLength(2);
});

test('the export writes anew only the cases that have had votes since', async () => {
  const { run, exportAfter } = await study();
  const options = { roles: { judge: ['a'] }, concurrency: 1 };
  await run({ ...options, tokenBudget: 9000 });
  const prepare = vi.spyOn(Sheet.prototype, 'prepare');
  let voted = 0;
  await exportAfter(async () => {
    voted = (await run(options)).requests;
    prepare.mockClear();
  });
  const [casesWithNewVotes, sheets] = [Math.ceil(voted / 2), 3];
  expect(casesWithNewVotes).toBeGreaterThan(0);
  expect(casesWithNewVotes).toBeLessThan(4);
  expect(prepare).toHaveBeenCalledTimes(casesWithNewVotes * sheets);
});
