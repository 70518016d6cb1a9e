import type { Span } from '../quote';
import { unspacedCharacters } from './terms';

// A run of stops is tried from its first only, since trying it from each would take quadratic time.
const boundary = /[。！？]+[」』”）]*|(?<![.!?])[.!?]+["')\]”]*(?=\s+(?![a-z]))|\n/g;
const abbreviation = /(?:^|[\s(])(?:e\.g|i\.e|vs|et al|figs?|no|dr|approx|ca|cf|\d{1,2}(?<=^\s*\d{1,2}))$/i;

/** A text's length, with a Chinese or Japanese character counted as three, since it says about as much. */
export function weightOf(source: string): number {
  return source.length + 2 * (source.match(unspacedCharacters)?.length ?? 0);
}

export function sentencesOf(source: string): Span[] {
  const sentences: Span[] = [];
  let start = 0;
  const close = (end: number): void => {
    const piece = source.slice(start, end);
    const lead = piece.length - piece.trimStart().length;
    if (lead < piece.length) sentences.push({ start: start + lead, end: start + piece.trimEnd().length });
    start = end;
  };
  for (const { 0: mark, index } of source.matchAll(boundary)) {
    if (mark !== '.' || !abbreviation.test(source.slice(Math.max(start, index - 12), index)))
      close(index + mark.length);
  }
  close(source.length);
  return sentences;
}

/** Text with no sentence breaks, such as a table, is cut at a space where there is one. */
function withinLimit(source: string, sentence: Span, limit: number): Span[] {
  const count = Math.ceil(weightOf(source.slice(sentence.start, sentence.end)) / limit);
  const size = Math.ceil((sentence.end - sentence.start) / count);
  const pieces: Span[] = [];
  for (let start = sentence.start; start < sentence.end; ) {
    let end = Math.min(start + size, sentence.end);
    if (end < sentence.end) {
      const space = source.slice(start, end).lastIndexOf(' ');
      if (space > size / 2) end = start + space + 1;
      else if (/[\udc00-\udfff]/.test(source.charAt(end))) end += 1;
    }
    pieces.push({ start, end });
    start = end;
  }
  return pieces;
}

/** Cuts a text between sentences into spans of similar size, each of about `limit` in weight at most. */
export function cutText(source: string, limit: number): Span[] {
  const total = weightOf(source);
  const target = total / Math.ceil(total / limit);
  const spans: Span[] = [];
  let weight = 0;
  for (const piece of sentencesOf(source).flatMap((sentence) => withinLimit(source, sentence, limit))) {
    const last = spans.at(-1);
    const added = weightOf(source.slice(last?.end ?? piece.start, piece.end));
    if (last && weight < target && weight + added <= limit) {
      last.end = piece.end;
      weight += added;
    } else {
      spans.push({ ...piece });
      weight = weightOf(source.slice(piece.start, piece.end));
    }
  }
  return spans;
}
