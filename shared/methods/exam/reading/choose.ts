import type { Doubt } from './doubt';
import { choicesOf } from './lists';
import { declinesToAnswer, retracts, type Stance } from './stance';
import { type Asked, headsLine, isAgainst, isExplicit, opensReply, type Statement } from './statements';
import { says } from './wording';

/** The statements that an answer rests on, and any doubt that comes of how they were found. */
export interface Choice {
  by: Statement[];
  doubt: Doubt | null;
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

const having = (statements: readonly Statement[], ...stances: Stance[]): Statement[] =>
  statements.filter(({ stance }) => stances.includes(stance));

const goesBeyond = (choices: readonly number[]) => (statement: Statement) =>
  statement.choices.length === 0 || statement.choices.some((choice) => !choices.includes(choice));

/** Whether these statements give one answer between them. */
function agree(statements: readonly Statement[], wanted: number): boolean {
  const all = chosenBy(statements);
  return all.length > 0 && (all.length <= wanted || statements.every(({ choices }) => choices.length === all.length));
}

/** The last statement counts, since models correct themselves. Several answers may be stated one by one. */
function lastOf(statements: Statement[], wanted: number): Statement[] {
  const last = statements.slice(-1);
  const choices = chosenBy(last);
  if (choices.length === 0 || choices.length >= wanted) return last;
  const whole = statements.findLast((statement) => statement.choices.length >= wanted);
  if (whole && choices.every((choice) => whole.choices.includes(choice))) return [whole];
  return chosenBy(statements).length === wanted ? statements : last;
}

/** An explicit answer beats any remark. Only a retraction lets a weaker statement replace it. */
function explicitAnswer({ statements, words, wanted }: Reply): Choice | null {
  const own = statements.filter(({ amongOthers }) => !amongOthers);
  const [declared, picked] = [having(own, 'declared'), having(own, 'picked')];
  const opening = own.filter(opensReply).filter(({ stance }) => stance === 'alone');
  // A pick that is qualified, as in "I would choose A for later use", yields to an answer that opened the reply.
  const firm = picked.filter(({ after }) => opening.length === 0 || says.alone.after.test(after));
  const by = lastOf(declared.length > 0 ? declared : firm, wanted);
  const earlier = by.at(-1) ?? having(own, 'alone')[0];
  const latest = having(statements, 'declared', 'picked', 'alone', 'concluded', 'approved').at(-1);
  if (earlier && latest && retracts(words.slice(earlier.to, latest.from))) {
    if (goesBeyond(chosenBy(by.length > 0 ? by : [earlier]))(latest)) return { by: [latest], doubt: 'conflict' };
  }
  if (by.length > 0) return { by, doubt: null };
  const alone = having(own, 'alone');
  return agree(alone, wanted) ? { by: alone, doubt: null } : null;
}

/** Several answers as the items of a list, each with its reason. */
function listedAnswer({ statements, wanted }: Reply): Choice | null {
  const heads = statements.filter((statement) => headsLine(statement) && !statement.amongOthers);
  if (wanted < 2 || chosenBy(heads).length !== wanted || having(heads, 'rejected').length > 0) return null;
  const areLabels = heads.every(({ after }) => !says.goesOn.test(after));
  const isClear = areLabels && heads.some(opensReply) && !heads.some(isAgainst);
  return { by: heads, doubt: isClear ? null : 'inferred' };
}

/** With no explicit answer: a conclusion, the choice that opens the reply, or the only one that is not rejected. */
function inferredAnswer(reply: Reply): Choice | null {
  const { words, wanted, wantsFalse, cutOff } = reply;
  const statements = reply.statements.filter(({ amongOthers }) => !amongOthers);
  const last = statements.findLast((statement) => !isAgainst(statement));
  const concluded = having(statements, 'alone', 'concluded');
  // A refusal names no choice, whatever it mentions on the way.
  if (cutOff || declinesToAnswer(words.slice(concluded.at(-1)?.to ?? 0))) return null;
  const approved = having(statements, 'approved');
  const committed = having(statements, 'alone', 'concluded', 'approved');
  const listed = listedAnswer(reply);
  if (listed && chosenBy(committed).length !== wanted) return listed;
  if (!last) return null;
  if (agree(committed, wanted)) {
    const frames = committed.includes(last) || committed[0] === statements[0];
    const qualified = committed.every(
      ({ before, after }) =>
        says.elsewhere.before.test(before) || says.elsewhere.after.test(after) || says.negates.test(after),
    );
    const isClear = frames && !qualified && !wantsFalse && !declinesToAnswer(words);
    return { by: committed, doubt: isClear ? null : 'inferred' };
  }
  const inferred = (by: Statement[]): Choice => ({ by, doubt: 'inferred' });
  const [opening] = statements.filter(opensReply);
  const endsArgument = last.stance === 'alone' && /(?:[,a-z] |[,てで])$/.test(last.before);
  if (endsArgument || (last.stance === 'concluded' && opening?.stance !== 'alone')) return inferred([last]);
  if (approved.length > 0) return agree(approved, wanted) ? inferred(approved) : null;
  if (opening && (last === opening || last.stance !== 'alone' || last.after.length > 3)) return inferred([opening]);

  const rejected = choicesOf(statements.filter(isAgainst).flatMap(({ mentions }) => mentions));
  const remaining = having(statements, 'alone', 'concluded', 'leading', 'named').filter(goesBeyond(rejected));
  // A letter or a number in passing may label anything, such as a figure. It counts only beside rejected choices.
  const solid = remaining.some(({ mentions }) =>
    mentions.some(({ ambiguous, by }) => !ambiguous || (rejected.length > 0 && by === 'letter')),
  );
  return solid && chosenBy(remaining).length === wanted ? inferred(remaining) : null;
}

/** The question says how many choices there are, so an answer with too few goes on in the items that follow it. */
function completed(choice: Choice, { statements, words, wanted }: Reply): Choice {
  const [first] = choice.by;
  const given = chosenBy(choice.by);
  if (!first || given.length === 0 || given.length >= wanted) return choice;
  const later = statements
    .filter(({ from, amongOthers, stance }) => from > first.from && !amongOthers && stance !== 'rejected')
    .filter(goesBeyond(given));
  const followsBracket = ({ from }: Statement): boolean =>
    /[^()]{2}\)[ ,;.。]*(?:and|と|および|及び|和)?,? ?(?:option |選択肢)?\(?$/i.test(
      words.slice(Math.max(0, from - 24), from),
    );
  const followsClause = ({ before }: Statement): boolean =>
    /(?:[。;,]|\. |\band |そして|また|と|和) ?(?:\d\.? ?)?$/.test(before);
  for (const isItem of [headsLine, followsBracket, followsClause]) {
    const items = later.filter(isItem);
    const by = [...choice.by];
    for (const item of items.slice(0, 30)) if (chosenBy(by).length < wanted) by.push(item);
    const choices = chosenBy(by);
    if (choices.length !== wanted) continue;
    const alike = by.every(
      ({ mentions, after }) => mentions[0]?.by === first.mentions[0]?.by && !says.goesOn.test(after),
    );
    const sameLayout =
      isItem === followsBracket || (isItem === headsLine && (headsLine(first) || /^ ?[:-]/.test(first.after)));
    const isClear = alike && sameLayout && !items.some(goesBeyond(choices)) && by.some(isExplicit);
    return { by, doubt: isClear ? null : 'inferred' };
  }
  return choice;
}

/** A reading is certain only if nothing in the reply speaks against it. */
function doubtAbout({ by, doubt }: Choice, reply: Reply): Doubt | null {
  const { statements, words, wanted, wantsFalse, cutOff } = reply;
  const choices = chosenBy(by);
  const isOther = goesBeyond(choices);
  const end = by.at(-1)?.to ?? 0;
  const own = statements.filter(({ amongOthers }) => !amongOthers);
  const later = own.filter(({ from }) => from >= end);
  const lastSaid = statements.findLast((statement) => !isOther(statement) && isExplicit(statement))?.to ?? end;
  const rest = words.slice(Math.max(end, lastSaid));

  const backsAnother = having(later, 'picked', 'alone', 'concluded', 'approved').some(isOther);
  // The last word of all may be a new answer, even after the remarks on the other choices.
  const closing = statements.at(-1);
  const endsOnAnother =
    closing?.amongOthers &&
    isOther(closing) &&
    !headsLine(closing) &&
    closing.after.length < 40 &&
    !isAgainst(closing) &&
    closing.stance !== 'named';
  const denied = !wantsFalse && [...by, ...later].some((it) => !isOther(it) && says.rejects.after.test(it.after));
  if (backsAnother || endsOnAnother || denied || retracts(rest) || declinesToAnswer(rest)) return 'conflict';
  if (choices.length !== wanted) return 'count';
  if (doubt) return doubt;
  if (own.some((statement) => isExplicit(statement) && isOther(statement))) return 'changed';
  if (having(by, 'declared', 'picked').length > 0) return null;
  // A choice on a line of its own may be a heading, if the reply breaks off or backs another elsewhere.
  const mayBeHeading = (cutOff && choices[0] === 0) || having(own, 'concluded', 'approved').some(isOther);
  const isBuried = !by.some(opensReply) && later.some((statement) => isOther(statement) && !isAgainst(statement));
  return mayBeHeading || (isBuried && having(by, 'alone').length > 0) ? 'inferred' : null;
}

/** The reply's answer, or null when it commits to none. */
export function choose(reply: Reply): Choice | null {
  const found = explicitAnswer(reply) ?? inferredAnswer(reply);
  if (!found) return null;
  const choice = completed(found, reply);
  const { length } = chosenBy(choice.by);
  const copiesThemAll = length === reply.count && length > reply.wanted;
  return length === 0 || copiesThemAll ? null : { ...choice, doubt: doubtAbout(choice, reply) };
}
