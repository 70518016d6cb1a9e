import { foldWidth } from '../fold-width';

const han = '\\p{Script=Han}';
const kana = '\\p{Script=Hiragana}\\p{Script=Katakana}ー';
const unspaced = `${han}${kana}\\p{Script=Hangul}`;
const tokenPattern = new RegExp(`([${unspaced}]+)|\\d+(?:[.,]\\d+)*|(?:(?![${unspaced}])[\\p{L}\\p{M}])+`, 'gu');
const isHan = new RegExp(han, 'u');
const onlyHiragana = /^\p{Script=Hiragana}+$/u;

export const unspacedCharacters = new RegExp(`[${unspaced}]`, 'gu');

const greek: Record<string, string> = { α: 'alpha', β: 'beta', γ: 'gamma', δ: 'delta', ε: 'epsilon', κ: 'kappa' };

const stopWords = new Set(
  `a an and any are as at be been being but by can could did do does for from had has have how if in into is it its may
  no not of on or s should such than that the their then there these they this those to was were what when which while
  who will with would 的 了 和 与 及 或 是 在 为 对`.split(/\s+/),
);

/** British and American spellings become one: haemorrhage, oedema, tumour, randomised. */
function foldSpelling(word: string): string {
  if (word.length < 6) return word;
  return word
    .replace(/[ao]e(?=..)/g, 'e')
    .replace(/our(s?)$/, 'or$1')
    .replace(/([iy])s(e|ed|es|ing|ation|ations)$/, '$1z$2');
}

/** Chinese and Japanese have no spaces, so every character pair is a term, and so is every Han character. */
function characterTerms(run: string): string[] {
  const characters = [...run];
  if (onlyHiragana.test(run) && characters.length > 2)
    return characters.slice(1).map((next, at) => characters[at] + next);
  return characters.flatMap((character, at) => {
    const next = characters[at + 1];
    const single = isHan.test(character) && !stopWords.has(character) ? [character] : [];
    // Among other characters, a pair of hiragana is nearly always grammar, but for がん (cancer).
    const pair = next === undefined ? '' : character + next;
    return pair && (!onlyHiragana.test(pair) || pair === 'がん') ? [...single, pair] : single;
  });
}

/**
 * The words by which a text is found and compared. They hold only letters and digits, so none can be query syntax.
 * Names such as IL-6 and IL6 give the same terms: their parts, and the parts joined.
 */
export function termsOf(source: string): string[] {
  const folded = foldWidth(source)
    .toLowerCase()
    .replace(/[\u00ad\u200b-\u200d]/g, '')
    .replace(/[αβγδεκ]/g, (letter) => ` ${greek[letter]} `);
  const terms: string[] = [];
  let word = { text: '', end: -1 };
  for (const { 0: token, 1: run, index } of folded.matchAll(tokenPattern)) {
    if (run) for (const term of characterTerms(run)) terms.push(term);
    else if (/^\d/.test(token)) {
      const number = token.replace(/,(?=\d{3}(?!\d))/g, '').replace(/[.,]/g, 'p');
      terms.push(number);
      const joined = index === word.end || (index === word.end + 1 && /[-‐–]/.test(folded.charAt(word.end)));
      if (joined) terms.push(word.text + number);
    } else {
      if (!stopWords.has(token)) terms.push(foldSpelling(token));
      word = { text: token, end: index + token.length };
    }
  }
  return terms;
}

/** Equal for two statements that differ only in case, spacing or closing punctuation. Signs and numbers count. */
export function wordingOf(statement: string): string {
  return foldWidth(statement)
    .toLowerCase()
    .replace(/\s+/g, '')
    .replace(/(?<![.。!])[.。!]+$/, '');
}
