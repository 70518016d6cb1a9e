import { entry, sumOf } from '../collections';
import type { Span } from '../quote';
import { sentencesOf } from './sentences';
import { termsOf } from './terms';

const MOST_MATCHES = 3;
/** A sentence is marked beside the best one only if it scores at least this share of it. */
const NEAR_BEST = 0.5;
/** Words that begin with the same five letters count as one, such as "observe" and "observation". */
const STEM_LENGTH = 5;
/** How much a long sentence loses for holding more words by chance. */
const LENGTH_PENALTY = 0.25;
/** One Han character or one digit says little, so it adds to a match but cannot make one. */
const WEAK_WEIGHT = 0.4;

const isWeak = (term: string): boolean => [...term].length === 1;

function stemsOf(source: string): Set<string> {
  const stemOf = (term: string): string =>
    /^[a-z]{4,}$/.test(term) ? term.replace(/(?<!s)s$/, '').slice(0, STEM_LENGTH) : term;
  return new Set(termsOf(source).map(stemOf));
}

/**
 * Searches one text for the sentences that share most of a statement's words, the best first. Words that are rare in
 * the text count for more. Indexing and each search take time in proportion to the text's length.
 */
export function sentenceSearch(source: string): (statement: string) => Span[] {
  const sentences = sentencesOf(source).map((span) => ({ span, stems: stemsOf(source.slice(span.start, span.end)) }));
  type Sentence = (typeof sentences)[number];
  const holders = new Map<string, Sentence[]>();
  for (const sentence of sentences) for (const stem of sentence.stems) entry(holders, stem, () => []).push(sentence);
  const usualSize = sumOf(sentences, ({ stems }) => stems.size) / sentences.length;

  return (statement) => {
    const found = new Map<Sentence, { score: number; firm: boolean }>();
    for (const stem of stemsOf(statement)) {
      const holding = holders.get(stem) ?? [];
      const weak = isWeak(stem);
      const weight = Math.log(1 + sentences.length / holding.length) * (weak ? WEAK_WEIGHT : 1);
      for (const sentence of holding) {
        const match = entry(found, sentence, () => ({ score: 0, firm: false }));
        match.score += weight / (1 - LENGTH_PENALTY + (LENGTH_PENALTY * sentence.stems.size) / usualSize);
        match.firm ||= !weak;
      }
    }
    let best: { span: Span; score: number }[] = [];
    for (const [{ span }, { score, firm }] of found) {
      if (!firm) continue;
      best = [...best, { span, score }]
        .sort((a, b) => b.score - a.score || a.span.start - b.span.start)
        .slice(0, MOST_MATCHES);
    }
    return best.filter(({ score }) => score >= NEAR_BEST * (best[0]?.score ?? 0)).map(({ span }) => span);
  };
}
