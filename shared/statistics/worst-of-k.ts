/**
 * HealthBench's worst-of-k: the lowest of k of a case's scores, averaged over every way of choosing k of them.
 * Null where there are fewer than k.
 */
export function worstOf(k: number, scores: readonly number[]): number | null {
  const count = scores.length;
  if (k < 1 || k > count) return null;
  // The j-th lowest is the worst in C(N - j, k - 1) of C(N, k) choices. Each share follows from the one before it.
  let share = k / count;
  let total = 0;
  for (const [below, score] of Float64Array.from(scores).sort().entries()) {
    total += share * score;
    const above = count - below - 1;
    if (above < k) break;
    share *= (above - k + 1) / above;
  }
  return total;
}
