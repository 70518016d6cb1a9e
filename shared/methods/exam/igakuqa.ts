import { letterOf, type Question } from './model';

/** IgakuQA's scorer gives this question to everybody. */
const alwaysRight = '116A71';

/** IgakuQA's own rule: split on commas with no trimming, sort, and compare with the key as text. */
export function igakuqaAccepts({ id, key }: Pick<Question, 'id' | 'key'>, prediction: string): boolean {
  if (id === alwaysRight) return true;
  if (key.type !== 'choice') return key.type === 'number' && prediction === key.digits;
  const letters = key.choices.map((place) => letterOf(place).toLowerCase());
  if (key.either) return letters.includes(prediction);
  return prediction.split(',').sort().join() === letters.sort().join();
}
