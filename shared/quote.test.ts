import fc from 'fast-check';
import { expect, test } from 'vitest';
import { locateQuote } from './quote';

const marked = (source, quote) => locateQuote(source, quote)?.map(({ start, end }) => source.slice(start, end)) ?? null;

test.each([
  ['emphasis', 'Give **0.5 mg** adrenaline.', 'Give 0.5 mg adrenaline', ['Give **0.5 mg** adrenaline']],
  [
    'list items and CRLF',
    '- Check ALT\r\n- Check the ECG',
    'Check ALT\nCheck the ECG',
    ['Check ALT\r\n- Check the ECG'],
  ],
  [
    'a link',
    'See [the guideline](https://example.org) first',
    'See the guideline first',
    ['See [the guideline](https://example.org) first'],
  ],
  ['emoji', '🫁🫁 **Stop** ⚠️ the drug', 'stop ⚠ the drug', ['Stop** ⚠️ the drug']],
  ['width', '直径＞８ mm（实性）', '直径>8mm(实性)', ['直径＞８ mm（实性）']],
  ['curly quotes', 'It isn’t safe', "isn't safe", ['isn’t safe']],
  ['a table row', '| Dose | 5 mg |', 'Dose 5 mg', ['Dose | 5 mg']],
  [
    'an ellipsis',
    'Start aspirin today, and then add a statin.',
    'Start aspirin … add a statin',
    ['Start aspirin', 'add a statin'],
  ],
  ['surrounding quotation marks', 'Start aspirin today', '"Start aspirin"', ['Start aspirin']],
  ['a later whole number', 'Not 25 mg but 5 mg', '5 mg', ['5 mg']],
])('a quote is found across %s', (_, source, quote, expected) => {
  expect(marked(source, quote)).toEqual(expected);
});

test.each([
  ['a paraphrase', 'Start aspirin today', 'Begin aspirin today'],
  ['another comparison', 'if ALT < 3 times normal', 'ALT > 3 times'],
  ['part of a number', 'Give 0.5 mg or 25 mg', '5 mg'],
  ['the start of a number', 'Give 500 mg', 'Give 50'],
  ['a lost decimal point', 'Give 1.5 mg', 'Give 15 mg'],
  ['a multiplication', 'Give 2*5 mg', 'Give 25 mg'],
  ['a power', 'count 10² cells', 'count 102 cells'],
  ['parts out of order', 'first this, then that', 'then that ... first this'],
  ['marks alone', 'Some words', '**'],
  ['nothing', 'Some words', ' '],
])('%s is not a quote', (_, source, quote) => {
  expect(locateQuote(source, quote)).toBeNull();
});

test('any whole line of a text is found, and spans stay inside the text', () => {
  fc.assert(
    fc.property(fc.array(fc.string({ unit: 'grapheme' }), { minLength: 1 }), fc.string(), (lines, other) => {
      const source = lines.join('\r\n');
      for (const line of lines.filter((it) => it.trim())) expect(marked(source, line)).toEqual([line.trim()]);
      for (const { start, end } of locateQuote(source, other) ?? [])
        expect(start < end && end <= source.length).toBe(true);
    }),
    { seed: 4 },
  );
});
