import { join } from 'node:path';
import ExcelJS from 'exceljs';
import { expect, test } from 'vitest';
import { inputFile, typographyFixtures } from '../../../e2e/support/input-files';
import { bareCell } from './sheet';
import { readTable } from './table';

test.each(['claims.xlsx', 'claims.ods'])('%s from LibreOffice reads as it is shown', async (name) => {
  const { rows, notices } = await readTable(join(typographyFixtures, name));
  expect(rows.map(({ cells }) => cells[0])).toEqual([
    'Transfuse below 10 × 10⁹/L if PaCO₂ is normal.',
    'Give 50 µg.',
    'Give 20 mg.',
    '≥ 65',
    '0.25 mg',
    '7% a year',
  ]);
  expect(notices.map(({ text }) => text.en)).toEqual([
    expect.stringContaining(`${name}, cell A4: text that is struck`),
  ]);
});

test('an .xls keeps its units, and warns that its powers and signs cannot be read', async () => {
  const { rows, notices } = await readTable(join(typographyFixtures, 'claims.xls'));
  expect(rows.slice(-2).map(({ cells }) => cells[0])).toEqual(['0.25 mg', '7% a year']);
  expect(notices.map(({ code }) => code)).toEqual(['typography.olderWorkbook']);
});

async function oneCell(value, style) {
  const book = new ExcelJS.Workbook();
  Object.assign(book.addWorksheet('a').getCell('A1'), { value, style });
  const path = inputFile('a.xlsx', new Uint8Array(await book.xlsx.writeBuffer()));
  const { rows, notices } = await readTable(path, { header: false });
  return { row: rows[0], read: [rows[0].cells[0], ...notices.map(({ code }) => code.split('.')[1])] };
}

test.each([
  [5, '0" mg"', '5 mg'],
  [0.125, '0.0\\ \\m\\g', '0.125 mg'],
  [5, 'General" ×10⁹/L"', '5 ×10⁹/L'],
  [5, '"≥"0', '≥5'],
  [5, '0"%"', '5%'],
  [-5, '0" kg";\\-0" kg"', '-5 kg'],
  [-5, '0" kg"', '-5 kg'],
  [5000, '0.0," g"', '5 g'],
  [5, '0.0 mg', '5 mg'],
  ['5-10', '@" mg"', '5-10 mg'],
  [-1234.5, '#,##0.00_);[Red](#,##0.00)', -1234.5],
  [0.5, '# ?/?', 0.5],
  [5, '0.00E+00', 5],
])('%j in the format %s reads as %j', async (value, numFmt, shown) => {
  expect((await oneCell(value, { numFmt })).read).toEqual([shown]);
});

test.each([
  [500, { numFmt: '[<1000]0" mg";0.0," g"' }, [500, 'numberFormat']],
  [510, { numFmt: '0"-"00' }, [510, 'numberFormat']],
  ['Give 5 mg', { font: { strike: true } }, ['Give 5 mg', 'struckKept']],
  ['9', { font: { vertAlign: 'superscript' } }, ['⁹']],
  ['5 \uf06dg', {}, ['5 µg', 'symbol']],
  [{ richText: [{ text: 'm' }, { text: 'g', font: { name: 'Arial' } }] }, { font: { name: 'Symbol' } }, ['µg']],
])('%j with the style %j reads as %j', async (value, style, read) => {
  expect((await oneCell(value, style)).read).toEqual(read);
});

test('a number with a unit can still be used as points', async () => {
  expect(bareCell((await oneCell(3, { numFmt: '0"分"' })).row, 0)).toBe(3);
});
