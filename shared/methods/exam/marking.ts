import { harnessMatch, harnessResponse } from './harness';
import { igakuqaAccepts } from './igakuqa';
import { goldOf, letterOf, type Presentation, type Question, shownChoices, wantedBy } from './model';
import { answerPart, isReadWhole } from './reading/normalise';
import { readChoices } from './reading/read-choices';
import { readNumber } from './reading/read-number';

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

export function isMeaning({ key, choices }: Question, value: string): boolean {
  if (value === meanings.none) return true;
  if (key.type === 'open') return value === meanings.right || value === meanings.wrong;
  if (key.type === 'number') return /^-?\d{1,20}(?:\.\d{1,20})?$/.test(value);
  const places = placesOf(value);
  return places.length > 0 && lettersOf([...new Set(places)]) === value && places.every((at) => at < choices.length);
}

export function isRight(question: Question, order: readonly number[], value: string | null): boolean {
  const { key } = question;
  if (key.type !== 'choice') return value === (key.type === 'number' ? key.digits : meanings.right);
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
  /** The reply stated this answer outright, so it was not inferred. */
  plain: boolean;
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
): Pick<Marks, 'reading' | 'plain'> {
  const { key } = question;
  if (key.type === 'open') return { reading: null, plain: false };
  if (key.type === 'number') {
    const reading = readNumber(reply);
    // "4" for "04" is wrong as text, but worth a reviewer's look.
    const clear = reading === key.digits || Number(reading) !== Number(key.digits);
    return { reading, plain: clear && isReadWhole(answerPart(reply)) };
  }
  const shown = {
    question: question.text,
    choices: shownChoices(question, order),
    wanted: wantedBy(question),
    labelled,
  };
  const reading = readChoices(reply, shown, cutOff);
  return { reading: reading && lettersOf(reading.choices), plain: reading?.plain ?? false };
}

export function mark(question: Question, shown: Presentation, reply: string, cutOff = false): Marks {
  const igakuqa = shown.predicted ? igakuqaAccepts(question, reply) : null;
  const marks = { ...read(question, shown, reply, cutOff), igakuqa };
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
