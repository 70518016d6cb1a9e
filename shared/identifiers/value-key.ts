import { foldWidth } from '../fold-width';
import type { IdentifierKind } from './kinds';

const UNSPACED = '\\p{sc=Han}\\p{sc=Hiragana}\\p{sc=Katakana}\\p{sc=Hangul}ーｰ';

/** A word, a run of digits, or one character of a script that has no spaces. */
export const TOKEN = new RegExp(
  `[${UNSPACED}][\\p{M}ﾞﾟ]{0,3}|\\p{Nd}+|(?:(?![${UNSPACED}])\\p{L}\\p{M}{0,3}){1,200}`,
  'gu',
);

/** From so many digits on, a number is the same however it is grouped. Shorter ones may be dates or ranges. */
export const LONG_NUMBER = 9;
const MOST_PARTS = 6;

export function foldToken(token: string): string {
  return (/[^ -~]/.test(token) ? foldWidth(token) : token).toLowerCase();
}

export function tokensOf(value: string): string[] {
  return (value.match(TOKEN) ?? []).map(foldToken);
}

/** Equal for one identifier in other capitals, width, spacing or punctuation. */
export function identifierKey(value: string): string {
  if (/[@＠]/.test(value)) return foldWidth(value).trim().toLowerCase();
  const tokens = tokensOf(value);
  const joined = tokens.join('');
  return /^[a-z\d]+$/.test(joined) && joined.replace(/\D/g, '').length >= LONG_NUMBER ? joined : tokens.join(' ');
}

/** How many letters and digits it has. */
export function identifierLength(value: string): number {
  return tokensOf(value).join('').length;
}

/** The pieces that give a value away by themselves: each word of a name, and a phone number without its country. */
export function partsOf(kind: IdentifierKind, value: string): string[] {
  if (kind === 'phone') return /^\+\d{1,3}[\s-](.+)/.exec(foldWidth(value))?.slice(1) ?? [];
  const words = kind === 'name' ? value.split(/[\s,，、・·]+/).filter(Boolean) : [];
  const telling = words.filter((word) => tokensOf(word).length > 1 || /^\p{L}{3}/u.test(word));
  return words.length > 1 && words.length <= MOST_PARTS ? telling : [];
}
