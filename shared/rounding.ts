/** Rounds as Python's `round` does, exact halves to the even digit, so that our figures equal GAPS's. */
export function roundHalfEven(value: number, digits = 0): number {
  // A float is an exact half at this digit only when it is an odd multiple of 2^-(digits + 1).
  const isHalf = Math.abs((value * 2 ** (digits + 1)) % 2) === 1;
  if (!isHalf) return Number(value.toFixed(digits)) + 0;
  const below = Math.floor(value * 10 ** digits);
  return (below % 2 === 0 ? below : below + 1) / 10 ** digits;
}
