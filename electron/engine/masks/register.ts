import { createHmac } from 'node:crypto';
import { z } from 'zod';
import { entry } from '../../../shared/collections';
import { UserError } from '../../../shared/errors';
import { type IdentifierKind, identifierKinds } from '../../../shared/identifiers/kinds';
import { identifierChoices } from '../../../shared/identifiers/masking';
import {
  type KnownValues,
  type Occurrence,
  occurrencesIn,
  withPlaceholders,
} from '../../../shared/identifiers/occurrences';
import { PlaceholderCounter, partPlaceholder } from '../../../shared/identifiers/placeholders';
import { findInCell } from '../../../shared/identifiers/table';
import { foldToken, identifierKey, identifierLength, partsOf, tokensOf } from '../../../shared/identifiers/value-key';
import { fileMessages } from '../../../shared/messages/engine';
import { newKey } from '../store/hash';
import type { Store } from '../store/store';
import { maskingSecret } from './secret';

/** The kind of the attachments that masking keeps. */
export const IDENTIFIERS = 'identifiers';
export const REGISTER = 'register';

const LONGEST_CELL_VALUE = 300;

const maskSchema = z.object({
  kind: z.enum(identifierKinds),
  placeholder: z.string(),
  part: z.boolean().optional(),
  /** An input's cases that hold it are left out. */
  dropsCases: z.boolean().optional(),
  /** Fingerprints of the value, of its first word and of the computer that can check them. */
  print: z.string(),
  head: z.string(),
  computer: z.string(),
  length: z.number().int().max(100_000),
});
export type Mask = z.infer<typeof maskSchema>;

const registerSchema = z.object({
  /** So that one patient has other fingerprints in another review. */
  salt: z.string().default(newKey),
  masks: z.array(maskSchema).default([]),
  /** The keys of values that she chose to keep, which the review holds anyway. */
  kept: z.array(z.string()).default([]),
  columns: z.array(z.tuple([z.string(), z.enum(identifierChoices)])).default([]),
});
export type StoredRegister = z.infer<typeof registerSchema>;

/** A key or a hash of ours, whose digits may happen to spell a record number. */
const isCode = (text: string): boolean => /^[\w.:,+-]+$/.test(text) && /(?=\d{0,15}[a-f])[\da-f]{16}/.test(text);

export function readRegister(store?: Store): StoredRegister {
  const parsed = registerSchema.safeParse(store?.attachment(IDENTIFIERS, REGISTER) ?? {});
  if (!parsed.success) throw new UserError(fileMessages.damaged(store?.db.shownPath ?? ''));
  return parsed.data;
}

/** What was decided about one review's identifiers. It recognises a masked value without holding it. */
export class Register implements KnownValues<Mask> {
  readonly lengths = new Set<number>();
  longest = 0;
  readonly counter = new PlaceholderCounter();
  readonly kept: Set<string>;
  readonly columns: Map<string, StoredRegister['columns'][number][1]>;
  private readonly salt: string;
  private readonly masks: Mask[] = [];
  private readonly byPrint = new Map<string, Mask>();
  private readonly lengthsByHead = new Map<string, Set<number>>();
  private readonly prints = new Map<string, string>();
  private secret?: string;

  constructor(
    stored: StoredRegister,
    private readonly dataFolder: string,
  ) {
    this.salt = stored.salt;
    this.kept = new Set(stored.kept);
    this.columns = new Map(stored.columns);
    for (const mask of stored.masks) this.include(mask);
  }

  get stored(): StoredRegister {
    const kept = [...this.kept].filter((key) => !this.byKey(key) || this.byKey(key)?.part);
    return { salt: this.salt, masks: this.masks, kept, columns: [...this.columns] };
  }

  get isEmpty(): boolean {
    return this.masks.length + this.kept.size + this.columns.size === 0;
  }

  /** How many values have been masked. */
  get count(): number {
    return new Set(this.masks.filter(({ part }) => !part).map(({ placeholder }) => placeholder)).size;
  }

  /** By placeholder, what was masked on another computer, and so cannot be recognised here. */
  get foreign(): Map<string, Mask> {
    const own = new Set([...this.byPrint.values()].map(({ placeholder }) => placeholder));
    return new Map(this.masks.filter((it) => !own.has(it.placeholder)).map((it) => [it.placeholder, it]));
  }

