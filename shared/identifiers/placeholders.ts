import type { IdentifierKind } from './kinds';

const labels: Record<IdentifierKind, string> = {
  name: 'NAME',
  record: 'RECORD',
  'national-id': 'ID',
  'birth-date': 'BIRTH DATE',
  phone: 'PHONE',
  email: 'EMAIL',
  address: 'ADDRESS',
};

/** A letter after the number marks a part of the value, as `[NAME 1b]` is the second word of `[NAME 1]`. */
export const PLACEHOLDER = new RegExp(`\\[(${Object.values(labels).join('|')}) (\\d{1,9})[a-z]?\\]`, 'g');

/** Gives out placeholders that no text has yet. */
export class PlaceholderCounter {
  private readonly last = new Map<string, number>();

  /** Notes the placeholders in a text as taken. */
  reserve(text: string): void {
    if (!text.includes('[')) return;
    for (const [, label = '', number] of text.matchAll(PLACEHOLDER))
      this.last.set(label, Math.max(Number(number), this.last.get(label) ?? 0));
  }

  next(kind: IdentifierKind): string {
    const label = labels[kind];
    const number = (this.last.get(label) ?? 0) + 1;
    this.last.set(label, number);
    return `[${label} ${number}]`;
  }
}

export function partPlaceholder(whole: string, place: number): string {
  return `${whole.slice(0, -1)}${String.fromCharCode(97 + place)}]`;
}
