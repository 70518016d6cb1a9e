import type { Assessed, ScoreRange } from '../../../assessment';
import { entry, meanOf, sumOf } from '../../../collections';
import { differenceByFamily, type Families } from '../../../statistics/families';
import type { Difference } from '../../../statistics/intervals';
import { familyOf } from '../variants';
import { addDangerChanges, type DangerChanges } from './danger-changes';
import { isSameAnswer, type Side, sideOf } from './side';

/** A claim of the rubric on which the two answers to a case differ. */
export interface ChangedClaim {
  /** The case's 1-based data row. */
  position: number;
  claimId: number;
  text: string;
  level: string;
  points: number;
  /** The claim names a defect, so losing it means that the defect appeared. */
  negative: boolean;
  baselineAnswerId: number;
  candidateAnswerId: number;
}

export interface Comparison {
  /** The cases in which both models have a score. */
  cases: number;
  /** Each model's mean over those cases. */
  means: { baseline: number; candidate: number } | null;
  /** Candidate minus baseline, with its 95% interval. Null for fewer than two cases. */
  difference: Difference | null;
  /** Unresolved claims or unjudged answers can still move the difference. */
  provisional: boolean;
  /** The difference is distinguishable, and stays so if all that is open goes against the leader. */
  holds: boolean;
  /** Cases that are left out of the difference, since only one of the two has a score. */
  unpaired: number;
  /** Answers that have no score yet, so their dangers are not known. */
  unjudged: { baseline: number; candidate: number };
  /** Claims of scored pairs that are unresolved on either side, and so neither gained nor lost. */
  unresolved: number;
  /** Claims in the candidate's scored answers that are unresolved, and would be dangerous errors if met. */
  possibleDangers: number;
  /** The positions of the cases where both gave one answer, which has two scores. */
  scoredUnalike: number[];
  /** Statements that the guideline contradicts, and that no reviewer has ruled on. */
  suspected: { baseline: number; candidate: number };
  /** Answers that the guideline check has not finished, once it has finished any of either model's. */
  unchecked: { baseline: number; candidate: number };
  /** A merit that the candidate has and the baseline lacks, or a defect that it no longer has. */
  gained: ChangedClaim[];
  lost: ChangedClaim[];
  dangers: DangerChanges;
}

interface Pair {
  position: number;
  baseline?: Side;
  candidate?: Side;
}

type Scores = Map<number, number>;

/** Always resamples the leader minus the other, so that swapping the two only changes the sign. */
function differenceOf(candidate: Scores, baseline: Scores, families: Families): Difference | null {
  const ahead = differenceByFamily(candidate, baseline, families);
  const behind = ahead && ahead.estimate < 0 ? differenceByFamily(baseline, candidate, families) : null;
  return behind ? { ...behind, estimate: -behind.estimate, low: 0 - behind.high, high: 0 - behind.low } : ahead;
}

function scoresOf(sides: readonly Side[], read: (side: Side) => number | undefined): Scores {
  return new Map(
    sides.flatMap((side): [number, number][] => {
      const value = read(side);
      return value === undefined ? [] : [[side.caseId, value]];
    }),
  );
}

function staysAhead(leader: readonly Side[], other: readonly Side[], families: Families): boolean {
  const ends = (sides: readonly Side[], end: keyof ScoreRange): Scores => scoresOf(sides, ({ range }) => range?.[end]);
  const worst = differenceByFamily(ends(leader, 'low'), ends(other, 'high'), families);
  return worst?.distinguishable === true && worst.estimate > 0;
}

type ClaimChanges = Pick<Comparison, 'gained' | 'lost' | 'unresolved'>;

