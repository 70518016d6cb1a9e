import type { Passage } from '../../../evidence/model';
import { sentencesOf, weightOf } from '../../../evidence/sentences';
import { termsOf } from '../../../evidence/terms';
import { quotedIn } from '../../../evidence/trees/quotes';
import type { Text } from '../../../text';
import { flagMessages as messages } from '../messages/drafting';
import { type Citation, draftLevels, type Flag, type FlagKind, failedChecks } from './model';
import { givenBy, isDose, type Quantity, quantitiesIn, sameQuantity } from './quantities';

/** A word or two stand in almost any passage, and so show nothing. */
const LIGHTEST_QUOTE = 12;

export interface Cited {
  /** Null where the model named no passage that it was shown. */
  citation: Citation | null;
  misquote: string;
}

export function flagOf(kind: FlagKind, text: Text): Flag {
  return { kind, blocks: failedChecks.some((it) => it === kind), text };
}

export function cite(passage: Passage | undefined, given: string): Cited {
  if (!passage) return { citation: null, misquote: given };
  const { quote, misquote } = quotedIn({ text: passage.text, quote: given });
  const start = passage.text.indexOf(quote);
  return { citation: { ...passage, quote, span: quote ? { start, end: start + quote.length } : null }, misquote };
}

export function citationFlags(citation: Citation | null): Flag[] {
  if (!citation) return [flagOf('noPassage', messages.noPassage)];
  if (citation.quote === '') return [flagOf('quoteNotFound', messages.quoteNotFound)];
  const isTrifle = weightOf(citation.quote) < Math.min(LIGHTEST_QUOTE, weightOf(citation.text));
  return isTrifle ? [flagOf('quoteNotFound', messages.quoteTooShort)] : [];
}

const listed = (quantities: readonly Quantity[]): string[] => [...new Set(quantities.map(({ written }) => written))];

function sentencesAround({ text, span }: Citation): string {
  const touched = sentencesOf(text).filter(({ start, end }) => span && start < span.end && end > span.start);
  return text.slice(touched[0]?.start ?? 0, touched.at(-1)?.end);
}

export interface CheckedClaim {
  text: string;
  level: string;
  citation: Citation | null;
  question: string;
  /** It corrects the question's false premise, and so may repeat the question's wrong dose. */
  correctsPremise?: boolean;
}

/** Words that make one end of a range a true thing to say. */
const limit =
  /\b(?:max\w*|min\w*|most|least|than|exceed\w*|start\w*|initial\w*|from|within|such as|to(?= \d))\b|[≤≥<>]|最[大多高小少低]|至少|超过|起始|初始|[加增减]至|以[上下内]|まで|開始/i;
/** Words by which a dose may be the whole day's. */
const dayTotal = /\b(?:total|max\w*|up to)\b|总|最[大多]|不超过|1日量/i;
const divided = /\b(?:divided|split|in (?:\S+ ){1,3}doses)\b|分\s?(?:[\d两二三四~～至-]+\s?次|次|服)|分け|分割/i;

/** Doses whose every number is the source's, and which still differ: 10 mg for "5 to 10 mg", "daily" for "twice daily". */
function reshapedDoses(text: string, source: string): Quantity[] {
  const [stated, given] = [quantitiesIn(text), quantitiesIn(source)];
  const often = given.filter(({ unit }) => unit === 'times');
  const dropsTimes =
    stated.some(({ unit }) => unit === 'every day') &&
    !stated.some(({ unit }) => unit === 'times' || unit === 'hour') &&
    often.length > 0 &&
    often.every(({ value }) => value > 1) &&
    !dayTotal.test(source) &&
    !divided.test(source);
  const repeatsTotal =
    divided.test(source) && !divided.test(text) && stated.some(({ unit, value }) => unit === 'times' && value > 1);
  const largest = Math.max(...given.filter(isDose).map(({ value }) => value));
  return stated.filter(isDose).filter((dose) => {
    const same = given.filter((it) => sameQuantity(it, dose));
    if (same.length === 0) return false;
    if (dropsTimes || (repeatsTotal && dose.value === largest)) return true;
    if (dose.joined === 'range') return same.every(({ joined }) => !joined) && !limit.test(text);
    return !dose.joined && same.every(({ joined }) => joined === 'range') && !limit.test(text);
  });
}

