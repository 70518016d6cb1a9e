import { readFileSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { CFB } from '@e965/xlsx';
import fc from 'fast-check';
import { strToU8, unzipSync, zipSync } from 'fflate';
import { expect, test } from 'vitest';
import { inputFile, workbookFixtures } from '../../../e2e/support/input-files';
import { UserError } from '../../../shared/errors';
import { writeWorkbook } from '../export/workbook';
import { builtInFormat, numberCell } from './numbers';
import { readTable } from './table';

const clean = readFileSync(join(workbookFixtures, 'clean.xlsx'));
const SHEET = 'xl/worksheets/sheet1.xml';

function withParts(parts: Record<string, string | Uint8Array>): Buffer {
  const encoded = Object.entries(parts).map(([name, part]) => [name, typeof part === 'string' ? strToU8(part) : part]);
  return Buffer.from(zipSync({ ...unzipSync(clean), ...Object.fromEntries(encoded) }));
}

function oneRow(cells: string, strings = ''): string {
  const sheet = `<worksheet><sheetData><row>${cells}</row></sheetData></worksheet>`;
  return inputFile('a.xlsx', withParts({ [SHEET]: sheet, 'xl/sharedStrings.xml': `<sst>${strings}</sst>` }));
}

test('reads emoji references, escapes, furigana, empty strings and cells with no address', async () => {
  const strings =
    '<si/><si><t>肺癌</t><rPh><t>ハイガン</t></rPh></si><si><r><t>a_x000D_\n</t></r><r><t>_x005F_x0041_</t></r></si>';
  const cells = `<c t="s"><v>1</v></c><c t="s"><v>2</v></c><c t="inlineStr"><is><t>&#128512;&amp;lt;<![CDATA[<b>]]></t></is></c>
    <c t="b"><v>0</v></c><c t="e"><v>#NAME?</v></c><c><v>1.5</v></c>`;
  const table = await readTable(oneRow(cells, strings), { header: false });
  expect(table.rows[0].cells).toEqual(['肺癌', 'a\n_x0041_', '😀&lt;<b>', false, '', 1.5]);
  expect(table.notices).toMatchObject([{ place: 'E1' }]);
});

test.each([
  [45366.5, 'm/d/yy h:mm', '2024-03-15 12:00:00'],
  [45366, builtInFormat(31), '2024-03-15'],
  [0.25, 'h:mm', '06:00:00'],
  [1.5, '[h]:mm', '36:00:00'],
  [0.07, '0%', '7%'],
  [7, '000', '007'],
  [5, '0.0 "days"', 5],
  [5, '[Red]0.00E+00', 5],
])('%d in the format %s reads as %j', (value, format, cell) => {
  expect(numberCell(value, format, false)).toBe(cell);
});

test('gives back any text that the exporter wrote', async () => {
  const unit = fc.oneof(
    fc.constantFrom('_x0041_', '\x01', '&', '<', '\n', ' ', '😀', '='),
    fc.string({ unit: 'binary', maxLength: 1 }),
  );
  const texts = fc
    .sample(fc.string({ unit }), { seed: 2, numRuns: 300 })
    .map((text) => `x${text.replaceAll('\r', '')}`);
  const path = inputFile('a.xlsx', '');
  await writeWorkbook(path, [{ name: 'a', columns: [{ header: 'text' }], rows: texts.map((text) => [text]) }]);
  expect((await readTable(path)).rows.map((row) => row.cells[0])).toEqual(texts);
});

test('reads a download that a web server has added to', async () => {
  const added = Buffer.concat([clean, Buffer.from('\r\n<html></html>')]);
  expect((await readTable(inputFile('a.xlsx', added))).rows).toEqual(
    (await readTable(inputFile('b.xlsx', clean))).rows,
  );
});

function encrypted(): Uint8Array {
  const file = CFB.utils.cfb_new();
  CFB.utils.cfb_add(file, 'EncryptionInfo', Buffer.alloc(200, 4));
  CFB.utils.cfb_add(file, 'EncryptedPackage', Buffer.alloc(5000, 7));
  return CFB.write(file, { type: 'buffer' });
}

function understated(): Buffer {
  const bytes = withParts({ [SHEET]: `<worksheet>${' '.repeat(2e6)}</worksheet>` });
  bytes.writeUInt32LE(1000, bytes.lastIndexOf(SHEET) - 46 + 24);
  return bytes;
}

function wrongChecksum(): Buffer {
  const bytes = withParts({});
  bytes[bytes.lastIndexOf(SHEET) - 46 + 16] ^= 1;
  return bytes;
}

test.each<[string, () => string | Uint8Array, RegExp]>([
  ['an empty file', () => '', /is empty/],
  ['a few words', () => 'not a workbook', /not a workbook or a text file/],
  ['a web page', () => '<!DOCTYPE html><p>Sign in, please</p>', /not a workbook/],
  ['a PDF', () => '%PDF-1.7\n1,2', /not a workbook/],
  ['another archive', () => zipSync({ 'word/document.xml': strToU8('<a/>') }), /not a workbook/],
  ['half a download', () => clean.subarray(0, 3000), /damaged/],
  ['a sheet that stops early', () => withParts({ [SHEET]: '<worksheet><sheetData><row>' }), /damaged/],
  ['an entity of its own', () => withParts({ [SHEET]: '<!DOCTYPE a [<!ENTITY b "c">]><a>&b;</a>' }), /damaged/],
  ['a checksum that does not match', wrongChecksum, /damaged/],
  ['a password', encrypted, /password/],
  ['a zip bomb', () => withParts({ [SHEET]: new Uint8Array(70 * 2 ** 20) }), /zip bomb/],
  ['a size that is understated', understated, /zip bomb/],
])('refuses %s by its cause', async (_, content, message) => {
  await expect(readTable(inputFile('a.xlsx', content()))).rejects.toThrow(message);
});

test('refuses a missing file, a folder and a cell past the last column', async () => {
  const folder = dirname(inputFile('a.xlsx', ''));
  await expect(readTable(join(folder, 'b.xlsx'))).rejects.toThrow(/does not exist/);
  await expect(readTable(folder)).rejects.toThrow(/folder/);
  await expect(readTable(oneRow('<c r="XFD1"><v>1</v></c>'))).rejects.toThrow(/2,000 columns/);
});

test('a workbook with any byte changed reads the same or is refused', async () => {
  const path = inputFile('a.xlsx', clean);
  const { rows } = await readTable(path);
  const change = fc.asyncProperty(
    fc.integer({ min: 4, max: clean.length - 1 }),
    fc.integer({ min: 1, max: 255 }),
    async (at, bits) => {
      const bytes = Buffer.from(clean);
      bytes[at] ^= bits;
      writeFileSync(path, bytes);
      const result = await readTable(path).catch((error) => error);
      if (!(result instanceof UserError)) expect(result.rows).toEqual(rows);
    },
  );
  await fc.assert(change, { seed: 3, numRuns: 300 });
});
