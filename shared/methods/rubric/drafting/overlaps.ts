import { sentencesOf } from '../../../evidence/sentences';
import { termsOf } from '../../../evidence/terms';
import { flagMessages as messages } from '../messages/drafting';
import { flagOf } from './checks';
import type { Flag } from './model';
import { quantitiesIn } from './quantities';

// These go by wording alone, so they only point things out.

const verbs =
  'states?|says?|recommends?|advises?|explains?|mentions?|warns?|tells?|notes?|suggests?|identifies|describes?|gives?|lists?';
const joinedDemand = new RegExp(
  `[;；].|\\b(?:and (?:also|that|then|${verbs})|as well as)\\b|并且|并(?:说明|建议|指出|提醒|告知|解释)|，(?:同时|且|并)|以及|かつ|とともに|、また|、さらに|に加え`,
  'i',
);
const framing = new RegExp(
  `\\b(?:the answer|${verbs}|use|using|take|taking)\\b|回答|指出|说明|建议|推荐|提到|使用|と?述べている|を?勧めている`,
  'gi',
);
const negation =
  /\b(?:not|no|never|against|avoid\w*|contraindicated|omits?|fails? to)\b|n't\b|不(?:[应要得宜可能]|建议|推荐)?|避免|禁[用止忌]|未|ない|ません|避け[るて]?/gi;
const ALIKE = 0.8;

export function isCompound(text: string): boolean {
  return sentencesOf(text).length > 1 || joinedDemand.test(text);
}

/** What two claims are compared by. */
export interface Gist {
  text: string;
  /** Whether a good answer does what the words name: true for "Recommends X" at level A, and "Omits X" at level S. */
  wanted: boolean;
  negative: boolean;
  terms: Set<string>;
  numbers: string;
}

export function gistOf(text: string, negative: boolean): Gist {
  const negated = (text.match(negation)?.length ?? 0) % 2 === 1;
  const terms = termsOf(text.replace(negation, ' ').replace(framing, ' ')).filter((term) => !/\d/.test(term));
  const numbers = quantitiesIn(text).map(({ value, unit }) => `${value} ${unit}`);
  return { text, negative, wanted: negated === negative, terms: new Set(terms), numbers: numbers.sort().join() };
}

function areAlike({ terms: a }: Gist, { terms: b }: Gist): boolean {
  const shared = [...a].filter((term) => b.has(term)).length;
  return shared > 0 && shared / (a.size + b.size - shared) >= ALIKE;
}

/** Whether a claim asks for several things, or repeats or contradicts another of its rubric. */
export function overlapFlags(claim: Gist, others: readonly Gist[]): Flag[] {
  const alike = others.filter((other) => areAlike(claim, other));
  const same = alike.filter(({ numbers }) => numbers === claim.numbers);
  const repeated = same.find(({ wanted, negative }) => wanted === claim.wanted && negative === claim.negative);
  const demandsNumber = ({ wanted, numbers }: Gist): boolean => wanted && numbers !== '';
  const contradicted =
    same.find(({ wanted }) => wanted !== claim.wanted) ??
    alike.find((other) => demandsNumber(claim) && demandsNumber(other) && other.numbers !== claim.numbers);
  return [
    ...(isCompound(claim.text) ? [flagOf('compound', messages.compound)] : []),
    ...(repeated ? [flagOf('repeated', messages.repeated(repeated.text))] : []),
    ...(contradicted ? [flagOf('contradictory', messages.contradictory(contradicted.text))] : []),
  ];
}
