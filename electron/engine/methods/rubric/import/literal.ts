import { limits } from '../../../import/limits';

export interface LiteralFault {
  kind: 'cut' | 'syntax' | 'deep' | 'repeated';
  /** Where reading stopped, from 0. */
  index: number;
}

export interface Literal {
  /** After a fault, as much as was read. */
  value: unknown;
  fault: LiteralFault | null;
  /** The lists and objects that the fault left incomplete. */
  unfinished: Set<unknown>;
}

const SPACE = /(?:[\s\u200b]+|\/\/.*)*/y;
const WORD = /[\p{L}\p{N}_.+-]+/uy;
const NUMBER = /^[+-]?\d+(\.\d+)?(e[+-]?\d+)?$/i;
const STRAIGHT_ENDS = { '"': /["\\]/g, "'": /['\\]/g };
const CURLY = /[“”„＂‘’]/;
const CURLY_ENDS = /[“”„＂‘’"'\\]/g;
/** Prose holds curly quotes too, so one ends its string only where the structure goes on after it. */
const AFTER = {
  key: /\s*[:：]/y,
  field: /\s*(?:[,，]\s*)?[}｝]|\s*[,，]\s*(?:[“”„＂‘’"'][^“”„＂‘’"'\n]{1,40}[“”„＂‘’"']|\w{1,40})\s*[:：]/y,
  item: /\s*(?:[\]］]|[,，]\s*[“”„＂‘’"'\]］])/y,
};
/** What a string holds when a lost mark has let it run on into the next field or claim. */
const SWALLOWED_FIELD = /[“”„＂‘’"'][\s,，{}]*(?:id|claim|criterion|level|type|desc|points)(?:[“”„＂‘’"']|\s*[:：])/i;
const ESCAPE = /u([\da-fA-F]{4})|x([\da-fA-F]{2})|U000([\da-fA-F]{5})/y;
const escapes = new Map(Object.entries({ n: '\n', t: '\t', r: '\r', b: '\b', f: '\f' }));
const constants = new Map<string, unknown>(
  Object.entries({ true: true, false: false, null: null, none: null, nan: null }),
);

class Stop extends Error {
  readonly fault: LiteralFault;

  constructor(fault: LiteralFault) {
    super(fault.kind);
    this.fault = fault;
  }
}

class Reader {
  readonly open: unknown[] = [];
  private readonly source: string;
  private index = 0;

  constructor(source: string) {
    this.source = source;
  }

  document(keep: (value: unknown) => void): void {
    this.value('item', keep);
    if (this.peek() !== '') this.stop('syntax');
  }

  private stop(kind: LiteralFault['kind']): never {
    throw new Stop({ kind: this.index >= this.source.length ? 'cut' : kind, index: this.index });
  }

  private match(pattern: RegExp): RegExpExecArray | null {
    pattern.lastIndex = this.index;
    return pattern.exec(this.source);
  }

  private peek(): string {
    this.index += this.match(SPACE)?.[0].length ?? 0;
    return this.source.charAt(this.index);
  }

  private take(characters: string): boolean {
    const next = this.peek();
    const found = next !== '' && characters.includes(next);
    if (found) this.index++;
    return found;
  }

  /** `keep` gets a list or an object before it is filled, so that a fault loses nothing read before it. */
  private value(place: keyof typeof AFTER, keep: (value: unknown) => void): void {
    if (this.take('[［')) {
      const list: unknown[] = [];
      keep(list);
      this.members(list, ']］', () => this.value('item', (item) => list.push(item)));
    } else if (this.take('{｛')) {
      const object = {};
      keep(object);
      this.members(object, '}｝', () => this.field(object));
    } else keep(this.scalar(place));
  }

  private members(container: unknown, closers: string, member: () => void): void {
    if (this.open.push(container) > limits.nesting) this.stop('deep');
    while (!this.take(closers)) {
      member();
      if (this.take(closers)) break;
      if (!this.take(',，')) this.stop('syntax');
    }
    this.open.pop();
  }

  private field(object: object): void {
    const key = String(this.scalar('key'));
    // JSON.parse would keep the last, and so lose a claim whose braces were forgotten.
    if (Object.hasOwn(object, key)) this.stop('repeated');
    if (!this.take(':：')) this.stop('syntax');
    this.value('field', (value) =>
      Object.defineProperty(object, key, { value, enumerable: true, writable: true, configurable: true }),
    );
  }

  private scalar(place: keyof typeof AFTER): unknown {
    const first = this.peek();
    if (first === '"' || first === "'") return this.string(STRAIGHT_ENDS[first], null);
    if (CURLY.test(first)) return this.string(CURLY_ENDS, AFTER[place]);
    const word = this.match(WORD)?.[0].normalize('NFKC') ?? this.stop('syntax');
    const start = this.index;
    this.index = WORD.lastIndex;
    if (NUMBER.test(word)) return Number(word);
    if (place !== 'key' && constants.has(word.toLowerCase())) return constants.get(word.toLowerCase());
    if (place === 'key' || /^[a-z]\d$/i.test(word)) return word;
    if (this.index < this.source.length) this.index = start;
    return this.stop('syntax');
  }

  private string(ends: RegExp, after: RegExp | null): string {
    const start = this.index++;
    let text = '';
    for (let end = this.match(ends); end; end = this.match(ends)) {
      text += this.source.slice(this.index, end.index);
      this.index = end.index + 1;
      if (end[0] === '\\') text += this.escaped();
      else if (after && after !== AFTER.key && !this.match(after)) text += end[0];
      else if (after && SWALLOWED_FIELD.test(text)) throw new Stop({ kind: 'syntax', index: start });
      else return text;
    }
    this.index = this.source.length;
    return this.stop('cut');
  }

  private escaped(): string {
    const code = this.match(ESCAPE);
    if (code) {
      this.index += code[0].length;
      return String.fromCodePoint(Number.parseInt(code[1] ?? code[2] ?? code[3] ?? '', 16));
    }
    const character = this.source.charAt(this.index++);
    return escapes.get(character) ?? (/["'\\/“”‘’]/.test(character) ? character : `\\${character}`);
  }
}

/**
 * JSON as people paste it: Python literals, curly quotes, full-width punctuation, bare keys and trailing commas.
 * Unlike a repairing parser it never supplies or drops anything, since a mended rubric would give a wrong score.
 */
export function parseLiteral(source: string): Literal {
  const reader = new Reader(source);
  let value: unknown;
  try {
    reader.document((root) => {
      value = root;
    });
    return { value, fault: null, unfinished: new Set() };
  } catch (error) {
    if (error instanceof Stop) return { value, fault: error.fault, unfinished: new Set(reader.open) };
    throw error;
  }
}
