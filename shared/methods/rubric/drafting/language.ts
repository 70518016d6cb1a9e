import type { Language } from '../../../text';

/** Told by script alone, so every language that is not Chinese or Japanese counts as English. */
export function languageOf(words: string): Language {
  const count = (script: RegExp): number => words.match(script)?.length ?? 0;
  const kana = count(/[\p{Script=Hiragana}\p{Script=Katakana}]/gu);
  const han = count(/\p{Script=Han}/gu);
  if ((han + kana) * 4 <= count(/\p{Script=Latin}/gu)) return 'en';
  return kana * 10 > han ? 'ja' : 'zh';
}
