import { addressRules, eastAsianAddressRules } from './addresses';
import { birthDateRules } from './birth-dates';
import { chineseNameRules } from './chinese-names';
import { japaneseNameRules } from './japanese-names';
import type { Identifier } from './kinds';
import { latinNameRules } from './latin-names';
import { numberRules } from './numbers';
import { plainText } from './plain';

const latinRules = [...birthDateRules, ...numberRules, ...addressRules, ...latinNameRules];
const allRules = [...latinRules, ...eastAsianAddressRules, ...japaneseNameRules, ...chineseNameRules];
const eastAsian = /[\u3012-\u9FFF\uFF66-\uFF9F]/;

/** The likely identifiers in a text, in order. No two overlap: of two that would, the first and then the longer is taken. */
export function findIdentifiers(source: string): Identifier[] {
  const text = plainText(source);
  const candidates = (eastAsian.test(text) ? allRules : latinRules)
    .flatMap(({ kind, find }) => find(text).map(([start, end]) => ({ start, end, kind })))
    .sort((a, b) => a.start - b.start || b.end - a.end);
  const found: Identifier[] = [];
  for (const { start, end, kind } of candidates) {
    if (start >= (found.at(-1)?.end ?? 0)) found.push({ start, end, kind, text: source.slice(start, end) });
  }
  return found;
}
