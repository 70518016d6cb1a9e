import { doubtAbout, isClearConclusion, isClearLabel } from './certainty';
import type { Doubt } from './doubt';
import { choicesOf } from './lists';
import { declinesToAnswer, retracts } from './stance';
import {
  chosenBy,
  goesBeyond,
  having,
  headsLine,
  isAgainst,
  isExplicit,
  opensReply,
  type Reply,
  type Statement,
} from './statements';
import { says } from './wording';

/** The statements that an answer rests on, and any doubt that comes of how they were found. */
export interface Choice {
  by: Statement[];
  doubt: Doubt | null;
}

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
  const lines = statements.filter((statement) => headsLine(statement) && !statement.amongOthers);
  // A sentence about another choice may follow the items.
  const items = lines.filter(({ after }) => !says.goesOn.test(after));
  const heads = chosenBy(lines).length > wanted && items.every((item, at) => item === lines[at]) ? items : lines;
  if (wanted < 2 || chosenBy(heads).length !== wanted || having(heads, 'rejected').length > 0) return null;
  const areLabels = heads.every(({ after }) => !says.goesOn.test(after));
  const isClear = areLabels && heads === lines && heads.some(opensReply);
  return { by: heads, doubt: isClear ? null : 'inferred' };
}

/** With no explicit answer: a conclusion, the choice that opens the reply, or the only one that is not rejected. */
function inferredAnswer(reply: Reply): Choice | null {
  const { words, wanted, cutOff } = reply;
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
  if (agree(committed, wanted))
    return { by: committed, doubt: isClearConclusion(committed, reply) ? null : 'inferred' };
  const inferred = (by: Statement[]): Choice => ({ by, doubt: 'inferred' });
  const [opening] = statements.filter(opensReply);
  const endsArgument = last.stance === 'alone' && /(?:[,a-z] |[,てで])$/.test(last.before);
  if (endsArgument || (last.stance === 'concluded' && opening?.stance !== 'alone')) return inferred([last]);
  if (approved.length > 0) return agree(approved, wanted) ? inferred(approved) : null;
  if (opening && (last === opening || last.stance !== 'alone' || last.after.length > 3)) {
    return { by: [opening], doubt: isClearLabel(opening, reply) ? null : 'inferred' };
  }

  // "The answer is hepatitis D virus" goes on past the choice's words, but is still the likeliest answer.
  const introduced = having(statements, 'leading').filter(
    ({ before }) => /\bis $/.test(before) && says.declares.before.test(before),
  );
  if (agree(introduced, wanted)) return inferred(introduced);

  const rejected = choicesOf(statements.filter(isAgainst).flatMap(({ mentions }) => mentions));
  const remaining = having(statements, 'alone', 'concluded', 'leading', 'named').filter(goesBeyond(rejected));
  // A letter or a number in passing may label anything, such as a figure. It counts only beside rejected choices.
  const solid = remaining.some(({ mentions }) =>
    mentions.some(({ ambiguous, by }) => !ambiguous || (rejected.length > 0 && by === 'letter')),
  );
  const isListed = remaining.some((it) => headsLine(it) && it.mentions[0]?.by === 'text' && /^ ?[:-]/.test(it.after));
  return (solid || isListed) && chosenBy(remaining).length === wanted ? inferred(remaining) : null;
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

/** The reply's answer, or null when it commits to none. */
export function choose(reply: Reply): Choice | null {
  const found = explicitAnswer(reply) ?? inferredAnswer(reply);
  if (!found) return null;
  const choice = completed(found, reply);
  const { length } = chosenBy(choice.by);
  const copiesThemAll = length === reply.count && length > reply.wanted;
  return length === 0 || copiesThemAll ? null : { ...choice, doubt: doubtAbout(choice.by, choice.doubt, reply) };
}
