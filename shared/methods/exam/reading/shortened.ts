import type { Mention } from './mentions';
import { normalise } from './normalise';

const joiner = '(?: ?[,/・&和与及とや] ?|,? and )';
const nextLetter = new RegExp(`^(${joiner})([A-Z]\\d{0,2})(?![A-Za-z0-9])`);
const previousLetter = new RegExp(`(?<![A-Za-z0-9])([A-Z]{1,2})${joiner}$`);
const range = /(?<![A-Za-z0-9])([A-Ja-j]) ?(?:[~〜-]|から|至|to|through) ?([A-Ja-j])(?![A-Za-z0-9])/g;

const folded = (words: string): string => normalise(words).replace(/[\s-]/g, '').toLowerCase();

/**
 * In "vitamin A and D" and "A、B型", the bare letter shares its neighbour's word, so it is no choice's label.
 * If no choice has that name, nobody can tell what it means, and the mention names nothing.
 */
export function sharedWordMentions(
  reply: string,
  named: readonly Mention[],
  choices: readonly string[],
  taken: Uint8Array,
): Mention[] {
  const names = choices.map(folded);
  const found: Mention[] = [];
  const add = (from: number, letter: string, name: string): boolean => {
    const to = from + letter.length;
    if (taken.subarray(from, to).includes(1)) return false;
    const place = names.indexOf(folded(name));
    taken.fill(1, from, to);
    found.push({ from, to, choices: place < 0 ? [] : [place], by: 'text', ambiguous: false });
    return true;
  };
  for (const mention of named) {
    const choice = normalise(choices[mention.choices[0] ?? -1] ?? '');
    const word = /^(.{2,}[^A-Za-z0-9])[A-Z]\d{0,2}$/.exec(choice)?.[1];
    for (let at = mention.to; word; ) {
      const [, gap = '', letter] = nextLetter.exec(reply.slice(at, at + 12)) ?? [];
      const from = at + gap.length;
      at = from + (letter?.length ?? 0);
      // In "B. Vitamin D, E. Vitamin A", the E labels the words after it.
      const isLabel = /^[.):]? ?\(?/.exec(reply.slice(at, at + 3))?.[0].length ?? 0;
      if (!letter || taken[at + isLabel] || !add(from, letter, word + letter)) break;
    }
    const ending = /^[A-Z]{1,2}([^\x20-\x7E].*)$/.exec(choice)?.[1];
    for (let at = mention.from; ending; ) {
      const [whole = '', letter] = previousLetter.exec(reply.slice(Math.max(0, at - 12), at)) ?? [];
      at -= whole.length;
      if (!letter || !add(at, letter, letter + ending)) break;
    }
  }
  return found;
}

/** "B to D" names three choices, where three are asked for. */
export function rangeMentions(reply: string, count: number, wanted: number, taken: Uint8Array): Mention[] {
  return [...reply.matchAll(range)].flatMap(({ 0: written, 1: start = '', 2: end = '', index: from }): Mention[] => {
    const [first = 0, last = 0] = [start, end].map((letter) => 'abcdefghij'.indexOf(letter.toLowerCase()));
    const to = from + written.length;
    if (wanted < 3 || last - first + 1 !== wanted || last >= count || taken.subarray(from, to).includes(1)) return [];
    taken.fill(1, from, to);
    const choices = Array.from({ length: wanted }, (_, step) => first + step);
    return [{ from, to, choices, by: 'letter', ambiguous: true }];
  });
}

/** Where the words before a bracketed letter start, if they are part of that choice: "hypochlorite (E)". */
export function startOfPart(reply: string, letter: Mention, choice: string, earliest: number): number | null {
  const start = Math.max(earliest, letter.from - 80);
  const before = reply.slice(start, letter.from);
  if (!before.endsWith('(') || reply[letter.to] !== ')') return null;
  const words = before.slice(0, -1).trimEnd();
  const whole = normalise(choice).toLowerCase();
  for (let at = 0; at <= words.length - 4; at++) {
    const startsWord =
      words[at] !== ' ' && !/^[A-Za-z]{2}/.test(reply.slice(Math.max(0, start + at - 1), start + at + 1));
    if (startsWord && whole.includes(words.slice(at).toLowerCase())) return start + at;
  }
  return null;
}
