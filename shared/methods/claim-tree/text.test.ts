import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { cutText, sentencesOf, weightOf } from '../../evidence/sentences';
import { termsOf, wordingOf } from '../../evidence/terms';

const anyText = fc.oneof(
  fc.string({ unit: 'binary', maxLength: 300 }),
  fc.string({ unit: fc.constantFrom('Dose', ' ', '. ', '\n', '肺癌', '。', '😀', '2.5', '"', 'の'), maxLength: 200 }),
);

describe('terms', () => {
  test.each([
    ['IL-6', 'IL6'],
    ['TNF-α', 'tnf alpha'],
    ['haemorrhage, oedema, tumour, randomised', 'Hemorrhage edema tumor randomized'],
    ['ＥＧＦＲ　１，０００', 'EGFR 1000'],
  ])('%s and %s are the same', (first, second) => expect(termsOf(first)).toEqual(termsOf(second)));

  test('a decimal is not its digits', () => expect(termsOf('2.5 mg')).not.toEqual(termsOf('25 mg')));

  test('Chinese and Japanese give two-character terms, also beside Latin letters', () => {
    expect(termsOf('EGFR突变的非小细胞肺癌')).toEqual(expect.arrayContaining(['egfr', '突变', '肺癌', '癌']));
    expect(termsOf('肺がんにはシスプラチン')).toEqual(expect.arrayContaining(['肺が', 'がん', 'シス']));
  });

  test('hold nothing but letters and digits', () => {
    fc.assert(
      fc.property(anyText, (source) => termsOf(source).every((term) => /^[^\s"*:^()]+$/u.test(term))),
      { seed: 7 },
    );
  });

  test('wordings that differ in a sign or a number are different', () => {
    expect(wordingOf('Stop at eGFR < 30.')).toBe(wordingOf('stop at  eGFR <30'));
    expect(wordingOf('Stop at eGFR < 30.')).not.toBe(wordingOf('Stop at eGFR > 30.'));
  });
});

describe('cutting', () => {
  test('sentences end at full stops, but not in numbers, abbreviations or list marks', () => {
    const source = '1. Give 2.5 mg, e.g. Apixaban. E. coli is rare!\n肺癌常见。胃癌次之';
    expect(sentencesOf(source).map(({ start, end }) => source.slice(start, end))).toEqual([
      '1. Give 2.5 mg, e.g. Apixaban.',
      'E. coli is rare!',
      '肺癌常见。',
      '胃癌次之',
    ]);
  });

  test('loses nothing, splits no character and keeps near the limit', () => {
    fc.assert(
      fc.property(anyText, fc.integer({ min: 20, max: 200 }), (source, limit) => {
        const pieces = cutText(source, limit).map(({ start, end }) => source.slice(start, end));
        expect(pieces.join('').replace(/\s/g, '')).toBe(source.replace(/\s/g, ''));
        expect(pieces.filter((piece) => /\p{Cs}/u.test(piece) || weightOf(piece) > 3 * limit + 6)).toEqual([]);
      }),
      { seed: 7 },
    );
  });
});
