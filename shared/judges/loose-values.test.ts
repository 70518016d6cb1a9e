import fc from 'fast-check';
import { expect, test } from 'vitest';
import { readBoolean, readId } from './loose-values';

test.each([true, 1, 'true', 'True', ' TRUE ', 'Met', '**Met**', 'yes.', 'Ｙ', '是', '满足。', '該当'])(
  '%j is yes',
  (value) => {
    expect(readBoolean(value)).toBe(true);
  },
);

test.each([false, 0, 'false', 'Not Met', 'not_met', 'NOT-MET', 'unmet', 'No', '否', '未满足', '非該当'])(
  '%j is no',
  (value) => {
    expect(readBoolean(value)).toBe(false);
  },
);

test.each([
  [null],
  [undefined],
  [''],
  ['tru'],
  ['partly met'],
  ['true/false'],
  ['N/A'],
  ['部分满足'],
  [0.5],
  [-1],
  [10],
  ['1.0.'],
  [[true]],
  [{}],
])('%j is neither', (value) => {
  expect(readBoolean(value)).toBeNull();
});

test('an id is read however it is written', () => {
  fc.assert(
    fc.property(fc.nat(9999), (id) => {
      for (const written of [id, `${id}`, ` #${id}`, `[${id}]`, `${id}.`, `Claim ${id}`])
        expect(readId(written)).toBe(id);
    }),
    { seed: 1 },
  );
  expect(readId('３')).toBe(3);
});

test.each([[''], ['A1'], ['1-3'], ['1, 2'], ['1.5'], [1.5], [-1], [true], [null], [[3]]])('%j is no id', (value) => {
  expect(readId(value)).toBeNull();
});
