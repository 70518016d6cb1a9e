import { sumOf } from '../../../collections';
import { asksForFalse, declinesToAnswer, retracts, type Stance, stanceOn, startsNewClause } from './cues';
import { type ChoiceList, choicesOf, findLists } from './lists';
import { findMentions } from './mentions';
import { answerPart, isReadWhole, normalise, partToRead } from './normalise';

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
  /** The reply states this as its answer. False when it was inferred, as from the only choice that is not rejected. */
  plain: boolean;
}

/** A reply that names choices more often is caught in a loop. Only its first and last mentions are weighed. */
const MOST_MENTIONS = 2000;

interface ClassifiedList extends ChoiceList {
  stance: Stance;
  choices: number[];
}

function classify(list: ChoiceList, shown: Shown, wantsFalse: boolean): ClassifiedList {
  const overlong = list.mentions.length > shown.wanted && !list.hedged && startsNewClause(list);
  const own = overlong ? { ...list, mentions: list.mentions.slice(0, shown.wanted), after: '' } : list;
  const unclear = own.hedged || own.mentions.some((mention) => mention.choices.length === 0);
  return { ...own, stance: stanceOn(own, wantsFalse), choices: unclear ? [] : choicesOf(own.mentions) };
}

/** Going through the choices one by one, or copying them out, chooses none of them. */
function discountWalkThrough(lists: ClassifiedList[], count: number): void {
  const headings = lists.filter(({ before }) => /(?:^|\n)(?:\d\.? ?)?$/.test(before));
  const isBare = ({ after }: ClassifiedList): boolean => /^[.。]?(?:\n|$)/.test(after);
  let run: ClassifiedList[] = [];
  const close = (): void => {
    const covered = sumOf(run, (list) => list.choices.length);
    if (run.length < 2 || covered < Math.min(3, count)) return;
    for (const list of run) {
      const headsTheRun = list.stance === 'stated' && /\n$/.test(list.before) && list === run[0];
      if (list.stance === 'alone' || list.stance === 'leading' || headsTheRun) list.stance = 'named';
    }
  };
  for (const list of headings) {
    const previous = run.at(-1);
    const follows =
      previous !== undefined &&
      list.choices.length === 1 &&
      list.choices[0] === (previous.choices.at(-1) ?? -2) + 1 &&
      list.mentions[0]?.by === previous.mentions[0]?.by &&
      // An answer on a line of its own, followed by remarks on the other choices, is not their first heading.
      !(run.length === 1 && isBare(previous) && !isBare(list));
    if (!follows) {
      close();
      run = [];
    }
    run.push(list);
  }
  close();
}

/** The last statement counts, since models correct themselves. Several answers may be stated one by one. */
function lastOf(lists: readonly ClassifiedList[], wanted: number): number[] {
  const last = lists.at(-1)?.choices ?? [];
  if (last.length === 0 || last.length >= wanted) return last;
  const whole = lists.findLast(({ choices }) => choices.length >= wanted)?.choices;
  if (whole && last.every((choice) => whole.includes(choice))) return whole;
  const all = union(lists);
  return all.length === wanted ? all : last;
}

function union(lists: readonly ClassifiedList[]): number[] {
  return choicesOf(lists.flatMap((list) => list.mentions));
}

/** The choices that all these lists agree on, or none. */
function agreed(lists: readonly ClassifiedList[], wanted: number): number[] {
  if (lists.some(({ choices }) => choices.length === 0)) return [];
  const all = union(lists);
  return all.length <= wanted || lists.every(({ choices }) => choices.length === all.length) ? all : [];
}

function choose(lists: ClassifiedList[], reply: string, wanted: number, cutOff: boolean): Reading {
  const having = (...stances: Stance[]): ClassifiedList[] => lists.filter(({ stance }) => stances.includes(stance));
  const stated = having('stated').length > 0 ? having('stated') : having('preferred');
  const [earlier, latest] = [
    stated.at(-1) ?? having('alone')[0],
    having('stated', 'preferred', 'alone', 'concluded').at(-1),
  ];
  if (earlier && latest && retracts(reply.slice(earlier.mentions.at(-1)?.to, latest.mentions[0]?.from))) {
    return { choices: latest.choices, plain: false };
  }
  if (stated.length > 0) {
    const choices = lastOf(stated, wanted);
    return { choices, plain: union(having('stated', 'preferred')).length === choices.length };
  }
  const alone = agreed(having('alone'), wanted);
  if (alone.length > 0) return { choices: alone, plain: true };

  const none = { choices: [], plain: false };
  const last = lists.findLast(({ stance }) => stance !== 'rejected');
  if (!last || cutOff) return none;
  const concluded = having('alone', 'concluded');
  const declinedLater = declinesToAnswer(reply.slice(concluded.at(-1)?.mentions.at(-1)?.to ?? 0));
  if (declinedLater) return none;
  const approved = having('approved');
  const committed = agreed([...concluded, ...approved], wanted);
  if (committed.length > 0) return { choices: committed, plain: committed.length === wanted };
  if (last.stance === 'concluded' || (last.stance === 'alone' && /(?:[,a-z] |[,てで])$/.test(last.before))) {
    return { choices: last.choices, plain: false };
  }
  if (approved.length > 0) return { choices: agreed(approved, wanted), plain: false };
  const [opening] = having('alone', 'leading');
  if (opening?.before === '' && (last === opening || last.stance !== 'alone' || last.after.length > 3)) {
    return { choices: opening.choices, plain: false };
  }

  const rejected = union(having('rejected'));
  const remaining = having('alone', 'concluded', 'named').filter(
    (list) => list.hedged || !list.choices.every((choice) => rejected.includes(choice)),
  );
  // A bare letter or number in passing counts only beside others that the reply rejects.
  const solid = remaining.some((list) =>
    list.mentions.some((mention) => !mention.ambiguous || (rejected.length > 0 && mention.by === 'letter')),
  );
  const left = agreed(remaining, wanted);
  return solid && left.length === wanted ? { choices: left, plain: false } : none;
}

/** The choices that a reply gives as its final answer, or null when it commits to none. */
export function readChoices(reply: string, shown: Shown, cutOff = false): Reading | null {
  const words = answerPart(reply);
  const copied = shown.choices.findIndex((choice) => choice.trim() === words.trim() && choice.trim() !== '');
  if (copied >= 0) return { choices: [copied], plain: true };

  // A base model goes on to make up further questions, and answers those too.
  const [ownAnswer = '', madeUp] = words.split(/\n(?:Question|Q|問題|質問) ?\d*[:：]/, 2);
  const first = madeUp === undefined ? null : readChoices(ownAnswer, shown);
  if (first?.plain) return first;

  const normal = normalise(partToRead(words));
  const wantsFalse = asksForFalse(shown.question);
  const mentions = findMentions(normal, shown);
  const skipped = mentions.splice(MOST_MENTIONS / 2, Math.max(0, mentions.length - MOST_MENTIONS));
  const lists = findLists(normal, mentions, shown.wanted).map((list) => classify(list, shown, wantsFalse));
  discountWalkThrough(lists, shown.choices.length);
  const reading = choose(lists, normal, shown.wanted, cutOff);
  const copiesThemAll = reading.choices.length === shown.choices.length && reading.choices.length > shown.wanted;
  if (reading.choices.length === 0 || copiesThemAll) return null;
  // The part that was not read may say otherwise, so a reviewer should look.
  return { ...reading, plain: reading.plain && isReadWhole(words) && skipped.length === 0 };
}
