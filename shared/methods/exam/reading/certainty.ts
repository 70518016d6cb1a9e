import type { Doubt } from './doubt';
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

const inLastSentence = ({ after }: Statement): boolean => /^[^.。\n◇]*[.。!]?$/.test(after) && after.length < 120;

/** An opening "A:" may be short for "Answer:". */
const isAnswerLabel = ({ stance, choices, mentions, after }: Statement): boolean =>
  stance === 'leading' && choices[0] === 0 && mentions[0]?.by === 'letter' && after.startsWith(':');

const sentenceBefore = ({ before }: Statement): string => before.split(/[。\n]|\. /).at(-1) ?? '';

/** A conclusion counts as stated if it ends the reply, or opens it in so many words, and holds for this case. */
export function isClearConclusion(
  conclusions: readonly Statement[],
  { statements, words, wantsFalse }: Reply,
): boolean {
  if (wantsFalse || declinesToAnswer(words)) return false;
  return conclusions.some((statement) => {
    const { before, after, stance } = statement;
    if (
      says.elsewhere.before.test(before) ||
      says.elsewhere.after.test(after) ||
      says.negates.test(after) ||
      says.supposes.after.test(after)
    )
      return false;
    const opens = statement === statements[0] && says.superlative.test(before + after.slice(0, 30));
    return stance === 'approved' || inLastSentence(statement) || (opens && !/^[^.。\n]*◇/.test(after));
  });
}

/** "Heparin: it acts at once" is an answer with its reason, unless other choices get such lines too. */
export function isClearLabel(opening: Statement, { statements }: Reply): boolean {
  const { after, choices } = opening;
  if (isAnswerLabel(opening) || !/^ ?[:-]/.test(after) || says.negates.test(after) || says.supposes.after.test(after))
    return false;
  return statements.filter(goesBeyond(choices)).every((other) => other.amongOthers || isAgainst(other));
}

/** Whether what follows the answer backs another choice, or takes the answer back. */
function isContradicted(by: readonly Statement[], reply: Reply): boolean {
  const { statements, words, wantsFalse, count, wanted } = reply;
  const chosen = chosenBy(by);
  // "The true statements are B, C, D and E" agrees that A is the false one.
  const isTheRest = ({ choices }: Statement): boolean =>
    wantsFalse &&
    choices.length > wanted &&
    choices.length === count - wanted &&
    !choices.some((it) => chosen.includes(it));
  const isOther = (statement: Statement): boolean => goesBeyond(chosen)(statement) && !isTheRest(statement);
  const end = by.at(-1)?.to ?? 0;
  const later = statements.filter(({ from, amongOthers }) => from >= end && !amongOthers);
  // Where the false statement is asked for, "A is wrong" after a declared B most likely means a wrong answer.
  const rivals = wantsFalse && having(by, 'declared').length > 0 ? [] : having(later, 'approved');
  if ([...rivals, ...having(later, 'picked', 'concluded')].some(isOther)) return true;
  // After a declared answer, several other choices on lines of their own are the headings of remarks.
  const hasHeadings = having(by, 'declared').length > 0 && later.filter(isOther).filter(headsLine).length > 1;
  const isHeading = (it: Statement): boolean => hasHeadings && headsLine(it) && it.after.length > 1;
  if (having(later, 'alone').some((it) => isOther(it) && !isHeading(it))) return true;
  const isCondemned = ({ after }: Statement): boolean => says.rejects.after.test(after) && says.condemns.test(after);
  if (!wantsFalse && [...by, ...later].some((it) => !isOther(it) && isCondemned(it))) return true;

  // The last choice that a reply names may be a change of mind, in words that no pattern knows.
  const closing = statements.at(-1);
  if (closing && closing.from >= end && isOther(closing) && !isAgainst(closing) && !headsLine(closing)) {
    const isLastWord = /^[.。!]?$/.test(closing.after) && (!closing.amongOthers || closing.stance !== 'named');
    if (isLastWord || says.turns.test(sentenceBefore(closing))) return true;
  }
  const lastSaid = statements.findLast((statement) => !isOther(statement) && isExplicit(statement))?.to ?? end;
  const rest = words.slice(Math.max(end, lastSaid));
  return retracts(rest) || declinesToAnswer(rest);
}

/** Whether what looks like the answer may only be the first of the choices that the reply discusses. */
function mayBeHeading(by: readonly Statement[], { statements, cutOff }: Reply): boolean {
  const [first, last] = [by[0], by.at(-1)];
  if (!first || !last) return false;
  const choices = chosenBy(by);
  const others = statements.filter((it) => !it.amongOthers && !isAgainst(it)).filter(goesBeyond(choices));
  const later = others.filter(({ from }) => from >= last.to);
  if (having(by, 'declared', 'picked').length > 0) {
    const isSubject =
      says.goesOn.test(last.after) && !says.declares.after.test(last.after) && !says.picks.after.test(last.after);
    const sharesSentence = /^ (?:for|in|with|and|but)\b[^.\n]*◇/.test(last.after);
    return (
      later.length > 0 && (sharesSentence || (isSubject && (headsLine(last) || last.mentions[0]?.by === 'letter')))
    );
  }
  if ((cutOff && choices[0] === 0) || having(others, 'concluded', 'approved').length > 0) return true;
  const isIntroduced = opensReply(first) || (first === statements[0] && says.concludes.before.test(first.before));
  return first.stance === 'alone' && !isIntroduced && later.length > 0;
}

/** A reading is certain only if nothing in the reply speaks against it. `found` is any doubt about how it was found. */
export function doubtAbout(by: readonly Statement[], found: Doubt | null, reply: Reply): Doubt | null {
  const choices = chosenBy(by);
  if (isContradicted(by, reply)) return 'conflict';
  if (choices.length !== reply.wanted) return 'count';
  if (found) return found;
  const answers = reply.statements.filter(
    (statement) => isExplicit(statement) && !statement.amongOthers && !isAnswerLabel(statement),
  );
  if (answers.some(goesBeyond(choices))) return 'changed';
  return mayBeHeading(by, reply) ? 'inferred' : null;
}
