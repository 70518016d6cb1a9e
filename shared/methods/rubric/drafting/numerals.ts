// Numbers as a guideline writes them, in digits or in English or Chinese words, after folding width and case.

const numberWords = `zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen
  sixteen seventeen eighteen nineteen`.split(/\s+/);
const tensWords = 'twenty thirty forty fifty sixty seventy eighty ninety'.split(' ');
const hanDigits = '零一二三四五六七八九';
const scales: Record<string, number> = { thousand: 1e3, million: 1e6, billion: 1e9, 百万: 1e6, 万: 1e4, 亿: 1e8 };

const fraction = '(?:\\d{1,3} )?\\d⁄\\d|(?<![\\d./])[13]/[24](?![\\d./])';
const grouped = '\\d{1,3}(?:,\\d{3})+(?!\\d)(?:\\.\\d+)?|\\d{1,3}(?: \\d{3})?(?: 000)+(?!\\d)';
const inDigits = `${fraction}|${grouped}|\\d+(?:[.,·]\\d+)?|(?<![\\p{L}\\d.)])\\.\\d+`;
const belowHundred = `(?:(?:${tensWords.join('|')})(?:[ -](?:${numberWords.join('|')}))?|${numberWords.join('|')})\\b`;
const whole = `${belowHundred}(?: (?:hundred|thousand)\\b(?: (?:and )?${belowHundred})?)?`;
const part = `(?: point(?: (?:${numberWords.join('|')})\\b){1,3}| and a half\\b)?`;
const inEnglish = `\\b(?:(?:half|(?:a |one[ -])?quarter)(?: of)?(?: an?)?\\b|${whole}${part})`;
const inHan = `半|[${hanDigits}两十百千]{1,7}(?<!千(?=克))(?:点[${hanDigits}]{1,3})?`;

/** Its first group is set for a number in digits. */
export const numeral = `(?:(${inDigits})|${inEnglish}|${inHan})(?: ?(?:${Object.keys(scales).join('|')}))?`;
const scaleAtEnd = new RegExp(`(?<=.) ?(${Object.keys(scales).join('|')})$`);

const digitOf = (word: string): number =>
  word === '两' ? 2 : Math.max(hanDigits.indexOf(word), numberWords.indexOf(word));
const wordsIn = (written: string): string[] => written.match(/[a-z]+|[^\s-]/gu) ?? [];

function valueOfWords(written: string): number {
  if (/^(?:half|半)/.test(written)) return 0.5;
  if (written.includes('quarter')) return 0.25;
  const [integer = '', decimals = ''] = written.replace('and a half', 'point five').split(/point|点/);
  let [total, last] = [0, 0];
  for (const word of wordsIn(integer).filter((it) => it !== 'and')) {
    const scale = '十百千'.indexOf(word);
    if (scale >= 0) [total, last] = [total + (last || 1) * 10 ** (scale + 1), 0];
    else if (word === 'hundred' || word === 'thousand')
      [total, last] = [(total + last) * (word === 'hundred' ? 100 : 1000), 0];
    else if (tensWords.includes(word)) total += 20 + 10 * tensWords.indexOf(word);
    else last = digitOf(word);
  }
  return Number(`${total + last}.${wordsIn(decimals).map(digitOf).join('')}`);
}

function valueOfDigits(written: string): number {
  const [, units = 0, above, below] = /^(?:(\d+) )?(\d)[⁄/](\d)$/.exec(written) ?? [];
  if (above) return Number(units) + Number(above) / Number(below);
  return Number(written.replace(/ |(?<!^0),(?=\d{3}(?!\d))/g, '').replace(/[,·]/, '.'));
}

/** What "million" or 万 at the end of a numeral multiplies it by. */
export const scaleOf = (written: string): number => scales[scaleAtEnd.exec(written)?.[1] ?? ''] ?? 1;

/** A numeral's value before its scale. */
export function figureOf(written: string): number {
  const figure = written.replace(scaleAtEnd, '');
  return /\d/.test(figure) ? valueOfDigits(figure) : valueOfWords(figure);
}
