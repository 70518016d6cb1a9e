import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { scanTable } from '../electron/engine/import/identifiers';
import { readTable } from '../electron/engine/import/table';
import { identifierColumn } from '../shared/identifiers/columns';
import { findIdentifiers } from '../shared/identifiers/find';
import { findInCell } from '../shared/identifiers/table';
import { realWorkbook } from './support/scripted-judge';

const exams = join(realWorkbook, '..', '..', 'exams');
const marker = /⟦([a-z-]+)\|([^⟧]+)⟧/g;

function linesOf(file: string): string[] {
  const lines = readFileSync(join(import.meta.dirname, 'fixtures', 'identifiers', file), 'utf8').split('\n');
  return lines.filter((line) => line !== '' && !line.startsWith('#'));
}

/** An identifier counts as found only if one find of its kind covers all of it, so that masking would leave nothing. */
function measure(file: string) {
  const missed: string[] = [];
  const falseAlarms: string[] = [];
  let total = 0;
  for (const line of linesOf(file)) {
    const found = findIdentifiers(line.replace(marker, '$2'));
    const wanted = [...line.matchAll(marker)].map(({ index, 1: kind, 2: text }) => {
      const start = line.slice(0, index).replace(marker, '$2').length;
      return { kind, text, start, end: start + text.length };
    });
    total += wanted.length;
    for (const { kind, text, start, end } of wanted) {
      if (!found.some((it) => it.kind === kind && it.start <= start && it.end >= end)) missed.push(text);
    }
    for (const { text, start, end } of found) {
      if (!wanted.some((it) => it.start < end && it.end > start)) falseAlarms.push(text);
    }
  }
  console.log(`${file}: found ${total - missed.length} of ${total}`, { missed, falseAlarms });
  return { total, recall: 1 - missed.length / total, falseAlarms };
}

test.each([
  ['first-set.txt', 153],
  ['second-set.txt', 161],
  ['third-set.txt', 89],
  ['fourth-set.txt', 147],
  ['fifth-set.txt', 133],
])('nine in ten of the invented identifiers in %s are found', (file, size) => {
  const { total, recall, falseAlarms } = measure(file);
  expect(total).toBe(size);
  expect(recall).toBeGreaterThanOrEqual(0.9);
  expect(falseAlarms).toEqual([]);
});

test('doses, stages, trials, eponyms, citations, help lines and placeholders are left alone', () => {
  expect(linesOf('no-identifiers.txt').flatMap((line) => findIdentifiers(line).map(({ text }) => text))).toEqual([]);
});

test('a find leaves out its label and the words after it', () => {
  const texts = (source: string) => findIdentifiers(source).map(({ text }) => text);
  expect(texts('Name: Ada Quill DOB: 1/2/1960 MRN: 4419207 65 years old')).toEqual([
    'Ada Quill',
    '1/2/1960',
    '4419207',
  ]);
  expect(texts('患者王建国因咳嗽入院，家住北京市朝阳区建国路88号，独居')).toEqual(['王建国', '北京市朝阳区建国路88号']);
  expect(texts('患者の佐藤花子さんは😀 電話０３－５５５５－０１２３です')).toEqual([
    '佐藤花子',
    '０３－５５５５－０１２３',
  ]);
});

test('finds are in order, apart, and true to the text, whatever it is', () => {
  const pieces = linesOf('first-set.txt').flatMap((line) => line.split(/[⟦⟧|]/));
  const texts = fc.array(fc.oneof(fc.constantFrom(...pieces), fc.string({ unit: 'grapheme', maxLength: 3 })), {
    maxLength: 12,
  });
  const holds = (parts: string[]) => {
    const source = parts.join('');
    let reached = 0;
    for (const { start, end, text } of findIdentifiers(source)) {
      expect(start).toBeGreaterThanOrEqual(reached);
      expect(text).toBe(source.slice(start, end));
      expect(text.trim()).not.toBe('');
      reached = end;
    }
  };
  fc.assert(fc.property(texts, holds), { seed: 17, numRuns: 1000 });
});

describe('columns', () => {
  test.each([
    ['name', ['Patient Name', 'patient_name', 'lastName', '患者姓名', '氏名', '姓名 (Name)']],
    ['record', ['MRN', 'ＭＲＮ', 'Patient ID', 'Hospital No.', '住院号', 'カルテ番号', '患者ID']],
    ['national-id', ['SSN', 'NHS number', '身份证号', 'マイナンバー']],
    ['birth-date', ['DOB', 'D.O.B.', 'Date of birth (dd/mm/yyyy)', '出生日期', '生年月日']],
    ['phone', ['Phone 2', 'Mobile number', '联系电话', '電話番号']],
    ['email', ['E-mail', 'Email address', '邮箱', 'メールアドレス']],
    ['address', ['Home address', '家庭住址', '住所']],
    [
      undefined,
      ['id', 'case_id', 'Case No.', 'model_name', 'Drug name', 'Question', 'Patient', 'Medical record', '病例编号', ''],
    ],
  ])('%s', (kind, names) => {
    expect(names.map((name) => [name, identifierColumn(name)])).toEqual(names.map((name) => [name, kind]));
  });

  test('a named column gives its whole cell, unless that is empty, masked or a row number', () => {
    expect(findInCell('MRN', ' 00123 ')).toEqual([{ start: 1, end: 6, kind: 'record', text: '00123' }]);
    for (const cell of ['', 'N/A', '[RECORD 1]', '12']) expect(findInCell('MRN', cell)).toEqual([]);
  });

  test('a column that is just called Name gives only what looks like a person', () => {
    const cells = ['Ada Quill', '王建国', '山田 太郎', 'GPT-4o', 'Warfarin dosing', 'Lung Cancer', '高血压'];
    expect(cells.filter((cell) => findInCell('Name', cell).length > 0)).toEqual(cells.slice(0, 3));
  });
});

describe.skipIf(!existsSync(realWorkbook))('public data, which names no patient', () => {
  test('the whole GAPS workbook gives at most 5 false alarms', async () => {
    const table = await readTable(realWorkbook);
    const found = scanTable(table);
    console.log(
      `${table.sheets}: ${table.rows.length} rows, ${table.columns.length} columns`,
      table.rows.flatMap((row) => row.cells).join('').length,
      found,
    );
    expect(found.length).toBeLessThanOrEqual(5);
  });

  test('the exams give at most 5', () => {
    const files = readdirSync(exams, { recursive: true, encoding: 'utf8' }).filter((name) =>
      /[\\/].*\.(jsonl?|csv)$/.test(name),
    );
    const unescaped = (text: string) =>
      text.replace(/\\u([\da-f]{4})/gi, (_, code) => String.fromCharCode(Number.parseInt(code, 16)));
    const texts = files.map((name) => unescaped(readFileSync(join(exams, name), 'utf8')));
    const found = texts.flatMap(findIdentifiers);
    console.log(`${files.length} files, ${texts.join('').length} characters`, found);
    expect(found.length).toBeLessThanOrEqual(5);
  });
});
