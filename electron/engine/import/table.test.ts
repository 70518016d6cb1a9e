import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import fc from 'fast-check';
import iconv from 'iconv-lite';
import Papa from 'papaparse';
import { describe, expect, test } from 'vitest';
import { inputFile, workbookFile, workbookFixtures } from '../../../e2e/support/input-files';
import { parseDelimited } from './delimited';
import { readRecords } from './json';
import { cellText, fillMerged, readTable, type TableOptions } from './table';

const header = ['question', 'rubrics', 'model_a_answer'];
const fixture = (name: string) => join(workbookFixtures, name);
const expected = JSON.parse(readFileSync(fixture('expected.json'), 'utf8'));

async function records(path: string, options: TableOptions = { header }) {
  const table = await readTable(path, options);
  return table.rows.map((row) =>
    Object.fromEntries(table.columns.flatMap((name, column) => (name ? [[name, cellText(row, column)]] : []))),
  );
}

describe('workbooks', () => {
  const twins = readdirSync(workbookFixtures).filter(
    (name) => /\.(xlsx?|ods)$/.test(name) && !/long|uncached|locked/.test(name),
  );
  test.each(twins)('%s reads as its clean twin', async (name) => {
    expect(await records(fixture(name))).toEqual(expected);
    expect((await readTable(fixture(name))).notices).toEqual([]);
  });

  test('long Chinese cells survive the edges of chunks', async () => {
    const long = JSON.parse(readFileSync(fixture('expected-long-chinese.json'), 'utf8'));
    expect(await records(fixture('long-chinese.xlsx'))).toEqual(long);
  });

  test('a formula with no stored value is named', async () => {
    const { notices, rows } = await readTable(fixture('formula-uncached.xlsx'));
    expect(notices).toMatchObject([{ place: 'C2', text: { en: expect.stringContaining('C2') } }]);
    expect(cellText(rows[0], 2)).toBe('');
  });

  test.each(['xlsx', 'xls', 'ods', 'xlsb'])(
    'finds a titled, offset table on a later sheet of an .%s',
    async (format) => {
      const data = [
        ['Study of 2025'],
        [],
        [null, ' Question ', null, 'RUBRICS'],
        [null, 'q1', null, 'r1'],
        [],
        [null, 'q2', null, 'r2'],
      ];
      const table = await readTable(
        workbookFile(`a.${format}`, { Notes: [['Read', 'me', 'first'], ['x']], Data: data }),
        { header },
      );
      expect(table).toMatchObject({ sheet: 'Data', columns: ['', 'Question', '', 'RUBRICS'] });
      expect(table.rows.map(({ position, line }) => [position, line])).toEqual([
        [1, 4],
        [2, 6],
      ]);
    },
  );

  test('says when another sheet holds such data too, or a header is repeated', async () => {
    const rows = [
      ['question', 'rubrics', 'rubrics'],
      ['q', 'a', 'b'],
    ];
    const table = await readTable(workbookFile('a.xlsx', { Lung: rows, Heart: rows }), { header });
    expect(table.columns).toEqual(['question', 'rubrics', 'rubrics (2)']);
    expect(table.notices.map(({ text }) => text.en)).toEqual([
      expect.stringContaining('"Heart"'),
      expect.stringContaining('Column C'),
    ]);
  });

  test('a header of two rows gives the lower name where there is one', async () => {
    const rows = [
      ['question', 'Answers', null],
      [null, 'A', 'B'],
      ['q', 'a', 'b'],
    ];
    expect(await records(workbookFile('a.xlsx', { rows }, ['A1:A2', 'B1:C1']))).toEqual([
      { question: 'q', A: 'a', B: 'b' },
    ]);
  });

  test('a merged cell fills its own rows and no others', async () => {
    const rows = [
      ['c', 'q'],
      ['G1', 1],
      [null, 2],
      [null, 3],
      ['G2', 4],
      [null, 5],
    ];
    const table = await readTable(workbookFile('a.xlsx', { rows }, ['A2:A3', 'A5:A6']));
    fillMerged(table, 0);
    expect(table.rows.map((row) => row.cells[0])).toEqual(['G1', 'G1', '', 'G2', 'G2']);
  });
});

