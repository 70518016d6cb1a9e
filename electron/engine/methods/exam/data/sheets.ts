import { UserError } from '../../../../../shared/errors';
import { examFileMessages as messages } from '../../../../../shared/methods/exam/messages/files';
import { joinTexts } from '../../../../../shared/text';
import { bareCell, nameKey, type Row, type Workbook } from '../../../import/sheet';
import { cellText, fillMerged, findColumn, type Table, tableIn } from '../../../import/table';
import type { Found } from './found';
import { byLabelledText, byLetter, byNumber, byText, type Entry, toQuestions } from './keys';
import { listOf } from './records';

const names = {
  question: [
    'question',
    'question text',
    'stem',
    'problem',
    'problem text',
    '問題文',
    '問題',
    '設問',
    '質問',
    '题干',
    '题目',
    '问题',
  ],
  key: [
    'key',
    'answer key',
    'correct answer',
    'correct',
    'correct option',
    'correct choice',
    'answer idx',
    'answer',
    'answers',
    '正解',
    '正答',
    '解答',
    '答え',
    '正确答案',
    '标准答案',
    '答案',
  ],
  choices: ['choices', 'options', '選択肢', '选项'],
  id: ['id', 'problem id', 'question id', 'no', 'number', '問題番号', '番号', '题号', '编号', '序号'],
  subject: ['subject', 'category', 'topic', 'specialty', '科目', '分野', '学科', '类别'],
  year: ['year', '年度', '年', '年份'],
  points: ['points', 'marks', '配点', '分值'],
};

/** The place of the choice that a header such as "B", "Option 2" or "選択肢b" names, or -1. */
function choiceOf(header: string): number {
  const [, label] = /^(?:option|choice|answer|op|選択肢|选项)?([a-z]|\d{1,2})(?:选项)?$/.exec(nameKey(header)) ?? [];
  if (label === undefined) return -1;
  return /\d/.test(label) ? Number(label) - 1 : label.charCodeAt(0) - 97;
}

function choiceColumns(columns: readonly string[]): number[] {
  const places = columns.map(choiceOf);
  const found: number[] = [];
  while (places.includes(found.length)) found.push(places.indexOf(found.length));
  return found;
}

function hasChoices(columns: string[]): boolean {
  return findColumn({ columns }, names.choices) >= 0 || choiceColumns(columns).length > 1;
}

/** 3 for a header with a question, a key and choices. */
function rate(columns: string[]): number {
  const has = (known: string[]): boolean => findColumn({ columns }, known) >= 0;
  return [has(names.question), has(names.key), hasChoices(columns)].filter(Boolean).length;
}

/** JMMLU and MMLU have no header: a question, four choices and a letter. */
function isMmlu(rows: readonly Row[]): boolean {
  const fitting = rows.filter(
    (row) => /^[A-D]$/i.test(cellText(row, 5)) && row.cells.slice(6).every((cell) => cell === ''),
  );
  return fitting.length * 2 >= Math.max(rows.length, 1);
}

export async function looksLikeExam(book: Workbook): Promise<boolean> {
  for (const { name } of book.sheets) {
    const { rows } = await book.read(name, 50);
    if (isMmlu(rows) || rows.some((row) => rate(row.cells.map((cell) => String(cell).slice(0, 50))) === 3)) return true;
  }
  return false;
}

function parseList(cell: string): string[] | null {
  try {
    return listOf(JSON.parse(cell));
  } catch {
    return null;
  }
}

/** Choices in one cell: a JSON list, one a line, or between bars or semicolons. Their own letters are taken off. */
function splitChoices(cell: string): string[] {
  if (cell === '') return [];
  const separator = [/\n/, /[|｜]/, /[;；]/].find((candidate) => candidate.test(cell)) ?? /\s+(?=\(?[B-H][).．]\s)/;
  const parts = (parseList(cell) ?? cell.split(separator)).map((part) => part.trim()).filter(Boolean);
  const labels = parts.map((part) => /^[(（]?([A-Za-zＡ-Ｚａ-ｚ]|\d(?!\.\d))[)）.．:：、\s]\s*/.exec(part));
  const inTurn = labels.every((label, place) => choiceOf(label?.[1] ?? '') === place);
  return inTurn ? parts.map((part, place) => part.slice(labels[place]?.[0].length)) : parts;
}

