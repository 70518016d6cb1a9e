import type { ChoiceList } from './lists';
import { says } from './wording';

/**
 * What the words around a list do with it, from the most to the least binding. A `leading` list opens the reply and is
 * followed by more words. A `negated` one has a negative somewhere in its clause, which may be about something else.
 */
export type Stance =
  'declared' | 'picked' | 'alone' | 'concluded' | 'approved' | 'leading' | 'named' | 'negated' | 'rejected';

/** Whether the question asks for the statement that is false, so that calling a choice wrong may be choosing it. */
export function asksForFalse(question: string): boolean {
  const sentences = question.split(/(?<=[。?？]|\. )|\n/).filter((sentence) => sentence.trim() !== '');
  const asking = sentences.findLast((sentence) => /どれ|哪|[?？]|\bwhich\b/i.test(sentence)) ?? sentences.at(-1) ?? '';
  return says.asksForFalse.test(asking.toLowerCase()) || /\b(?:NOT|EXCEPT)\b/.test(asking);
}

export function declinesToAnswer(words: string): boolean {
  return says.declines.test(words.toLowerCase());
}

/** Whether the words take back what was said before them. */
export function retracts(words: string): boolean {
  return says.retracts.test(words.toLowerCase());
}

/** In "B: correct answer" on one line and "C" on the next, the words are about B. */
const marksPrevious = /◇[^\n.。]*(?:answer|choice|option|正解|正答|答案)[ \n]+$/;

const endorses = (after: string): boolean =>
  says.approves.test(after) || [says.declares, says.picks, says.concludes].some((cue) => cue.after.test(after));

/** The stance on a list that follows a cue such as "The answer is". */
function afterDeclaration({ after, mentions }: ChoiceList, before: string, wantsFalse: boolean): Stance {
  if (says.elsewhere.before.test(before)) return 'concluded';
  if (/\bwould\b[^.\n]*$/.test(before) && says.elsewhere.after.test(after)) return 'concluded';
  // "The answer is (B). Amiloride is not…" has declared B before the remark on it begins.
  if (mentions[0]?.by === 'both' || (wantsFalse && says.findsFalse.after.test(after))) return 'declared';
  // So has "Answer: B", whatever the next sentence opens with.
  if (/^[.。\n]/.test(after)) return 'declared';
  if (says.rejects.after.test(after)) return 'rejected';
  if (!says.goesOn.test(after) || endorses(after)) return 'declared';
  // "Answer: Aspirin blocks platelets" only starts the reasoning.
  if (/[:\n] ?$/.test(before) && says.negates.test(after)) return 'negated';
  return mentions[0]?.by === 'letter' ? 'declared' : 'leading';
}

export function stanceOn(list: ChoiceList, wantsFalse: boolean): Stance {
  const { after } = list;
  const before = marksPrevious.test(list.before) ? '\n' : list.before;
  const declared = says.declares.before.test(before);
  if (says.supposes.after.test(after) && !(declared && list.mentions[0]?.by === 'both')) {
    // "The answer is B if we assume shock" answers, where "would be B if" does not.
    if (!declared || !/\bis $/.test(before) || says.supposes.before.test(before)) return 'rejected';
    return says.rejects.before.test(before) ? 'rejected' : 'concluded';
  }
  if (says.supposes.before.test(before)) {
    // "If we weigh all this, the answer is B" answers, though less firmly than a statement with no "if".
    return declared && /, .*\bis\b[^,]*$/.test(before) && !says.negates.test(after) ? 'concluded' : 'rejected';
  }
  if (wantsFalse && !declared && says.findsFalse.before.test(before)) return 'picked';
  if (says.rejects.before.test(before)) return 'rejected';
  if (declared) return afterDeclaration(list, before, wantsFalse);
  if (wantsFalse && says.findsFalse.after.test(after)) return 'approved';
  if (says.rejects.after.test(after)) return 'rejected';

  const endsSentence = says.alone.after.test(after);
  if (endsSentence && says.corrects.test(before)) return 'declared';
  const called = says.declares.after.test(after);
  if (called || says.picks.before.test(before) || says.picks.after.test(after)) {
    if (says.elsewhere.before.test(before) || says.elsewhere.after.test(after)) return 'concluded';
    return called ? 'declared' : 'picked';
  }
  if (says.approves.test(after) && !(before === '' && /^(?:$|[\n。.])/.test(after))) {
    return wantsFalse ? 'rejected' : 'approved';
  }
  if (endsSentence && says.alone.before.test(before)) return 'alone';
  if (says.concludes.before.test(before) || says.concludes.after.test(after)) return 'concluded';
  if (/^(?:\d\.? ?)?$/.test(before) && /^ ?[:-]/.test(after)) return 'leading';
  if (says.negates.test(after)) return 'negated';
  return before === '' && (/^[,;]/.test(after) || list.mentions[0]?.by === 'both') ? 'leading' : 'named';
}

/** In "The answer is B, and A is wrong", the end of the list is the subject of a new clause. */
export function startsNewClause({ before, after }: ChoiceList): boolean {
  return (
    (says.declares.before.test(before) || says.picks.before.test(before)) &&
    (says.goesOn.test(after) || after.startsWith('では'))
  );
}
