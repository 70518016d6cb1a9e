import { UserError } from '../../../../../shared/errors';
import { foldWidth } from '../../../../../shared/fold-width';
import { examFileMessages as messages } from '../../../../../shared/methods/exam/messages/files';
import type { Key, QuestionDetail } from '../../../../../shared/methods/exam/model';
import type { Text } from '../../../../../shared/text';
import { writtenPoints } from '../../../import/numbers';
import { type Format, type Found, skipped } from './found';

/** A question as its file writes it. */
export interface Entry extends Pick<QuestionDetail, 'id' | 'year' | 'subject'> {
  /** The file and line, or the cell. */
  place: string;
  text: string;
  /** Null when they are not a list of texts. */
  choices: string[] | null;
  key: string;
  points?: string;
  needsImage?: boolean;
}

/** One way of writing a key. It gives the places of the choices named, or null. */
export type Notation = (key: string, choices: readonly string[]) => number[] | null;

const separators = /\s*(?:[,、;/・&+と和\s]|\band\b)+\s*/;

function fold(words: string): string {
  return foldWidth(words).trim().toLowerCase();
}

const keyIntroduction =
  /^(?:the )?(?:(?:correct|right|best) )?(?:answers?|ans|key|正确答案|答案|正解|正答|答え|解答)(?: is| are|[是为は])?[.:]?\s*/;
const choiceWord =
  /\b(?:options?|choices?|letters?|opt)(?=[\s_.:#(\d]|[a-z]\b)[\s_.:#]*|选项|選択肢|^选|[项番]|です。?$|(?<=\s)(?:is |are )?correct\.?$/g;

/** A key without the words round it: "Option B", "Answer: B" and "B选项" are all "b". */
function bareKey(key: string): string {
  return fold(key).replace(keyIntroduction, '').replace(choiceWord, ' ').trim();
}

function valid(places: number[], choices: readonly string[]): number[] | null {
  const known = places.every((place) => Number.isInteger(place) && place >= 0 && place < choices.length);
  return known && places.length > 0 && new Set(places).size === places.length ? places : null;
}

export const byLetter: Notation = (key, choices) => {
  const letters = bareKey(key)
    .replace(/[().。[\]【】]/g, ' ')
    .split(separators)
    .join('');
  return /^[a-z]+$/.test(letters)
    ? valid(
        [...letters].map((letter) => letter.charCodeAt(0) - 97),
        choices,
      )
    : null;
};

/** The choices' own words, joined by commas that the choices may hold too. */
export const byText: Notation = (key, choices) => {
  const exact = choices.findIndex((choice) => choice.trim() === key.trim());
  if (exact >= 0) return [exact];
  const folded = choices.map(fold);
  const places: number[] = [];
  let rest = fold(key);
  while (rest !== '' && places.length < choices.length) {
    const fitting = folded.filter(
      (choice) => choice && rest.startsWith(choice) && /^\s*(?:$|[,、;])/.test(rest.slice(choice.length)),
    );
    const [longest] = fitting.sort((a, b) => b.length - a.length);
    if (longest === undefined) return null;
    places.push(folded.indexOf(longest));
    rest = rest.slice(longest.length).replace(/^\s*[,、;]?\s*/, '');
  }
  return rest === '' ? valid(places, choices) : null;
};

/** "B. Heparin", where both name the same choice. */
export const byLabelledText: Notation = (key, choices) => {
  const [, letter = '', words = ''] =
    /^\(?([a-z])(?:[).:、]| [-–])\s*(.+)$/s.exec(
      fold(key)
        .replace(keyIntroduction, '')
        .replace(/^(?:option|choice|选项|選択肢) ?/, ''),
    ) ?? [];
  const places = byLetter(letter, choices);
  return places && places.join() === byText(words, choices)?.join() ? places : null;
};

export function byNumber(base: 0 | 1): Notation {
  return (key, choices) => {
    const parts = bareKey(key).split(separators);
    return parts.every((part) => /^\d+(?:\.0)?$/.test(part))
      ? valid(
          parts.map((part) => Number(part) - base),
          choices,
        )
      : null;
  };
}

/** Any 0 means that keys count from 0, and any key equal to the number of choices that they count from 1. */
export function baseOf(entries: readonly Entry[], fileName: string): 0 | 1 {
  const numbered = entries.filter(({ key }) => /^\d+(?:\.0)?$/.test(key.trim()));
  const fromZero = numbered.some(({ key }) => Number(key) === 0);
  const fromOne = numbered.some(({ key, choices }) => Number(key) === choices?.length);
  if (numbered.length > 0 && fromZero === fromOne) throw new UserError(messages.unknownBase(fileName));
  return fromZero ? 0 : 1;
}

function keyOf(entry: Entry, ranks: readonly Notation[][], format: Format): Key | Text {
  const { choices } = entry;
  const key = entry.key.trim();
  if (choices?.length === 0 && ['open', 'own', 'harness'].includes(format)) {
    const digits = foldWidth(key);
    if (format === 'own' && key === '') return messages.noKey;
    return /^-?\d+(?:\.\d+)?$/.test(digits) ? { type: 'number', digits } : { type: 'open', reference: key };
  }
  if (!choices || choices.length < 2 || choices.length > 26) return messages.badChoices;
  if (format === 'own' && choices.some((choice) => choice.trim() === '')) return messages.badChoices;
  if (key === '' || (format === 'MedMCQA' && key === '-1')) return messages.noKey;
  for (const notations of ranks) {
    const [first, ...others] = notations.flatMap((notation) => {
      const places = notation(key, choices);
      return places ? [places] : [];
    });
    if (others.some((places) => places.join() !== first?.join())) return messages.ambiguousKey(key);
    if (first) return { type: 'choice', choices: first };
  }
  return messages.badKey(key.slice(0, 80));
}

/** "2" may be a place or a choice's own words. The notation that fits most of the file decides. */
function rank(notations: readonly Notation[], entries: readonly Entry[]): Notation[][] {
  const fits = notations.map(
    (notation) => entries.filter(({ key, choices }) => choices && notation(key, choices)).length,
  );
  return [...new Set(fits)].sort((a, b) => b - a).map((count) => notations.filter((_, at) => fits[at] === count));
}

export function toQuestions(format: Format, entries: readonly Entry[], notations: readonly Notation[]): Found {
  const found: Found = { format, questions: [], notices: [] };
  const ranks = rank(notations, entries);
  for (const entry of entries) {
    const { place, id, text, year, subject } = entry;
    const key = keyOf(entry, ranks, format);
    const points = entry.points ? (writtenPoints(entry.points) ?? Number.NaN) : undefined;
    if (text.trim() === '') found.notices.push(skipped(place, messages.noQuestionText));
    else if (!('type' in key)) found.notices.push(skipped(place, key));
    else if (points !== undefined && !Number.isFinite(points))
      found.notices.push(skipped(place, messages.badPoints(entry.points ?? '')));
    else
      found.questions.push({
        id,
        text,
        choices: entry.choices ?? [],
        key,
        points,
        year: year || undefined,
        subject: subject || undefined,
        ...(entry.needsImage && { filtered: 'image' as const }),
      });
  }
  return found;
}
