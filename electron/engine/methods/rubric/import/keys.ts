import { hashOf } from '../../../store/hash';

/** Keys that come from wording, not from place, so that a sorted or extended input keeps its votes and decisions. */
export function keyMaker(): (wording: string) => { key: string; repeated: boolean } {
  const seen = new Map<string, number>();
  return (wording) => {
    // The letter keeps a spreadsheet from taking the key for a number.
    const key = `k${hashOf(wording)}`;
    const count = (seen.get(key) ?? 0) + 1;
    seen.set(key, count);
    return { key: count === 1 ? key : `${key}-${count}`, repeated: count > 1 };
  };
}

/** Trimmed, with NUL as a review stores it, and with accents composed. Full NFC would also change some Han characters. */
export function tidy(text: string): string {
  return text
    .trim()
    .replaceAll('\0', '\ufffd')
    .replace(/\P{M}[\u0300-\u036f\u3099\u309a]+/gu, (letter) => letter.normalize('NFC'));
}
