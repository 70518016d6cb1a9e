import { expect, test } from 'vitest';
import { termsOf, wordingOf } from './evidence/terms';
import { foldWidth } from './fold-width';

test('folding keeps a power or a fraction apart from the number before it', () => {
  expect(foldWidth('１０⁹/L, 10⁻³, 1½, m², CO₂')).toBe('10^9/L, 10^−3, 1 1⁄2, m2, CO2');
  expect(termsOf('10⁹/L')).toEqual(termsOf('10^9/L'));
  expect(wordingOf('Below 10⁹/L.')).not.toBe(wordingOf('Below 109/L.'));
});
