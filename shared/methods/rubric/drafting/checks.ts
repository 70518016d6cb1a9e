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
export function checkVariant(variant: string, parent: string): Flag[] {
  if (variant.trim() === parent.trim()) return [flagOf('variant', messages.sameAsParent)];
  const kept = givenBy(variant);
  const lost = quantitiesIn(parent).filter((quantity) => !kept(quantity));
  if (lost.length > 0) return [flagOf('variant', messages.lostNumbers(listed(lost)))];
  const terms = new Set(termsOf(variant));
  return termsOf(parent).some((term) => terms.has(term)) ? [] : [flagOf('variant', messages.otherQuestion)];
}