function addClaimChanges(changes: ClaimChanges, baseline: Side, candidate: Side): void {
  for (const [claimId, { claim, met, negative, points }] of candidate.claims) {
    const before = baseline.claims.get(claimId)?.met ?? null;
    if (met === null || before === null) changes.unresolved++;
    else if (met !== before) {
      changes[met === negative ? 'lost' : 'gained'].push({
        ...{ position: candidate.position, claimId, text: claim.text, level: claim.level, points, negative },
        ...{ baselineAnswerId: baseline.answerId, candidateAnswerId: candidate.answerId },
      });
    }
  }
}

const awaitsScore = ({ score, range }: Side): boolean => score === null && range !== null;

function guidelineGaps(baselines: Side[], candidates: Side[]): Pick<Comparison, 'suspected' | 'unchecked'> {
  const begun = [...baselines, ...candidates].some(({ checked }) => checked);
  const totals = (count: (side: Side) => number): Comparison['suspected'] => ({
    baseline: sumOf(baselines, count),
    candidate: sumOf(candidates, count),
  });
  return {
    suspected: totals(({ suspected }) => suspected),
    unchecked: totals(({ text, checked }) => Number(begun && text !== '' && !checked)),
  };
}

/** Compares two models, by their ids, over a review's answers in any order. */
export function compareModels(answers: Iterable<Assessed>, baselineId: number, candidateId: number): Comparison {
  const byCase = new Map<number, Pair>();
  const families = new Map<number, string>();
  for (const answer of answers) {
    const { model, case: item } = answer.record;
    if (model.id !== baselineId && model.id !== candidateId) continue;
    families.set(item.id, familyOf(item));
    const pair = entry(byCase, item.id, (): Pair => ({ position: item.position }));
    if (model.id === baselineId) pair.baseline = sideOf(answer);
    if (model.id === candidateId) pair.candidate = sideOf(answer);
  }
  const pairs = [...byCase.values()].sort((a, b) => a.position - b.position);
  const dangers: DangerChanges = { new: [], fixed: [], persisting: [], unsettled: [] };
  const claims: ClaimChanges = { gained: [], lost: [], unresolved: 0 };
  const scored = { baseline: [] as number[], candidate: [] as number[] };
  const scoredUnalike: number[] = [];
  let [unpaired, provisional] = [0, false];
  for (const { baseline, candidate } of pairs) {
    addDangerChanges(dangers, baseline, candidate);
    if (baseline?.range && candidate?.range) {
      provisional ||= [baseline, candidate].some(({ score }) => !score || score.low !== score.high);
    }
    if (baseline?.score && candidate?.score) {
      scored.baseline.push(baseline.score.value);
      scored.candidate.push(candidate.score.value);
      addClaimChanges(claims, baseline, candidate);
      if (baseline.score.value !== candidate.score.value && isSameAnswer(baseline, candidate))
        scoredUnalike.push(candidate.position);
    } else if (baseline?.score || candidate?.score) unpaired++;
  }

  const baselines = pairs.flatMap(({ baseline }) => baseline ?? []);
  const candidates = pairs.flatMap(({ candidate }) => candidate ?? []);
  const values = (sides: Side[]): Scores => scoresOf(sides, ({ score }) => score?.value);
  const difference = differenceOf(values(candidates), values(baselines), families);
  const [baseline, candidate] = [meanOf(scored.baseline), meanOf(scored.candidate)];
  return {
    cases: scored.baseline.length,
    means: baseline === null || candidate === null ? null : { baseline, candidate },
    difference,
    provisional,
    holds:
      difference?.distinguishable === true &&
      (!provisional ||
        (difference.estimate > 0
          ? staysAhead(candidates, baselines, families)
          : staysAhead(baselines, candidates, families))),
    unpaired,
    unjudged: { baseline: baselines.filter(awaitsScore).length, candidate: candidates.filter(awaitsScore).length },
    possibleDangers: candidates
      .flatMap((side) => (side.score ? [...side.claims.values()] : []))
      .filter(({ grave, met }) => grave && met === null).length,
    scoredUnalike,
    ...guidelineGaps(baselines, candidates),
    ...claims,
    dangers,
  };
}
