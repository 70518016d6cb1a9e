import type { Identifier, IdentifierKind } from './kinds';

const patterns: [IdentifierKind, RegExp][] = [
  ['email', /(?<![\w.+-])[\w.+-]{1,64}@[\w-]{1,63}(?:\.[\w-]{1,63}){1,5}/g],
  ['name', /(?<=\b(?:Mrs?|Ms)\.? |\bName: )[A-Z][a-z]{1,20}(?: [A-Z][a-z]{1,20})?/g],
  ['record', /(?<=\bMRN:? |住院号[:：])[A-Z]{0,3}\d{5,12}/g],
  ['phone', /(?<!\d)1[3-9]\d{9}(?!\d)/g],
];

/** The likely identifiers in a text, in order. No two overlap. */
export function findIdentifiers(text: string): Identifier[] {
  return patterns
    .flatMap(([kind, pattern]) =>
      [...text.matchAll(pattern)].map((match) => ({
        start: match.index,
        end: match.index + match[0].length,
        kind,
        text: match[0],
      })),
    )
    .sort((a, b) => a.start - b.start)
    .filter((found, index, all) => found.start >= (all[index - 1]?.end ?? 0));
}
