import { occurrences } from './occurrences';

/** UTF-16 offsets in the source text. */
export interface Span {
  start: number;
  end: number;
}

/** Markdown that a judge drops when it copies words: list and quote marks, link targets, escapes and emphasis. */
const layout =
  /^[ \t]*(?:(?:[-+*•>]|\d{1,3}[.)]|#{1,6})[ \t]+)+|\]\([^()\s]*\)|\\(?=[!-/:-@[-`{-~])|~~|<br\s*\/?>|(?<!\d)\*|\*(?!\d)|[\s_`|[\]\u200b\u200c]|\u200d|\ufe0f/gmu;
const lookalikes: Record<string, string> = {
  '‘': "'",
  '’': "'",
  '“': '"',
  '”': '"',
  '–': '-',
  '—': '-',
  '−': '-',
  '‐': '-',
};
const ellipsis = /\[?(?:\.{3,}|…+)\]?/;
/** Each part may cost a search of the whole text. No real quote has this many. */
const MOST_PARTS = 100;

interface Folded {
  text: string;
  /** For each unit of `text`, the source character that it came from. */
  origins: Span[];
}

function foldCharacter(character: string): string {
  // Unicode would fold a superscript or a fraction into plain digits, and so into another number.
  return lookalikes[character] ?? (/\p{No}/u.test(character) ? character : character.normalize('NFKD').toLowerCase());
}

/** Digits, signs and comparisons are kept, since "< 5 mg" and "> 5 mg" must never match. */
function fold(source: string): Folded {
  const blanked = source.replace(layout, (match) => ' '.repeat(match.length));
  const origins: Span[] = [];
  let text = '';
  let start = 0;
  for (const character of blanked) {
    const end = start + character.length;
    if (character !== ' ') {
      const folded = foldCharacter(character);
      text += folded;
      while (origins.length < text.length) origins.push({ start, end });
    }
    start = end;
  }
  return { text, origins };
}

const startsInsideNumber = (before: string, quote: string): boolean => /^\d/.test(quote) && /\d[.,]?$/.test(before);
const endsInsideNumber = (quote: string, after: string): boolean => /\d$/.test(quote) && /^[.,]?\d/.test(after);

/** "5 mg" is not a quote from "25 mg" or "0.5 mg". */
function cutsNumber(source: string, { start, end }: Span): boolean {
  return (
    startsInsideNumber(source.slice(Math.max(0, start - 2), start), source.charAt(start)) ||
    endsInsideNumber(source.charAt(end - 1), source.slice(end, end + 2))
  );
}

/** Finds many quotes in one text, preparing it only once. */
export function quoteFinder(source: string): (quote: string) => Span[] | null {
  let folded: Folded | undefined;

  function findExact(quote: string, from: number): Span | null {
    for (const start of occurrences(source, quote, from)) {
      const span = { start, end: start + quote.length };
      if (!cutsNumber(source, span)) return span;
    }
    return null;
  }

  function findFolded(quote: string, from: number): Span | null {
    const wanted = fold(quote).text;
    if (wanted === '') return null;
    folded ??= fold(source);
    const foldedFrom = folded.origins.findIndex(({ start }) => start >= from);
    if (foldedFrom < 0) return null;
    for (const at of occurrences(folded.text, wanted, foldedFrom)) {
      const first = folded.origins[at];
      const last = folded.origins[at + wanted.length - 1];
      if (!first || !last) continue;
      const span = { start: first.start, end: last.end };
      if (!cutsNumber(source, span)) return span;
    }
    return null;
  }

  const find = (quote: string, from: number): Span | null => findExact(quote, from) ?? findFolded(quote, from);

  function findInOrder(parts: string[]): Span[] | null {
    if (parts.length > MOST_PARTS) return null;
    const spans: Span[] = [];
    for (const part of parts) {
      const span = find(part, spans.at(-1)?.end ?? 0);
      if (!span) return null;
      spans.push(span);
    }
    return spans.length > 0 ? spans : null;
  }

  return (quote) => {
    const trimmed = quote.trim();
    if (trimmed === '') return null;
    const unquoted = trimmed.replace(/^["“「](.+)["”」]$/s, '$1');
    const parts = unquoted.split(ellipsis).map((part) => part.trim());
    return findInOrder([trimmed]) ?? findInOrder(parts.filter((part) => part !== ''));
  };
}

/**
 * Where a quote stands in a text, allowing for Markdown marks, white space, case and width, and for parts joined by
 * an ellipsis. Null when it is not there: a paraphrase is never matched.
 */
export function locateQuote(source: string, quote: string): Span[] | null {
  return quoteFinder(source)(quote);
}
