import { locateQuote, type Span } from '../../quote';
import type { ClaimDetail, Evidence } from './model';

const inWord = /[\p{Script=Latin}\p{Script=Greek}\d]/u;

/** From a quote's first word to its last, whole, so that neither a "not" that it skipped nor a "contra" is lost. */
function stretchOf(text: string, spans: readonly Span[]): string {
  const cutsWord = (at: number): boolean => inWord.test(text.charAt(at - 1)) && inWord.test(text.charAt(at));
  let start = spans[0]?.start ?? 0;
  let end = spans.at(-1)?.end ?? 0;
  while (cutsWord(start)) start--;
  while (cutsWord(end)) end++;
  return text.slice(start, end);
}

export interface Quoted {
  /** The document's own words that the model pointed to. Empty if it pointed to none. */
  quote: string;
  /** What the model gave as a quote, where the passage does not hold it. */
  misquote: string;
}

export function quotedIn({ text, quote }: Pick<Evidence, 'text' | 'quote'>): Quoted {
  const spans = locateQuote(text, quote);
  return spans ? { quote: stretchOf(text, spans), misquote: '' } : { quote: '', misquote: quote };
}

/** The checked text's own words that make a claim. */
export function wordsBehind(text: string, { origin, span, quote }: ClaimDetail): string {
  if (!span || origin === 'input') return '';
  const words = text.slice(span.start, span.end);
  return quote !== '' && words.startsWith(quote) ? quote : words;
}
