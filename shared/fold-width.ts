/** Unicode sorts the accents on one letter in quadratic time. No language has more than 30, so the rest are dropped. */
const excessAccents = /([\p{M}\uFF9E\uFF9F]{30})[\p{M}\uFF9E\uFF9F]+/gu;

/** Unicode's compatibility form (NFKC), in which full-width and half-width characters are the ordinary ones. */
export function foldWidth(source: string): string {
  return source.replace(excessAccents, '$1').normalize('NFKC');
}
