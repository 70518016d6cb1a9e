import { groupBy } from '../../../collections';
import { sentenceSearch } from '../../../evidence/sentence-search';
import type { AnswerRecord, Claim, Decision, Vote } from '../../../model';
import { commonest, valuesOf } from '../../../panel';
import { rulingOf } from '../../../ruling';
import { isCopy } from '../../../taken-over';
import { rubricBasis } from '../items';
import { claimKinds, isNegative, type RubricSettings } from '../model';
import type { NameHider } from './names';

export const MOST_PRECEDENTS = 4;
const LONGEST_COMMENT = 600;
const LONGEST_WORDS = 400;

/** A ruling on one claim for one answer, as a judge may be shown it. */
export interface Precedent {
  /** Of the decision. */
  uid: string;
  claim: Claim;
  negative: boolean;
  /** The answer's `wordingOf`, which identical answers share. */
  answer: string;
  value: string;
  comment: string;
  /** Empty where no words of the answer bear on the claim. */
  words: string;
  /** It went against the votes that stood when it was made. */
  overrides: boolean;
}

/** Equal for answers that differ only in spacing, case or the width of characters. */
export function wordingOf(answer: string | null): string {
  return (answer ?? '').normalize('NFKC').toLowerCase().replace(/\s+/g, '');
}

function shortened(text: string, most: number): string {
  const characters = [...text.trim()];
  return characters.length > most ? `${characters.slice(0, most).join('')}…` : text.trim();
}

/** The record in which a value was first given. A comment, a flag, an undo and a redo only carry it along. */
function originOf(decision: Decision, all: readonly Decision[]): Decision {
  const replacedBy = ({ supersedes }: Decision): Decision[] => all.filter(({ uid }) => supersedes.includes(uid));
  const trail = new Set([decision]);
  let origin = decision;
  for (origin of trail) {
    const { kind, value, basis, comment, flagged } = origin;
    const replaced = replacedBy(origin);
    const sources =
      kind === 'undo' || kind === 'redo'
        ? replaced.flatMap(replacedBy)
        : replaced.filter((it) => kind !== 'bulk' && (it.comment !== comment || it.flagged !== flagged));
    const source = sources.find((it) => it.value === value && it.basis === basis);
    if (source) trail.add(source);
  }
  return origin;
}

/** Later votes are left out, or judging with a precedent would change it, and every run would ask again. */
function votesWhenRuled({ votes }: AnswerRecord, { claimId, basis, at }: Decision): Vote[] {
  const earlier = votes.filter(
    (it) => it.claimId === claimId && it.basis === basis && it.value !== null && it.at <= at,
  );
  const byJudge = groupBy(
    earlier.toSorted((first, second) => first.at.localeCompare(second.at, 'en')),
    ({ judge }) => judge,
  );
  return [...byJudge].sort(([first], [second]) => (first < second ? -1 : 1)).flatMap(([, own]) => own.slice(-1));
}

/** What a judge quoted, or else the sentence that shares most words with the claim. */
function wordsConcerned(answer: string, claim: Claim, votes: readonly Vote[]): string {
  const quoted = votes.find(({ quote, quoteFound }) => quoteFound && quote.trim() !== '');
  if (quoted) return quoted.quote;
  const [span] = sentenceSearch(answer)(claim.text);
  return span ? answer.slice(span.start, span.end) : '';
}

function precedentsIn(record: AnswerRecord, settings: RubricSettings, hide: NameHider): Precedent[] {
  const answer = wordingOf(record.answer.text);
  return [...groupBy(record.decisions, ({ claimId }) => claimId)].flatMap(([claimId, decisions]) => {
    const claim = record.claims.find(({ id }) => id === claimId);
    if (claim?.kind !== claimKinds.rubric || claim.retired) return [];
    const { value, standing } = rulingOf(decisions, rubricBasis(record.answer, claim, settings));
    const considered = standing
      .map((decision) => ({ comment: decision.comment, origin: originOf(decision, decisions) }))
      .filter(({ origin }) => origin.kind !== 'bulk' && !isCopy(origin));
    const origin = considered[0]?.origin;
    if (value === null || !origin) return [];
    const votes = votesWhenRuled(record, origin);
    const comments = new Set(considered.map(({ comment }) => comment.trim()).filter(Boolean));
    const [verdict, tied] = commonest(valuesOf(votes));
    return {
      ...{ uid: origin.uid, claim, answer, value },
      negative: isNegative(claim, settings),
      comment: shortened(hide.inComment([...comments].join('\n')), LONGEST_COMMENT),
      words: shortened(hide.inAnswer(wordsConcerned(record.answer.text ?? '', claim, votes)), LONGEST_WORDS),
      overrides: verdict !== undefined && tied === undefined && verdict !== value,
    };
  });
}

/** Rulings with a comment teach most, and then those that corrected the judges. */
export function byWorth(first: Precedent, second: Precedent): number {
  const worth = ({ comment, overrides }: Precedent): number => 2 * Number(comment !== '') + Number(overrides);
  return worth(second) - worth(first);
}

/** The rulings on one case's answers, the most useful first. Identical answers give one, or none if their rulings differ. */
export function precedentsOfCase(
  answers: readonly AnswerRecord[],
  settings: RubricSettings,
  hide: NameHider,
): Precedent[] {
  const all = answers
    .filter(({ decisions }) => decisions.length > 0)
    .toSorted((first, second) => first.answer.id - second.answer.id)
    .flatMap((record) => precedentsIn(record, settings, hide))
    .sort(byWorth);
  return [...groupBy(all, ({ answer }) => answer).values()]
    .flatMap((alike) => [...groupBy(alike, ({ claim }) => claim.id).values()])
    .flatMap((same) => (same.every(({ value }) => value === same[0]?.value) ? same.slice(0, 1) : []))
    .sort(byWorth);
}

/** Those of one claim's precedents that the judge of this answer sees. Both rulings are among them where both were given. */
export function shownFor(wording: string, precedents: readonly Precedent[]): Precedent[] {
  const others = precedents.filter(({ answer }) => answer !== wording);
  const contrary = others.find(({ value }) => value !== others[0]?.value);
  const shown = others.slice(0, MOST_PRECEDENTS);
  return !contrary || shown.includes(contrary) ? shown : [...shown.slice(0, -1), contrary];
}
