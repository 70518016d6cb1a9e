import { type Language, languages, type Text } from '../../shared/text';
import { useApp } from './store';

export type Translate = (message: Text) => string;

const translators: Record<Language, Translate> = {
  en: (message) => message.en,
  zh: (message) => message.zh,
  ja: (message) => message.ja,
};

export const locales: Record<Language, string> = { en: 'en', zh: 'zh-Hans', ja: 'ja' };

function systemLanguage(): Language {
  const spoken = navigator.languages.flatMap((tag) => languages.filter((language) => tag.split('-')[0] === language));
  return spoken[0] ?? 'en';
}

export function useLanguage(): Language {
  const chosen = useApp((state) => state.preferences.language);
  return chosen === 'system' ? systemLanguage() : chosen;
}

export function useT(): Translate {
  return translators[useLanguage()];
}

/** Formats a stored time in the reader's language and time zone. */
export function useTime(): (iso: string) => string {
  const locale = locales[useLanguage()];
  return (iso) => new Date(iso).toLocaleString(locale, { dateStyle: 'medium', timeStyle: 'short' });
}

/** The `lang` for a case's own words, so that Chinese and Japanese are each drawn in their own font. */
export function localeOf(words: string): string | undefined {
  if (/[\p{Script=Hiragana}\p{Script=Katakana}]/u.test(words)) return locales.ja;
  return /\p{Script=Han}/u.test(words) ? locales.zh : undefined;
}
