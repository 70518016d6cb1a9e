import { expect, test } from 'vitest';
import { parseMarkdown } from '../../renderer/features/review/markdown/parse';
import { cutText } from '../../shared/evidence/sentences';
import { termsOf, wordingOf } from '../../shared/evidence/terms';
import { safeFileName } from '../../shared/file-names';
import { findIdentifiers } from '../../shared/identifiers/find';
import { harnessMatch } from '../../shared/methods/exam/harness';
import { readChoices } from '../../shared/methods/exam/reading/read-choices';
import { readNumber } from '../../shared/methods/exam/reading/read-number';
import { locateQuote } from '../../shared/quote';

const SMALL = 8000;
const LARGE = 32_000;
/** Four times the text takes 4 times as long if the growth is linear, and 16 times if it is quadratic. */
const MOST_GROWTH = 10;
/** Shorter times are mostly noise. */
const SHORTEST_MS = 100;

const units = [
  ...'\n .1a(<>\\肺',
  ...['\r\n', '. ', 'a…', '1,', 'A ', 'A or ', 'Heparin ', 'The answer is B. ', '\u0301\u0316'],
  ...['A. x\nB. y?\n', '答案是B。', '①1', '~~', 'Answer: A\nwhy ', '1. A: x\n'],
  ...['*a_', 'a]', '[a](', '[^a]', '-\t', '- a\n', '> a\n\n', '|a|\n|-|\n'],
  ...[
    'Mr. ',
    'Mr. Aa ',
    'Name: ',
    'Name: Aa, ',
    'Aa Bb, 5 yo ',
    'A. ',
    'John ',
    'Thanks, Aa ',
    '王建国·',
    'あちゃん、',
    'MRN ',
    'MRN 1-',
    'a@',
    'a@a.',
    '1 Aa St, ',
    '+1 ',
    '0',
    '01 ',
  ],
  ...[
    'Address: 1 ',
    'DOB 1/',
    '１',
    '王',
    '患者王',
    '王先生',
    '市',
    '区1',
    '市区町',
    '一',
    '路1号',
    '住址',
    '山田',
    'さん',
    '東京都',
    'ア',
  ],
];
const choices = ['Aspirin', 'Heparin', 'Low molecular weight heparin', 'Warfarin'];

const parsers: Record<string, (text: string) => unknown> = {
  'exam choices': (text) => readChoices(text, { question: 'Which?', choices, wanted: 1, labelled: true }),
  'several exam choices': (text) => readChoices(text, { question: '哪项不是?', choices, wanted: 2, labelled: true }),
  'exam numbers': readNumber,
  Gestalt: (text) => harnessMatch(text, choices, 'Heparin'),
  quotes: (text) => locateQuote(text, `${text.slice(3, text.length / 4)}q${text.slice(3, text.length / 4)}`),
  sentences: (text) => cutText(text, 1000),
  terms: (text) => [termsOf(text), wordingOf(text)],
  'file names': safeFileName,
  Markdown: parseMarkdown,
  'patient identifiers': findIdentifiers,
};

function leastMs(parse: (text: string) => unknown, unit: string, length: number): number {
  // Each try has another ending, so that no cache answers it.
  const times = ['x', 'y', 'z'].map((ending) => {
    const text = `x\n\n${unit.repeat(length / unit.length)}${ending}`;
    const start = performance.now();
    parse(text);
    return performance.now() - start;
  });
  return Math.min(...times);
}

test.each(Object.entries(parsers))('%s: time grows no faster than the text', (name, parse) => {
  const rows = units.map((unit) => ({ unit, small: leastMs(parse, unit, SMALL), large: leastMs(parse, unit, LARGE) }));
  const [slowest] = rows.toSorted((a, b) => b.large - a.large);
  console.log(
    `${name}: slowest on ${JSON.stringify(slowest.unit)}, ${slowest.small.toFixed(1)} ms, then ${slowest.large.toFixed(1)} ms`,
  );
  expect(rows.filter(({ small, large }) => large > SHORTEST_MS && large > MOST_GROWTH * small)).toEqual([]);
});
