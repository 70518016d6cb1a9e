import { sentencesOf } from '../../evidence/sentences';
import { termsOf, wordingOf } from '../../evidence/terms';
import type { Span } from '../../quote';

export interface Extracted {
  text: string;
  span: Span | null;
}

/** The least share of terms (Dice) that two wordings of one claim have in common. */
const LEAST_OVERLAP = 0.5;

function dice(first: Set<string>, second: Set<string>): number {
  let shared = 0;
  for (const term of first) if (second.has(term)) shared += 1;
  return shared === 0 ? 0 : (2 * shared) / (first.size + second.size);
}

function liesMostlyIn(span: Span, sentence: Span): boolean {
  return Math.min(span.end, sentence.end) - Math.max(span.start, sentence.start) > (span.end - span.start) / 2;
}

/**
 * For each gold claim, the indexes of the extracted claims that stand for it. Verdicts play no part.
 * A gold claim that is a whole sentence of the text takes every claim drawn from that sentence.
 * The rest are paired one to one by their terms, the closest pair first.
 */
export function align(source: string, gold: readonly string[], extracted: readonly Extracted[]): number[][] {
  const sentences = new Map(sentencesOf(source).map((at) => [wordingOf(source.slice(at.start, at.end)), at]));
  const free = new Set(extracted.keys());
  const aligned = gold.map((claim) => {
    const sentence = sentences.get(wordingOf(claim));
    return extracted.flatMap(({ span }, index) =>
      sentence && span && liesMostlyIn(span, sentence) && free.delete(index) ? [index] : [],
    );
  });

  const extractedTerms = extracted.map(({ text }) => new Set(termsOf(text)));
  const pairs = aligned.flatMap((taken, at) => {
    if (taken.length > 0) return [];
    const goldTerms = new Set(termsOf(gold[at] ?? ''));
    return extractedTerms
      .map((terms, index) => ({ taken, index, overlap: dice(goldTerms, terms) }))
      .filter(({ overlap }) => overlap >= LEAST_OVERLAP);
  });
  for (const { taken, index } of pairs.sort((first, second) => second.overlap - first.overlap)) {
    if (taken.length === 0 && free.delete(index)) taken.push(index);
  }
  return aligned;
}