function placeIn(table: Table, row: Row): string {
  return `${table.fileName}:${row.line}`;
}

function readOwn(table: Table): Found {
  const column = (name: keyof typeof names): number => findColumn(table, names[name]);
  const [question, key, together, id, points] = [
    column('question'),
    column('key'),
    column('choices'),
    column('id'),
    column('points'),
  ];
  const [subject, year] = [column('subject'), column('year')];
  for (const shared of [subject, year]) if (shared >= 0) fillMerged(table, shared);
  const apart = choiceColumns(table.columns);
  const entries = table.rows.map((row): Entry => {
    const choices = apart.length > 1 ? apart.map((at) => cellText(row, at)) : splitChoices(cellText(row, together));
    while (choices.at(-1) === '') choices.pop();
    const keyCell = cellText(row, key);
    return {
      place: placeIn(table, row),
      id: cellText(row, id) || String(row.position),
      text: cellText(row, question),
      choices,
      key: parseList(keyCell)?.join() ?? keyCell,
      points: String(bareCell(row, points) ?? '').trim(),
      subject: cellText(row, subject),
      year: cellText(row, year),
    };
  });
  // People count from 1. Where a key is 0 and no choice's own words, numbers are not to be trusted.
  const fromZero = entries.some(
    (entry) => /^\D*0$/.test(entry.key) && entry.choices?.length && !byText(entry.key, entry.choices),
  );
  const notations = [byLetter, byText, byLabelledText, ...(fromZero ? [] : [byNumber(1)])];
  return toQuestions(rate(table.columns) === 3 ? 'own' : 'open', entries, notations);
}

function readMmlu(table: Table): Found {
  const subject = table.fileName.replace(/(?:_(?:test|dev|val))?\.\w+$/, '');
  const entries = table.rows.map(
    (row): Entry => ({
      place: placeIn(table, row),
      id: `${subject}-${row.position}`,
      text: String(row.cells[0] ?? ''),
      choices: row.cells.slice(6).some((cell) => cell !== '')
        ? null
        : [1, 2, 3, 4].map((at) => String(row.cells[at] ?? '')),
      key: cellText(row, 5),
      subject,
    }),
  );
  return toQuestions('MMLU', entries, [byLetter]);
}

/** A teacher's own table, a table of open questions, or JMMLU's and MMLU's rows. */
export async function readSheet(book: Workbook): Promise<Found> {
  const withNotices = (table: Table, found: Found): Found => ({
    ...found,
    notices: [...table.notices, ...found.notices],
  });
  const headed = await tableIn(book, { header: rate });
  if (rate(headed.columns) === 3) return withNotices(headed, readOwn(headed));
  const bare = await tableIn(book, { header: false });
  if (isMmlu(bare.rows.slice(0, 50))) return withNotices(bare, readMmlu(bare));
  // With any unknown column, the choices may be there under another name, and the keys would pass for open answers.
  const known = Object.values(names).flat();
  const isOpen =
    rate(headed.columns) === 2 && headed.columns.every((name) => findColumn({ columns: [name] }, known) === 0);
  if (isOpen && findColumn(headed, names.choices) < 0) return withNotices(headed, readOwn(headed));
  const has = (wanted: string[]): boolean => findColumn(headed, wanted) >= 0;
  const lacking = { question: !has(names.question), choices: !hasChoices(headed.columns), key: !has(names.key) };
  const missing = messages.missingColumns(lacking, headed.columns.filter(Boolean));
  throw new UserError(joinTexts([messages.notAnExam(book.fileName), missing]));
}
