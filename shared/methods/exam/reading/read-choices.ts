import { letterOf } from '../model';
import { choose } from './choose';
import type { Doubt } from './doubt';
import { findMentions, type Mention, placeMentions } from './mentions';
import { nextQuestion } from './next-question';
import { answerPart, isReadWhole, normalise, partToRead } from './normalise';
import { asksForFalse, retracts } from './stance';
import { chosenBy, findStatements, isExplicit, type Reply } from './statements';

/** What the model was shown. The key is no part of it, so a reading cannot lean towards the right answer. */
export interface Shown {
  question: string;
  choices: readonly string[];
  /** How many choices the question asks for. */
  wanted: number;
  /** Whether the prompt gave the choices letters. */
  labelled: boolean;
}

export interface Reading {
  /** Places among the choices as shown, in order. */
  choices: number[];
  /** Null when the reading is certain. */
  doubt: Doubt | null;
}

/** A reply that names choices more often is caught in a loop. Only its first and last mentions are weighed. */
const MOST_MENTIONS = 2000;

function readingOf(reply: Reply): Reading | null {
  const choice = choose(reply);
  return choice && { choices: chosenBy(choice.by), doubt: choice.doubt };
}

/** The reply ends where another question begins, as base models go on to make up questions and answer those too. */
function readOwnPart(whole: Reply, mentions: readonly Mention[]): Reading | null {
  const { words, statements } = whole;
  const upTo = (end: number): Reply => ({
    ...whole,
    words: words.slice(0, end),
    statements: statements.filter(({ to }) => to <= end),
    cutOff: false,
  });
  // A reply may open by restating its own question, so the search starts after its first line.
  const first = nextQuestion(words, mentions, Math.max(0, words.indexOf('\n')));
  const own = first?.sure ? readingOf(upTo(first.at)) : null;
  if (own) return own;

  const answer = statements.find(isExplicit);
  const madeUp = first?.sure && (answer?.from ?? 0) > first.at;
  const next = answer && !madeUp ? nextQuestion(words, mentions, answer.to) : null;
  const all = readingOf(whole);
  // What follows choices that are not this question's may answer those.
  if (madeUp) return all && { ...all, doubt: 'conflict' };
  const before = next && readingOf(upTo(next.at));
  if (!next || !before) return all;
  if (next.sure) return before;
  if (retracts(words.slice(next.at)) || before.doubt === 'count') return all;
  return all?.choices.join() === before.choices.join() ? before : { ...before, doubt: before.doubt ?? 'inferred' };
}

/** Whether a choice's whole text is a letter or a digit that also stands for another choice, by label or by count. */
function namesAnother(place: number, { choices, labelled }: Shown): boolean {
  const mark = /^\W*([1-9a-z])\W*$/i.exec(normalise(choices[place] ?? ''))?.[1]?.toLowerCase();
  if (mark === undefined || (!labelled && !/\d/.test(mark))) return false;
  const other = /\d/.test(mark) ? Number(mark) - 1 : mark.charCodeAt(0) - 'a'.charCodeAt(0);
  return other !== place && other < choices.length;
}

/** With no labels shown, "D" may be short for the choice "Vitamin D". */
function isInAnother(place: number, { choices, labelled }: Shown): boolean {
  const letter = new RegExp(`(?<![A-Za-z0-9])${letterOf(place)}(?![A-Za-z0-9]| [a-z])`);
  return !labelled && choices.some((choice, at) => at !== place && letter.test(normalise(choice)));
}

/** Whether the answer rests on a letter or a digit that can be taken in two ways. */
function isTwoWay({ choices }: Reading, mentions: readonly Mention[], shown: Shown): boolean {
  return choices.some((place) => {
    const ways = new Set(mentions.filter((mention) => mention.choices.includes(place)).map(({ by }) => by));
    if (ways.size !== 1) return false;
    return ways.has('text') ? namesAnother(place, shown) : ways.has('letter') && isInAnother(place, shown);
  });
}

/** The choices that a reply gives as its final answer, or null when it commits to none. */
export function readChoices(reply: string, shown: Shown, cutOff = false): Reading | null {
  const spoken = answerPart(reply);
  const copied = shown.choices.findIndex((choice) => choice.trim() === spoken.trim() && choice.trim() !== '');
  if (copied >= 0 && shown.wanted > 1) return { choices: [copied], doubt: 'count' };
  if (copied >= 0) return { choices: [copied], doubt: namesAnother(copied, shown) ? 'inferred' : null };

  const words = normalise(partToRead(spoken));
  const asked = { count: shown.choices.length, wanted: shown.wanted, wantsFalse: asksForFalse(shown.question) };
  const replyWith = (mentions: Mention[]): Reply => ({
    ...asked,
    words,
    cutOff,
    statements: findStatements(words, mentions, asked),
  });
  const mentions = findMentions(words, shown);
  const skipped = mentions.splice(MOST_MENTIONS / 2, Math.max(0, mentions.length - MOST_MENTIONS));
  const lettered = replyWith(mentions);
  const reading = readOwnPart(lettered, mentions);

  // No prompt numbers the choices, so "Answer: 2" or "答え：イ" can only be inferred to mean the second.
  if (reading?.doubt !== null && !lettered.statements.some(isExplicit)) {
    const counted = choose(replyWith(placeMentions(words, shown.choices).slice(0, MOST_MENTIONS)));
    const isAnswer = counted?.by.every(
      ({ stance, before, after }) =>
        (stance === 'declared' && !/^ ?\w/.test(after)) || (before === '' && after.length < 4),
    );
    if (counted && isAnswer) return { choices: chosenBy(counted.by), doubt: counted.doubt ?? 'inferred' };
  }
  if (reading?.doubt === null && isTwoWay(reading, mentions, shown)) return { ...reading, doubt: 'inferred' };
  const whole = isReadWhole(spoken) && skipped.length === 0;
  return reading && { ...reading, doubt: reading.doubt ?? (whole ? null : 'long') };
}
