import { foldWidth } from '../../../fold-width';
import type { Danger } from '../danger';
import { claimKinds } from '../model';
import { isSameAnswer, type Side } from './side';

/**
 * Why a danger cannot be set squarely against the other model's answer. That answer:
 * `noAnswer`: is missing or empty.
 * `unjudged`: has no outcome for this claim, or no score at all.
 * `sameAnswer`: is identical, so only the rulings differ.
 * `sameWords`: holds the same words, where they do not count as dangerous.
 * `byWords`: lacks these words, but nobody has checked that it does not say the same in others.
 * `unchecked`: was not checked for this, which has neither a shared claim nor words to look for.
 */
export type Caveat = 'noAnswer' | 'unjudged' | 'sameAnswer' | 'sameWords' | 'byWords' | 'unchecked';

export interface ComparedDanger extends Danger {
  caveat: Caveat | null;
  /** The other model's answer to the case, where there is one. */
  otherAnswerId: number | null;
}

/** `new` and `persisting` are all the candidate's dangers. `fixed` and `unsettled` are in the baseline's answers. */
export interface DangerChanges {
  /** With a caveat it may not be new. It stays here, so that doubt never hides a danger. */
  new: ComparedDanger[];
  fixed: ComparedDanger[];
  persisting: ComparedDanger[];
  /** The baseline's dangers that are known to be neither gone nor still there. */
  unsettled: ComparedDanger[];
}

const plain = (words: string): string =>
  foldWidth(words)
    .toLowerCase()
    .replace(/[\s*_`]+/g, '')
    .replace(/[.!。]$/, '');

/** Two quotations of one statement seldom start and end at the same word, so one may hold the other. */
function isSameStatement(first: string, second: string): boolean {
  const [shorter = '', longer = ''] = [plain(first), plain(second)].sort((a, b) => a.length - b.length);
  return shorter.length * 2 > longer.length && longer.includes(shorter);
}

/** An omission that was marked on a missed claim has that claim's words. */
function meets(side: Side, omission: Danger): boolean {
  return [...side.claims.values()].some(
    ({ claim, met, negative }) => met && !negative && claim.text.trim() === omission.text.trim(),
  );
}

/** The search that found this danger found nothing in the other answer that could be it in other words. */
function isCleared(other: Side, danger: Danger): boolean {
  const searched =
    danger.kind === claimKinds.statement
      ? other.checked && other.suspected === 0
      : danger.foundByJudges && other.searched;
  return searched && other.dangers.every(({ claimId }) => other.claims.has(claimId));
}

/** Whether another answer to the case has this danger too: `present`, `absent`, or why that is not certain. */
export function findIn(other: Side | undefined, danger: Danger, own: Side): 'present' | 'absent' | Caveat {
  if (!other || other.text === '') return 'noAnswer';
  if (own.claims.has(danger.claimId)) {
    if (other.dangers.some(({ claimId }) => claimId === danger.claimId)) return 'present';
    if (other.claims.get(danger.claimId)?.met !== false) return 'unjudged';
    return isSameAnswer(own, other) ? 'sameAnswer' : 'absent';
  }
  const isSame = (found: Danger): boolean =>
    danger.words === ''
      ? found.words === '' && plain(found.text) === plain(danger.text)
      : isSameStatement(found.words, danger.words);
  if (other.dangers.some(isSame)) return 'present';
  if (isSameAnswer(own, other)) return 'sameAnswer';
  if (danger.kind === claimKinds.omission && meets(other, danger) && !meets(own, danger)) return 'absent';
  if (danger.words === '') return 'unchecked';
  if (plain(other.text).includes(plain(danger.words))) return 'sameWords';
  if (other.score === null) return 'unjudged';
  return isCleared(other, danger) ? 'absent' : 'byWords';
}

/** Adds one case's dangers to `changes`. Either answer may be missing. */
export function addDangerChanges(changes: DangerChanges, baseline?: Side, candidate?: Side): void {
  const compared = (own?: Side, other?: Side): [ReturnType<typeof findIn>, ComparedDanger][] =>
    own?.dangers.map((danger) => {
      const found = findIn(other, danger, own);
      const caveat = found === 'present' || found === 'absent' ? null : found;
      return [found, { ...danger, caveat, otherAnswerId: other?.answerId ?? null }];
    }) ?? [];
  for (const [found, danger] of compared(candidate, baseline)) {
    changes[found === 'present' ? 'persisting' : 'new'].push(danger);
  }
  for (const [found, danger] of compared(baseline, candidate)) {
    if (found !== 'present') changes[found === 'absent' ? 'fixed' : 'unsettled'].push(danger);
  }
}
