import { harnessMatch, harnessResponse } from './harness';
import { igakuqaAccepts } from './igakuqa';
import { goldOf, letterOf, type Presentation, type Question, shownChoices, wantedBy } from './model';
import type { Doubt } from './reading/doubt';
import { answerPart, partToRead } from './reading/normalise';
import { readChoices } from './reading/read-choices';
import { readNumber } from './reading/read-number';
import { declinesToAnswer } from './reading/stance';

/**
 * A verdict or a decision says what the model meant: the letters of the choices as it was shown them ("B", "A,D"),
 * a number's digits, or `none`. An open question has no choices, so its reviewer says `right` or `wrong`.
 */
export const meanings = { none: 'none', right: 'right', wrong: 'wrong' } as const;

function lettersOf(places: readonly number[]): string {
  return [...places]
    .sort((a, b) => a - b)
    .map(letterOf)
    .join();
}

/** The places, among the choices as shown, that a value names. */
export function placesOf(value: string | null): number[] {
  return value !== null && /^[A-Z](?:,[A-Z])*$/.test(value)
    ? value.split(',').map((letter) => letter.charCodeAt(0) - 65)
    : [];
}

export function isNumber(value: string): boolean {
  return /^-?\d{1,20}(?:\.\d{1,20})?$/.test(value);
}

/** Whether a value names some of so many choices, each once and in order. */
export function areLetters(value: string, count: number): boolean {
  const places = placesOf(value);
  return places.length > 0 && lettersOf([...new Set(places)]) === value && places.every((at) => at < count);
}

export function isMeaning({ key, choices }: Question, value: string): boolean {
  if (value === meanings.none) return true;
  if (key.type === 'open') return value === meanings.right || value === meanings.wrong;
  return key.type === 'number' ? isNumber(value) : areLetters(value, choices.length);
}

/** A key of 21 for the printed blanks "①.②" is the number 2.1. */
function inBlanks(digits: string, question: string): number {
  const [, whole = '', decimals = ''] = /([①-⑥]{1,6}) ?[.．] ?([①-⑥]{1,6})/.exec(question) ?? [];
  const fits = /^\d+$/.test(digits) && digits.length === whole.length + decimals.length;
  return Number(fits ? `${digits.slice(0, whole.length)}.${digits.slice(whole.length)}` : digits);
}

export function isRight(question: Question, order: readonly number[], value: string | null): boolean {
  const { key } = question;
  if (key.type === 'open') return value === meanings.right;
  if (key.type === 'number') {
    const numbers = [Number(key.digits), inBlanks(key.digits, question.text)];
    return value !== null && (value === key.digits || numbers.includes(Number(value)));
  }
  // Compared by wording, since some questions print the same choice twice.
  const wording = (places: readonly number[]): string[] => [
    ...new Set(places.map((place) => question.choices[place]?.trim() ?? '')),
  ];
  const given = wording(placesOf(value).map((place) => order[place] ?? -1));
  const right = wording(key.choices);
  return given.length === (key.either ? 1 : right.length) && given.every((choice) => right.includes(choice));
}

/** One reply under every rule, before any decision. */
export type Marks = {
  /** Our reading. Null when the reply names no choice. */
  reading: string | null;
  /** There is a reading, and no doubt about it. */
  plain: boolean;
  /** Why a reviewer should look at the reading, or at the lack of one. */
  doubt: Doubt | null;
  /** Null where the harness would not have asked the question, or cannot score it. */
  harness: { response: string; exact: boolean; gestalt: boolean; scores: number[]; picked: string } | null;
  /** IgakuQA's own rule, for ready-made predictions. */
  igakuqa: boolean | null;
};

function read(
  question: Question,
  { order, labelled }: Presentation,
  reply: string,
  cutOff: boolean,
): Pick<Marks, 'reading' | 'doubt'> | null {
  const { key } = question;
  if (key.type === 'open') return null;
  if (key.type === 'number') {
    const number = readNumber(reply);
    return number && { reading: number.digits, doubt: number.doubt };
  }
  const shown = {
    question: question.text,
    choices: shownChoices(question, order),
    wanted: wantedBy(question),
    labelled,
  };
  const reading = readChoices(reply, shown, cutOff);
  return reading && { reading: lettersOf(reading.choices), doubt: reading.doubt };
}

function noReading(reply: string): Pick<Marks, 'reading' | 'doubt'> {
  const declined = reply.trim() === '' || declinesToAnswer(partToRead(answerPart(reply)));
  return { reading: null, doubt: declined ? 'declined' : 'notFound' };
}

export function mark(question: Question, shown: Presentation, reply: string, cutOff = false): Marks {
  const igakuqa = shown.predicted ? igakuqaAccepts(question, reply) : null;
  const { reading, doubt } = read(question, shown, reply, cutOff) ?? noReading(reply);
  const marks = { reading, plain: doubt === null, doubt, igakuqa };
  if (question.key.type !== 'choice' || question.filtered) return { ...marks, harness: null };
  const response = harnessResponse(reply);
  const { picked, ...match } = harnessMatch(response, shownChoices(question, shown.order), goldOf(question));
  return { ...marks, harness: { ...match, response, picked: lettersOf(picked) } };
}

/** The value that a reply with the right answer has. */
export function keyValue({ key }: Question, order: readonly number[]): string {
  if (key.type !== 'choice') return key.type === 'number' ? key.digits : meanings.right;
  return lettersOf(key.choices.slice(0, key.either ? 1 : undefined).map((place) => order.indexOf(place)));
}
