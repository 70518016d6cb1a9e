import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import * as XLSX from '@e965/xlsx';
import ExcelJS from 'exceljs';
import fc from 'fast-check';
import { strFromU8, unzipSync } from 'fflate';
import { afterAll, expect, test } from 'vitest';
import { CELL_LIMIT, cellSafeJson, escapeCellText, fitsCell, splitForCells } from './cell-text';
import { writeCsv } from './csv';
import { LONG_TEXT_MARK } from './long-text';
import { writeWorkbook } from './workbook';

const folder = mkdtempSync(join(tmpdir(), 'workbook-'));
const path = join(folder, 'out.xlsx');
afterAll(() => rmSync(folder, { recursive: true }));

function read() {
  const book = XLSX.read(readFileSync(path));
  return Object.fromEntries(
    book.SheetNames.map((name) => [name, XLSX.utils.sheet_to_json(book.Sheets[name], { header: 1 })]),
  );
}
const sheetXml = () => strFromU8(unzipSync(readFileSync(path))['xl/worksheets/sheet1.xml']);

test('text stays text, whatever it holds', async () => {
  const texts = [
    '=SUM(A1)',
    '  spaced ',
    'a\u0000b\u001bc\u007f',
    '_x000D_',
    '&amp; <b>',
    '肺癌 🫁\nnext',
    '007',
    'a\rb',
  ];
  await writeWorkbook(path, [{ name: 'T', columns: [{ header: 'text' }], rows: texts.map((text) => [text]) }]);
  expect(read().T.slice(1).flat()).toEqual(texts);
  expect(sheetXml()).not.toMatch(/<f>|\r/);
});

test('escapes can be undone, and JSON needs none', () => {
  const pieces = fc.constantFrom('_', 'x', '000D', '_x005F', '\u0001', '\ud83e', '\udec1', 'a', '\\');
  fc.assert(
    fc.property(fc.string({ unit: pieces }), (text) => {
      const undone = escapeCellText(text).replace(/_x([0-9A-F]{4})_/gi, (_, code) =>
        String.fromCharCode(Number.parseInt(code, 16)),
      );
      expect(undone).toBe(text);
      const json = cellSafeJson(JSON.stringify(text));
      expect([JSON.parse(json), escapeCellText(json)]).toEqual([text, json]);
    }),
    { seed: 1, numRuns: 2000 },
  );
});

test('a text past the limit is cut, says so, and is kept whole', async () => {
  const long = `a${'🫁'.repeat(30_000)}${'\u0001'.repeat(9000)}`;
  expect(splitForCells(long).every(fitsCell)).toBe(true);
  await writeWorkbook(path, [{ name: 'T', columns: [{ header: 'text' }], rows: [[long]] }]);
  const sheets = read();
  expect(sheets.T[1][0].length).toBeLessThanOrEqual(CELL_LIMIT);
  expect(LONG_TEXT_MARK.exec(sheets.T[1][0])?.[1]).toBe('1');
  expect(
    sheets['Long text']
      .slice(1)
      .map((row) => row[2])
      .join(''),
  ).toBe(long);
});

test('every cell keeps its own value and fill, through repeats and over several megabytes', async () => {
  const cell = fc.constantFrom('肺'.repeat(9000), '🫁 <b>', '1', 1, true, null);
  const row = fc.record({ cells: fc.tuple(cell, cell), tone: fc.constantFrom(undefined, 'good') });
  const rows = fc.sample(row, { seed: 1, numRuns: 600 }).map((one, at) => ({ ...one, cells: [at, ...one.cells] }));
  await writeWorkbook(path, [{ name: 'T', columns: ['n', 'a', 'b'].map((header) => ({ header })), rows }]);
  expect(Buffer.byteLength(sheetXml())).toBeGreaterThan(3 * 2 ** 20);
  const written = read().T.slice(1);
  expect(written.map(([n, a = null, b = null]) => [n, a, b])).toEqual(rows.map(({ cells }) => cells));
  const sheet = (await new ExcelJS.Workbook().xlsx.readFile(path)).getWorksheet('T');
  expect(rows.map((_, at) => sheet.getCell(at + 2, 2).fill?.pattern === 'solid')).toEqual(
    rows.map(({ tone }) => tone === 'good'),
  );
});

test('a full sheet goes on in another, under the same header', async () => {
  await writeWorkbook(path, [{ name: 'Votes', columns: [{ header: 'n' }], rows: [[1], [2], [3]] }], { rowLimit: 3 });
  expect(read()).toEqual({ Votes: [['n'], [1], [2]], 'Votes (2)': [['n'], [3]] });
});

test('numbers, times, fills, outlines, drop-downs and the frozen, filtered header are written', async () => {
  const at = new Date('2026-03-04T05:06:07Z');
  const columns = [
    { header: 'score', format: '0.00' },
    { header: 'time' },
    { header: 'decision', choices: ['Met', 'Not Met'] },
  ];
  await writeWorkbook(path, [
    { name: 'a/b', outlined: true, columns, rows: [{ cells: [0.5, at], tones: { decision: 'changed' }, outline: 2 }] },
  ]);
  const sheet = (await new ExcelJS.Workbook().xlsx.readFile(path)).getWorksheet('a b');
  expect(sheet.getCell('A2')).toMatchObject({ value: 0.5, numFmt: '0.00' });
  expect(sheet.getCell('B2').value).toEqual(at);
  expect(sheet.getCell('C2')).toMatchObject({
    fill: { pattern: 'solid' },
    dataValidation: { formulae: ['"Met,Not Met"'] },
  });
  expect(sheet.getRow(2).outlineLevel).toBe(2);
  expect(sheet).toMatchObject({ autoFilter: 'A1:C2', views: [{ state: 'frozen', ySplit: 1 }] });
  expect(sheetXml()).not.toContain('collapsed');
});

test('rows are taken only as the file takes them, and a failing file ends the export', async () => {
  let taken = 0;
  function* rows() {
    for (; taken < 5000; taken++) yield ['x'.repeat(20_000)];
  }
  const table = { name: 'T', columns: [{ header: 'text' }], rows: rows() };
  await expect(writeWorkbook(join(folder, 'missing', 'out.xlsx'), [table])).rejects.toMatchObject({ code: 'ENOENT' });
  expect(taken).toBeLessThan(5000);
});

test('a CSV file has a byte order mark, and keeps formulas as text and numbers as numbers', async () => {
  const file = join(folder, 'out.csv');
  await writeCsv(file, {
    columns: [{ header: 'a' }, { header: 'b' }],
    rows: [
      ['=1+1\nx', -4],
      ['肺;癌', null],
    ],
  });
  expect(readFileSync(file, 'utf8')).toBe('\ufeffa,b\r\n"\'=1+1\nx",-4\r\n"肺;癌",\r\n');
});
