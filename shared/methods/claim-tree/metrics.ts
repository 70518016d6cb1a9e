import type { Verdict } from './model';

export interface Pair {
  gold: Verdict;
  predicted: Verdict;
}

function requirePositive(k: number): void {
  if (!(k > 0)) throw new RangeError(`K must be above 0, but is ${k}.`);
}

/** Rates a text, with no gold labels (SAFE, Wei et al. 2024): its precision, and its recall up to K supported claims. */
export function safeF1AtK(supported: number, unsupported: number, k: number): number {
  requirePositive(k);
  if (supported < 0 || unsupported < 0) throw new RangeError('A count of claims cannot be negative.');
  if (supported === 0) return 0;
  const precision = supported / (supported + unsupported);
  const recall = Math.min(supported / k, 1);
  return (2 * precision * recall) / (precision + recall);
}

/** Only an accepted claim is factual. */
export function agrees({ gold, predicted }: Pair): boolean {
  return (gold === 'accept') === (predicted === 'accept');
}

/** Rates a checker: binary F1 over the first K pairs, with "factual" as the positive class. */
export function labelF1AtK(pairs: readonly Pair[], k: number): number {
  requirePositive(k);
  const first = pairs.slice(0, k);
  const hits = first.filter(({ gold, predicted }) => gold === 'accept' && predicted === 'accept').length;
  const errors = first.filter((pair) => !agrees(pair)).length;
  return hits === 0 ? 0 : (2 * hits) / (2 * hits + errors);
}
