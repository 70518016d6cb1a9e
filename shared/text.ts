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
  return withCode(text(join('en'), join('zh'), join('ja')), parts.map(codeOf).find(Boolean));
}

/** Each message once, so that several sources of one message do not say it twice. */
export function distinctTexts(messages: readonly Text[]): Text[] {
  return [...new Map(messages.map((message) => [keyOfText(message), message])).values()];
}

/** Equal for two copies of one message. To ask which message it is, use its code. */
export function keyOfText(message: Text): string {
  return languages.map((language) => message[language]).join('\n');
}

const codes = new WeakMap<Text, string>();

/** The name by which a program knows a message from a coded catalogue, such as "audit.nothingJudged". */
export function codeOf(message: Text): string | undefined {
  return codes.get(message);
}

function withCode(message: Text, code: string | undefined): Text {
  if (code !== undefined) codes.set(message, code);
  return message;
}

export function isText(value: unknown): value is Text {
  return languages.every((language) => typeof (value as Partial<Text> | null)?.[language] === 'string');
}

/** Gives each message of a catalogue the code "group.key", which an error or a notice that holds it then carries. */
export function coded<Catalogue extends object>(group: string, catalogue: Catalogue): Catalogue {
  const entries = Object.entries(catalogue).map(([key, entry]) => {
    const mark = (made: unknown): unknown => (isText(made) ? withCode({ ...made }, `${group}.${key}`) : made);
    return [key, typeof entry === 'function' ? (...given: unknown[]) => mark(entry(...given)) : mark(entry)];
  });
  return Object.fromEntries(entries);
}

export function formatCount(count: number): string {
  return count.toLocaleString('en-US');
}

/** An English count with its noun: "1 claim", "1,691 claims". */
export function counted(count: number, singular: string, plural = `${singular}s`): string {
  return `${formatCount(count)} ${count === 1 ? singular : plural}`;
}
