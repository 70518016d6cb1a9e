import { seededRandom, shuffled } from '../../statistics/random';
import type { Question } from './model';

const letter = '(?:(?:options?|choices?|answers?|選択肢|选项) ?)?\\(?[a-j]\\)?';
const joined = `${letter}(?:(?:,? (?:and|or|nor|but not)|,| ?[&+/と、和与及或]) ?${letter})`;
/** "B" or "A and C are both correct": such a choice means something else once the letters move. */
const namesLetters = new RegExp(
  `^(?:both |only |either |neither |all of |仅)?(?:${joined}+(?![a-z-])|${letter}(?: only| alone|のみ)?[.。]?$)`,
  'i',
);
/** "None of the above": such a choice means something else unless the same choices stand above it. */
const namesThoseAbove =
  /^(?:all|none|any|both|neither|each|either)\b.{0,30}\b(?:above|preceding|foregoing)\b(?! \d)|^(?:all|none|both|neither) of (?:these|them)\b|^(?:上記|上述|以上)|^(?:いずれ|どれ)(?:でも|も)/i;

/** The order in which a sitting shows the choices. It depends on the seed and the question alone. */
export function orderOf({ id, choices }: Pick<Question, 'id' | 'choices'>, seed: number | null): number[] {
  const order = choices.map((_, place) => place);
  const plain = choices.map((choice) => choice.normalize('NFKC').trim());
  if (seed === null || plain.some((choice) => namesLetters.test(choice))) return order;
  const anchor = plain.findIndex((choice) => namesThoseAbove.test(choice));
  const free = anchor < 0 ? order.length : anchor;
  return [...shuffled(order.slice(0, free), seededRandom(`${seed}:${id}`)), ...order.slice(free)];
}
