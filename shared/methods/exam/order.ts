import { seededRandom, shuffled } from '../../statistics/random';
import type { Question } from './model';

/** "B" or "Both A and C": such a choice means something else once the letters move. */
const namesLetters =
  /^(?:both |only |neither |options? )?\(?[a-e]\)?(?:(?:,| and| or| nor| ?[&+と、]) ?\(?[a-e]\)?)*(?: only|のみ)?[.。]?$/i;

/** The order in which a sitting shows the choices. It depends on the seed and the question alone. */
export function orderOf({ id, choices }: Pick<Question, 'id' | 'choices'>, seed: number | null): number[] {
  const order = choices.map((_, place) => place);
  const fixed = seed === null || choices.some((choice) => namesLetters.test(choice.normalize('NFKC').trim()));
  return fixed ? order : shuffled(order, seededRandom(`${seed}:${id}`));
}
