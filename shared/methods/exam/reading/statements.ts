import { sumOf } from '../../../collections';
import { type ChoiceList, choicesOf, findLists } from './lists';
import type { Mention } from './mentions';
import { type Stance, stanceOn, startsNewClause } from './stance';
import { says } from './wording';

/** A list of choices, and what the reply does with it. */
export interface Statement extends ChoiceList {
  stance: Stance;
  /** Empty where the list commits to nothing, as "A or B" does. */
  choices: number[];
  from: number;
  to: number;
  /** It comes after the reply has answered and turned to the choices that it did not take. */
  amongOthers: boolean;
}

export interface Asked {
  /** How many choices there are, and how many to give. */
  count: number;
  wanted: number;
  wantsFalse: boolean;
}

export interface Reply extends Asked {
  /** Normalised. */
  words: string;
  statements: Statement[];
  cutOff: boolean;
}

export function chosenBy(statements: readonly Statement[]): number[] {
  const unclear = statements.some(({ choices }) => choices.length === 0);
  return unclear ? [] : choicesOf(statements.flatMap(({ mentions }) => mentions));
}

export const having = (statements: readonly Statement[], ...stances: Stance[]): Statement[] =>
  statements.filter(({ stance }) => stances.includes(stance));

/** Whether a statement names anything but these choices. */
export const goesBeyond = (choices: readonly number[]) => (statement: Statement) =>
  statement.choices.length === 0 || statement.choices.some((choice) => !choices.includes(choice));

export const isAgainst = ({ stance }: Statement): boolean => stance === 'rejected' || stance === 'negated';

export const headsLine = ({ before }: Statement): boolean => /(?:^|\n)(?:[\dア-オ][.:]? ?)?$/.test(before);

/** The reply opens with it, and it is no part of a longer sentence. */
export const opensReply = ({ before, stance }: Statement): boolean =>
  /^(?:\d\.? ?)?$/.test(before) && (stance === 'alone' || stance === 'leading');

/** An answer given as such, and not one that has to be inferred. */
export const isExplicit = (statement: Statement): boolean =>
  statement.stance === 'declared' || statement.stance === 'picked' || opensReply(statement);

function statementOf(list: ChoiceList, { wanted, wantsFalse }: Asked): Statement {
  const overlong = list.mentions.length > wanted && !list.hedged && startsNewClause(list);
  const own = overlong ? { ...list, mentions: list.mentions.slice(0, wanted), after: '' } : list;
  const unclear = own.hedged || own.mentions.some((mention) => mention.choices.length === 0);
  return {
    ...own,
    stance: stanceOn(own, wantsFalse),
    choices: unclear ? [] : choicesOf(own.mentions),
    from: own.mentions[0]?.from ?? 0,
    to: own.mentions.at(-1)?.to ?? 0,
    amongOthers: false,
  };
}

/** After an answer and "Why the others are wrong", only a new declaration is more than a remark. */
function markOthers(statements: Statement[], reply: string): void {
  let [answered, turned, read] = [false, false, 0];
  for (const statement of statements) {
    turned ||= answered && says.turnsToOthers.test(reply.slice(read, statement.from).toLowerCase());
    read = statement.to;
    const declaresAnew = statement.stance === 'declared' && says.declares.before.test(statement.before);
    statement.amongOthers = turned && !declaresAnew;
    answered ||= !isAgainst(statement) && (statement.stance !== 'named' || headsLine(statement));
  }
}

/** Going through the choices one by one, or copying them out, chooses none of them. */
function discountWalkThrough(statements: Statement[], { count, wanted }: Asked): void {
  const isBare = ({ after }: Statement): boolean => /^[.。]?(?:\n|$)/.test(after);
  let run: Statement[] = [];
  const close = (): void => {
    const covered = sumOf(run, ({ choices }) => choices.length);
    if (run.length < 2 || covered < Math.min(Math.max(3, wanted + 1), count)) return;
    for (const statement of run) {
      const { stance, before } = statement;
      const headsTheRun = stance === 'declared' && /\n(?:\d\.? ?)?$/.test(before) && statement === run[0];
      if (stance === 'alone' || stance === 'leading' || headsTheRun) statement.stance = 'named';
    }
  };
  for (const heading of statements.filter((statement) => headsLine(statement) && !statement.amongOthers)) {
    const previous = run.at(-1);
    const follows =
      previous !== undefined &&
      heading.choices.length === 1 &&
      heading.choices[0] === (previous.choices.at(-1) ?? -2) + 1 &&
      heading.mentions[0]?.by === previous.mentions[0]?.by &&
      // An answer on a line of its own, followed by remarks on the other choices, is not their first heading.
      !(run.length === 1 && isBare(previous) && !isBare(heading));
    if (!follows) {
      close();
      run = [];
    }
    run.push(heading);
  }
  close();
}

export function findStatements(reply: string, mentions: readonly Mention[], asked: Asked): Statement[] {
  const statements = findLists(reply, mentions, asked.wanted).map((list) => statementOf(list, asked));
  markOthers(statements, reply);
  discountWalkThrough(statements, asked);
  return statements;
}
