import fc from 'fast-check';
import { expect, test } from 'vitest';
import { sentencesOf } from './evidence/sentences';
import { termsOf, wordingOf } from './evidence/terms';
import { safeFileName } from './file-names';
import { occurrences } from './occurrences';
import { locateQuote } from './quote';

test('every occurrence in a repetitive text is found', () => {
  const letters = (maxLength) => fc.string({ unit: fc.constantFrom('a', 'b'), minLength: 1, maxLength, size: 'max' });
  fc.assert(
    fc.property(letters(60), letters(6), fc.nat(10), (text, wanted, from) => {
      const places = [...text].flatMap((_, at) => (at >= from && text.startsWith(wanted, at) ? [at] : []));
      expect([...occurrences(text, wanted, from)]).toEqual(places);
    }),
    { seed: 3, numRuns: 500 },
  );
});

test.each(['\n', ' '])('a quote with 100,000 of %j is found, or not, like a short one', (unit) => {
  const gap = unit.repeat(100_000);
  expect(locateQuote('Give it now.', `Give${gap}it`)).toEqual([{ start: 0, end: 7 }]);
  expect(locateQuote('Give it now.', `Give${gap}... now`)).toEqual([
    { start: 0, end: 4 },
    { start: 8, end: 11 },
  ]);
  expect(locateQuote('Give it now.', `Give${gap}more`)).toBeNull();
});

test('a long number is no quote from a longer one', () => {
  expect(locateQuote('1'.repeat(40_000), '1'.repeat(20_000))).toBeNull();
});

test('a quote may have up to 100 parts', () => {
  expect(locateQuote('a b '.repeat(200), 'A…'.repeat(100))).toHaveLength(100);
  expect(locateQuote('a b '.repeat(200), 'A…'.repeat(101))).toBeNull();
});

test('50,000 dots end a sentence only before a space', () => {
  const dots = '.'.repeat(50_000);
  expect(sentencesOf(`A${dots}B`)).toEqual([{ start: 0, end: 50_002 }]);
  expect(sentencesOf(`A${dots} B`)).toEqual([
    { start: 0, end: 50_001 },
    { start: 50_002, end: 50_003 },
  ]);
});

test('dots are dropped from the end of a wording or a file name, and not from its middle', () => {
  const dots = '.'.repeat(50_000);
  expect(wordingOf(`A${dots}B${dots}`)).toBe(`a${dots}b`);
  expect(safeFileName(`${dots}a${dots}b.csv${dots}`)).toBe(`a${'.'.repeat(179)}.csv`);
});

test('a letter keeps 30 accents, and the words after it are read', () => {
  const terms = termsOf(`q${'\u0301\u0316'.repeat(50_000)} dose`);
  expect(terms).toEqual([`q${'\u0316'.repeat(15)}${'\u0301'.repeat(15)}`, 'dose']);
});
