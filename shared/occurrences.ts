/**
 * Each place where `wanted`, which is not empty, starts in `text`, overlaps included. This is Knuth, Morris and Pratt's
 * search, because `indexOf` takes quadratic time when both are long repeats.
 */
export function* occurrences(text: string, wanted: string, from: number): Generator<number> {
  // For each start of `wanted`, the length of the longest shorter start that it ends with.
  const fallbacks = [0];
  const extend = (matched: number, unit: number): number => {
    let length = matched;
    while (length > 0 && wanted.charCodeAt(length) !== unit) length = fallbacks[length - 1] ?? 0;
    return wanted.charCodeAt(length) === unit ? length + 1 : 0;
  };
  for (let at = 1; at < wanted.length; at++) fallbacks.push(extend(fallbacks[at - 1] ?? 0, wanted.charCodeAt(at)));

  let matched = 0;
  for (let at = from; at < text.length; at++) {
    matched = extend(matched, text.charCodeAt(at));
    if (matched < wanted.length) continue;
    yield at + 1 - matched;
    matched = fallbacks[matched - 1] ?? 0;
  }
}
