import { isRecord } from '../validation';

/** What a model was sent: chat messages, or a raw prompt. */
export type SentPrompt = string | readonly { role: string; content: string }[];

/** How many characters may be searched for one reply. */
const MOST_SEARCHED = 200_000_000;

/** Undoes backslash escapes, however often they were applied, and HTML's. Also folds width and case. */
export function unescaped(text: string): string {
  const character = (code: number): string => String.fromCharCode(code);
  return text
    .replace(
      /\\+(?:u([\da-fA-F]{4})|x([\da-fA-F]{2})|([bfnrt]))?/g,
      (_, long?: string, short?: string, space?: string) => {
        const code = long ?? short;
        return code ? character(Number.parseInt(code, 16)) : space ? ' ' : '';
      },
    )
    .replace(/&(?:#(\d{1,5}|x[\da-f]{1,4})|quot|apos|amp|lt|gt|nbsp);/gi, (_, code?: string) =>
      code ? character(Number(`0${code}`)) : '"',
    )
    .normalize('NFKC')
    .toLowerCase();
}

const stripped = (plain: string): string => plain.replace(/[^\p{L}\p{N}:[\]]+/gu, '');

/** What stays the same however JSON is spaced, quoted or escaped. */
function skeleton(text: string): string {
  return stripped(unescaped(text));
}

/** Each field that says something, at any depth, as it would stand in a skeleton. */
function fieldsIn(value: unknown, name = ''): string[] {
  if (isRecord(value)) return Object.entries(value).flatMap(([key, field]) => fieldsIn(field, `${skeleton(key)}:`));
  if (Array.isArray(value)) {
    // Sentences are in the material anyway, so a list of them is a copy only where the list's name is there too.
    const opening = value.some((element) => typeof element === 'string') ? [`${name}[`] : [];
    return [...opening, ...value.flatMap((element) => fieldsIn(element))];
  }
  const written = skeleton(String(value ?? ''));
  return written === '' ? [] : [name + written];
}

/** Empty where there is no brace, and so no JSON to copy. */
function skeletonOfPrompt(prompt: SentPrompt): string {
  const text =
    typeof prompt === 'string'
      ? prompt
      : prompt.flatMap(({ role, content }) => (role === 'user' ? [content] : [])).join('\n');
  const plain = unescaped(text);
  if (!plain.includes('{')) return '';
  const uncommented = text.replace(/\/\*[\s\S]*?(?:\*\/|$)|\/\/.*/g, '');
  return uncommented === text ? stripped(plain) : `${stripped(plain)}\n${skeleton(uncommented)}`;
}

/** Gives each reply to one prompt a `Material` of its own. The prompt is prepared once, when a reply first needs it. */
export function materialOf(prompt: SentPrompt): () => Material {
  let prepared: string | undefined;
  return () => {
    prepared ??= skeletonOfPrompt(prompt);
    return new Material(prepared);
  };
}

/** The part of a request that others wrote. The instructions, with their examples, are ours and no part of it. */
export class Material {
  private readonly known = new Map<string, boolean>();

  constructor(private readonly skeleton: string) {}

  /** Material without a brace has no JSON to copy. */
  get hasJson(): boolean {
    return this.skeleton !== '';
  }

  /** Searching has stopped, so what was said to be held cannot be relied on. */
  get exhausted(): boolean {
    return this.known.size * this.skeleton.length > MOST_SEARCHED;
  }

  holdsText(text: string): boolean {
    return this.holds(skeleton(text));
  }

  /** Field by field, so that neither the order of keys nor a part left out hides a copy. */
  holdsValue(value: unknown): boolean {
    const fields = fieldsIn(value);
    const emptyLists = isRecord(value) ? Object.keys(value).map((key) => `${skeleton(key)}:[]`) : ['[]'];
    return fields.length > 0 ? fields.every((field) => this.holds(field)) : emptyLists.some((list) => this.holds(list));
  }

  private holds(part: string): boolean {
    const found = this.known.get(part) ?? (this.exhausted || this.skeleton.includes(part));
    this.known.set(part, found);
    return found;
  }
}
