import { expect, test } from 'vitest';
import { fontsFor, missingCharacters } from './fonts';

test('a character that no font has is named', () => {
  const unassigned = '\u{3fff0}';
  expect(missingCharacters(`Score ${unassigned}`)).toContain(unassigned);
});

test('kana choose Japanese fonts, and other Han characters Chinese ones', () => {
  expect(fontsFor('肺がん')).toMatch(/^'Yu Gothic'/);
  expect(fontsFor('肺癌', ['Inter'])).toMatch(/^'Microsoft YaHei'.*'Inter'/);
  expect(fontsFor('Lung', ["It's"])).toMatch(/^'Its'/);
});
