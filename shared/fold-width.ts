/** Unicode sorts the accents on one letter in quadratic time. No language has more than 30, so the rest are dropped. */
const excessAccents = /([\p{M}\uFF9E\uFF9F]{30})[\p{M}\uFF9E\uFF9F]+/gu;

/** Folding would run these into the number before them, and turn 10⁹ into 109 and 1½ into 11⁄2. */
const power = /(?<=[\d０-９])(?=[⁰¹²³⁴-⁻])/g;
const fraction = /(?<=[\d０-９])(?=[¼-¾⅐-⅞₀-₉])/g;

/** Unicode's compatibility form (NFKC), in which full-width and half-width characters are the ordinary ones. */
export function foldWidth(source: string): string {
  return source.replace(excessAccents, '$1').replace(power, '^').replace(fraction, ' ').normalize('NFKC');
}
