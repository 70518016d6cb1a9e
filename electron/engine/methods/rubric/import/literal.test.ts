import fc from 'fast-check';
import { expect, test } from 'vitest';
import { parseLiteral } from './literal';

const claim = fc.record({ id: fc.nat(), claim: fc.string({ unit: 'grapheme' }), level: fc.constantFrom('A1', 'S4') });
const rubric = fc.array(claim, { minLength: 1, maxLength: 4 });

test('agrees with JSON.parse on all valid JSON', () => {
  const agrees = fc.property(fc.json({ stringUnit: 'binary' }), (json) => {
    expect(parseLiteral(json)).toMatchObject({ fault: null });
    expect(parseLiteral(json).value).toEqual(JSON.parse(json));
  });
  fc.assert(agrees, { seed: 1, numRuns: 500 });
});

test('a cut text is never taken for whole, and its finished items are exact', () => {
  const cut = fc.property(rubric, fc.nat(), fc.nat(2), (claims, at, indent) => {
    const json = JSON.stringify(claims, null, indent);
    const { value, fault, unfinished } = parseLiteral(json.slice(0, 1 + (at % (json.length - 1))));
    const whole = (value as unknown[]).filter((item) => !unfinished.has(item));
    expect(fault?.kind).toBe('cut');
    expect(whole).toEqual(claims.slice(0, whole.length));
  });
  fc.assert(cut, { seed: 2, numRuns: 500 });
});

test('losing any one mark of punctuation is a fault, never a shorter rubric', () => {
  const json = '[{"id":1,"claim":"Orders CT","level":"A1"},{"id":2,"claim":"Delays","level":"S2"}]';
  for (const source of [json, json.replaceAll('"', "'"), json.replace(/"([^"]*)"/g, '“$1”')]) {
    for (const { index } of source.matchAll(/[^\w ]/g)) {
      const { value, fault } = parseLiteral(source.slice(0, index) + source.slice(index + 1));
      if (!fault) expect(value).toEqual(JSON.parse(json));
    }
  }
});

test('never throws', () => {
  const noise = fc.string({ unit: fc.constantFrom(...'[]{}"\'“”\\u0,:：， a1/\n') });
  fc.assert(
    fc.property(noise, (source) => {
      const { value, fault } = parseLiteral(source);
      expect(fault !== null || value !== undefined).toBe(true);
    }),
    { seed: 3, numRuns: 2000 },
  );
});

test.each([
  ["{'a': 'it\\'s \\u00b5g', 'b': None, 'c': True,}", { a: "it's µg", b: null, c: true }],
  ['{“claim”：“所谓“磨玻璃”，应随访”，“level”：“A1”}', { claim: '所谓“磨玻璃”，应随访', level: 'A1' }],
  ['{‘claim’: ‘The patient’s wish’, level: a1}', { claim: 'The patient’s wish', level: 'a1' }],
  ['{"claim": "He said “no”, then: None, True,]"}', { claim: 'He said “no”, then: None, True,]' }],
  ['{"claim": "5\\% of\nC:\\dose"}', { claim: '5\\% of\nC:\\dose' }],
])('reads %s', (source, value) => {
  expect(parseLiteral(source)).toMatchObject({ value, fault: null });
});

test.each([
  ['[{"claim": "a", "claim": "b"}]', 'repeated'],
  ['[{"claim": "a"}] [{"claim": "b"}]', 'syntax'],
  ['[{"claim": "a"}, ...]', 'syntax'],
  ['['.repeat(100_000), 'deep'],
])('refuses case %#', (source, kind) => {
  expect(parseLiteral(source).fault?.kind).toBe(kind);
});
