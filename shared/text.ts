export const languages = ['en', 'zh', 'ja'] as const;
export type Language = (typeof languages)[number];

/**
 * One message in every interface language. It is plain data, so it crosses workers, IPC and the review file
 * unchanged, and the engine never needs to know which language its reader uses.
 */
export type Text = Readonly<Record<Language, string>>;

export function text(en: string, zh: string, ja: string): Text {
  return { en, zh, ja };
}

/** Words that are not ours to translate, such as a provider's own error. */
export function verbatim(words: string): Text {
  return text(words, words, words);
}

export function joinTexts(parts: readonly Text[], separator = ' '): Text {
  const join = (language: Language): string => parts.map((part) => part[language]).join(separator);
  return text(join('en'), join('zh'), join('ja'));
}

export function formatCount(count: number): string {
  return count.toLocaleString('en-US');
}

/** An English count with its noun: "1 claim", "1,691 claims". */
export function counted(count: number, singular: string, plural = `${singular}s`): string {
  return `${formatCount(count)} ${count === 1 ? singular : plural}`;
}