  /** 16 hex digits that only this computer can make from the same words. */
  fingerprint(purpose: string, words: string): string {
    this.secret ??= maskingSecret(this.dataFolder);
    return createHmac('sha256', this.secret).update(`${this.salt}\n${purpose}\n${words}`).digest('hex').slice(0, 16);
  }

  lengthsFrom(token: string): Set<number> | undefined {
    return this.lengthsByHead.get(this.remembered(token));
  }

  byKey(key: string): Mask | undefined {
    return this.byPrint.size === 0 ? undefined : this.byPrint.get(this.fingerprint('value', key));
  }

  /** Gives a value a placeholder, unless it has one. Its parts follow with `addParts`, so that whole values come first. */
  add(kind: IdentifierKind, text: string, dropsCases = false): void {
    const known = this.byKey(identifierKey(text));
    if (known && dropsCases) known.dropsCases = true;
    if (!known) this.recognise(text, { kind, placeholder: this.counter.next(kind), ...(dropsCases && { dropsCases }) });
  }

  /** For a word of a full name that was also found by itself, so that a judge does not read of two patients. */
  addAsPart(word: string, fullName: string, place: number): void {
    const whole = this.byKey(identifierKey(fullName));
    if (!whole || /[a-z]]$/.test(whole.placeholder) || this.byKey(identifierKey(word))) return;
    this.recognise(word, { kind: whole.kind, placeholder: partPlaceholder(whole.placeholder, place) });
  }

  addParts(text: string): void {
    const whole = this.byKey(identifierKey(text));
    if (!whole || whole.part) return;
    for (const [place, part] of partsOf(whole.kind, text).entries()) {
      const key = identifierKey(part);
      if (this.kept.has(key) || this.byKey(key)) continue;
      this.recognise(part, { kind: whole.kind, placeholder: partPlaceholder(whole.placeholder, place), part: true });
    }
  }

  /** Notes which value a placeholder stands for. */
  recognise(text: string, mask: Omit<Mask, 'print' | 'head' | 'computer' | 'length'>): void {
    this.include({
      ...mask,
      print: this.fingerprint('value', identifierKey(text)),
      head: this.remembered(tokensOf(text)[0] ?? ''),
      computer: this.remembered(' computer'),
      length: identifierLength(text),
    });
  }

  /** `column` is the name of the input's column, where the text is one of its cells. */
  occurrences(text: string, column = ''): Occurrence<Mask>[] {
    if (this.byPrint.size === 0) return [];
    const whole = column && text.length <= LONGEST_CELL_VALUE ? this.byKey(identifierKey(text)) : undefined;
    if (whole && findInCell(column, text)[0]?.text === text.trim())
      return [{ start: 0, end: text.length, value: whole }];
    return isCode(text) ? [] : occurrencesIn(text, this);
  }

  mask(text: string, column?: string): string {
    return withPlaceholders(text, this.occurrences(text, column));
  }

  /** Masks words that were copied from `source` as they are masked there, even where they begin or end inside a value. */
  maskExcerpt(excerpt: string, source: string, inSource: readonly Occurrence<Mask>[]): string {
    const at = excerpt === '' ? -1 : source.indexOf(excerpt);
    if (at === -1) return this.mask(excerpt);
    const within = inSource
      .filter(({ start, end }) => end > at && start < at + excerpt.length)
      .map(({ start, end, value }) => ({ start: Math.max(0, start - at), end: end - at, value }));
    return withPlaceholders(excerpt, within);
  }

  private remembered(token: string): string {
    return entry(this.prints, token, () => this.fingerprint('token', foldToken(token)));
  }

  private include(mask: Mask): void {
    this.masks.push(mask);
    this.counter.reserve(mask.placeholder);
    if (mask.computer !== this.remembered(' computer')) return;
    this.byPrint.set(mask.print, mask);
    entry(this.lengthsByHead, mask.head, () => new Set()).add(mask.length);
    this.lengths.add(mask.length);
    this.longest = Math.max(this.longest, mask.length);
  }
}