describe('delimited text', () => {
  const encodings = ['utf8', 'utf16le', 'utf16be', 'gbk'];
  const dialects = encodings.flatMap((encoding) =>
    [',', ';', '\t'].flatMap((delimiter) => [true, false].map((addBOM) => ({ encoding, delimiter, addBOM }))),
  );
  test.each(dialects)('reads %j', async ({ encoding, delimiter, addBOM }) => {
    const bytes = iconv.encode(`Title\r\n\r\n${Papa.unparse(expected, { delimiter })}\r\n`, encoding, { addBOM });
    expect(await records(inputFile('cases.txt', bytes))).toEqual(expected);
  });

  test('names the line of a stray quote', async () => {
    await expect(readTable(inputFile('a.csv', 'a,b\n1,2\n"3,4\n5,6\n'))).rejects.toThrow(/line 3.*quotation/);
  });

  test('reads a declared separator, tabs with no quoting, and rows with no header', async () => {
    expect(await records(inputFile('a.csv', 'sep=;\na;b\n1,5;2'), {})).toEqual([{ a: '1,5', b: '2' }]);
    expect(await records(inputFile('a.tsv', 'a\tb\n"No" he said\t2'), {})).toEqual([{ a: '"No" he said', b: '2' }]);
    expect(await records(inputFile('a.csv', 'a, b\n1, "2, 3"\n4,"5, 6"'), {})).toEqual([
      { a: '1', b: '2, 3' },
      { a: '4', b: '5, 6' },
    ]);
    expect(await records(inputFile('a.csv', '```csv\na,b\n1,2\n```\n'), {})).toEqual([{ a: '1', b: '2' }]);
    expect(await records(inputFile('a.csv', 'x,007'), { header: false })).toEqual([{ A: 'x', B: '007' }]);
  });

  test.each([',', ';', '\t', '|'])('finds %j under titles, whatever the cells hold', (delimiter) => {
    const rubric = JSON.stringify([{ claim: 'Gives fluids, oxygen; calls for help', level: 'A1' }], null, 2);
    const row = ['Fever, cough?', rubric, '| Drug | Dose |\n|---|---|\n| A | 5 |\n| B | 1,5 |'];
    for (const [title, width] of [
      ['Study\nBy Reviewer A\n\n', 2],
      ['Ward 3, March\n', 2],
      ['Ward 3, March\n', 3],
      ['Note\n'.repeat(12), 3],
    ] as const) {
      const rows = [header, row, row].map((cells) => cells.slice(0, width));
      const sheet = parseDelimited(title + Papa.unparse(rows, { delimiter, newline: '\n' }), 'a.csv');
      expect(sheet.rows.slice(-3).map(({ cells }) => cells)).toEqual(rows);
    }
  });

  test('gives back any table that was written with any separator', () => {
    const cell = fc.string({ unit: fc.constantFrom(...'ab肺 ,;\t"\n|'), maxLength: 8 }).map((text) => `x${text}`);
    const table = fc.array(fc.tuple(cell, cell, cell), { minLength: 1, maxLength: 6 });
    fc.assert(
      fc.property(table, fc.constantFrom(',', ';', '\t'), (rows, delimiter) => {
        const sheet = parseDelimited(Papa.unparse([header, ...rows], { delimiter, newline: '\n' }), 'a.csv');
        expect(sheet.rows.map((row) => row.cells)).toEqual([header, ...rows]);
      }),
      { seed: 1, numRuns: 500 },
    );
  });
});

describe('JSON', () => {
  const lines = expected.map((record: unknown) => JSON.stringify(record));
  test.each([
    ['a list', 'a.json', JSON.stringify(expected, null, 2)],
    ['a wrapped list', 'a.json', JSON.stringify({ version: 1, data: expected })],
    ['lines', 'a.jsonl', `${lines.join('\r\n\r\n')}\r\n`],
    ['lines under another name', 'a.txt', lines.join('\n')],
    ['indented objects', 'a.jsonl', expected.map((record: unknown) => JSON.stringify(record, null, 1)).join('\n')],
  ])('reads %s', async (_, name, content) => {
    expect(await records(inputFile(name, content))).toEqual(expected);
  });

  test('gives each record its line, and skips a bad line by name', async () => {
    const list = await readRecords(inputFile('a.json', '[\n{"a": "}\\"{", "b": {}},\n\n{"a": [1]}\n]'));
    expect(list.records.map(({ line }) => line)).toEqual([2, 4]);
    const { records, notices } = await readRecords(inputFile('a.jsonl', '{"a": 1}\n{"a": \n{"a": 3}'));
    expect(records).toEqual([
      { line: 1, value: { a: 1 } },
      { line: 3, value: { a: 3 } },
    ]);
    expect(notices).toMatchObject([{ severity: 'skipped', place: 'a.jsonl:2' }]);
  });

  test('names the line of a broken document, and refuses deep nesting', async () => {
    await expect(readRecords(inputFile('a.json', '[\n{"a": 1}\n{"a": 2}\n]'))).rejects.toThrow(/line 3/);
    await expect(readRecords(inputFile('a.json', `[{"a":${'['.repeat(1e5)}${']'.repeat(1e5)}}]`))).rejects.toThrow(
      /nested/,
    );
  });
});