/**
 * A claim's numbers must be its passage's. It may also repeat the question's, such as the patient's age, but may not
 * ask for a dose that only the question gives, nor for another value than the words that it quotes.
 */
function numberFlags({ text, level, citation, question, correctsPremise }: CheckedClaim): Flag[] {
  if (!citation) return [];
  const asked = level.startsWith('A');
  const [isNear, inQuote, inQuestion] = [
    givenBy(sentencesAround(citation)),
    givenBy(citation.quote),
    givenBy(question),
  ];
  const inPassage = givenBy([citation.title, citation.section, citation.text].join('\n; '));
  const quoted = quantitiesIn(citation.quote);
  const stated = quantitiesIn(text);
  const kindOf = ({ unit }: Quantity): string => unit.replace(/^every .*/, 'every');
  const replacesQuoted = (quantity: Quantity): boolean =>
    quantity.unit !== '' &&
    quoted.some((it) => kindOf(it) === kindOf(quantity) && !stated.some((own) => sameQuantity(own, it)));
  const isWrong = (quantity: Quantity): boolean => {
    if (!inQuestion(quantity) && !inPassage(quantity)) return true;
    if (!asked || (correctsPremise && inQuestion(quantity))) return false;
    if (isDose(quantity)) return !inPassage(quantity) || replacesQuoted(quantity);
    const describesPatient = inQuestion(quantity) && !['times', 'every'].includes(kindOf(quantity));
    return !describesPatient && replacesQuoted(quantity);
  };
  const elsewhere = stated.filter((quantity) => !isNear(quantity));
  // A quote may stop short of the rest of a unit, so its sentence must agree too.
  const wrong = stated.filter((quantity) => !(isNear(quantity) && inQuote(quantity)) && isWrong(quantity));
  if (wrong.length > 0) return [flagOf('numbers', messages.numbers(listed(wrong)))];
  const reshaped = asked && !correctsPremise ? reshapedDoses(text, sentencesAround(citation)) : [];
  if (reshaped.some((dose) => !inQuestion(dose))) return [flagOf('numbers', messages.reshaped(listed(reshaped)))];
  return elsewhere.length > 0 ? [flagOf('numbersOutsideQuote', messages.numbersOutsideQuote(listed(elsewhere)))] : [];
}

/** What can be checked of one claim without understanding it: its citation, its numbers and its level. */
export function checkClaim(claim: CheckedClaim): Flag[] {
  const known = draftLevels.some((level) => level === claim.level);
  return [...citationFlags(claim.citation), ...numberFlags(claim), ...(known ? [] : [flagOf('level', messages.level)])];
}

/** Whether two texts differ in more than case, spacing and punctuation. */
export function isRewritten(before: string, after: string): boolean {
  const words = (text: string): string =>
    text.toLowerCase().replace(/(?<!\d)[.,]|[.,](?!\d)|[^\p{L}\p{N}\p{Sm}.,/%]/gu, '');
  return words(before) !== words(after);
}

/** A variant is judged by its parent's rubric, so it must keep the parent's numbers. */
export function lostNumbers(variant: string, parent: string): string[] {
  const kept = givenBy(variant);
  return listed(quantitiesIn(parent).filter((quantity) => !kept(quantity)));
}

export function checkVariant(variant: string, parent: string): Flag[] {
  if (variant.trim() === parent.trim()) return [flagOf('variant', messages.sameAsParent)];
  const lost = lostNumbers(variant, parent);
  if (lost.length > 0) return [flagOf('variant', messages.lostNumbers(lost))];
  const terms = new Set(termsOf(variant));
  return termsOf(parent).some((term) => terms.has(term)) ? [] : [flagOf('variant', messages.otherQuestion)];
}
