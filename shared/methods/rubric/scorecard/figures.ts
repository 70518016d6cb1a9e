import { CaseConfusions, sideOf } from '../../../statistics/case-confusions';
import type { Lean } from '../audit/judge-quality';
import { MET } from '../model';
import type { Label } from './labels';
import type { Compared, ScorecardPair, ScorecardRow } from './model';

export interface LabelledClaim extends Label {
  caseId: number;
  basis: string;
  /** It names a defect, so Met counts against the answer. */
  negative: boolean;
}

/** An entrant's votes by their basis. Null is an attempt that gave no vote. */
export type VotesByBasis = ReadonlyMap<string, string | null>;

const leans: Record<-1 | 0 | 1, Lean> = { [-1]: 'strict', 0: 'neither', 1: 'lenient' };

const compared = (tally: CaseConfusions): Compared => ({ claims: tally.claims, ...tally.figures() });
const hasVote = (votes: VotesByBasis, { basis }: LabelledClaim): boolean => typeof votes.get(basis) === 'string';
const isShared = ({ opinions }: LabelledClaim): boolean => opinions.size > 1;

function againstMajority(claims: readonly LabelledClaim[], votes: VotesByBasis): CaseConfusions {
  const tally = new CaseConfusions();
  for (const { caseId, basis, value } of claims) tally.add(caseId, votes.get(basis) === MET, value === MET);
  return tally;
}

function againstEachPerson(claims: readonly LabelledClaim[], votes: VotesByBasis): CaseConfusions {
  const tally = new CaseConfusions();
  for (const { caseId, basis, opinions } of claims) {
    for (const value of opinions.values())
      tally.add(caseId, votes.get(basis) === MET, value === MET, 1 / opinions.size);
  }
  return tally;
}

function amongPeople(claims: readonly LabelledClaim[]): CaseConfusions {
  const tally = new CaseConfusions();
  for (const { caseId, opinions } of claims) {
    const weight = 1 / (opinions.size * (opinions.size - 1));
    for (const [name, value] of opinions) {
      for (const [other, theirs] of opinions)
        if (other !== name) tally.add(caseId, value === MET, theirs === MET, weight);
    }
  }
  return tally;
}

export function peopleFigures(claims: readonly LabelledClaim[]): Compared | null {
  return claims.some(isShared) ? compared(amongPeople(claims.filter(isShared))) : null;
}

/** A majority errs less than any one of its members, so only this figure can stand beside the people's own. */
function oneToOne(shared: readonly LabelledClaim[], votes: VotesByBasis): ScorecardRow['oneToOne'] {
  if (shared.length === 0) return null;
  const [judge, people] = [againstEachPerson(shared, votes), amongPeople(shared)];
  return { ...compared(judge), people: people.figures(), difference: judge.minus(people) };
}

export type JudgeFigures = Omit<ScorecardRow, 'judge' | 'model' | 'setup' | 'name' | 'use'>;

export function judgeFigures(claims: readonly LabelledClaim[], votes: VotesByBasis, threshold: number): JudgeFigures {
  const judged = claims.filter((claim) => hasVote(votes, claim));
  const settled = judged.filter(({ value }) => value !== null);
  const tally = againstMajority(settled, votes);
  const figures = compared(tally);
  const favour = new CaseConfusions();
  for (const { caseId, basis, value, negative } of settled) {
    favour.add(caseId, (votes.get(basis) === MET) !== negative, (value === MET) !== negative);
  }
  const leniency = favour.bias();
  const notAsked = claims.filter(({ basis }) => !votes.has(basis)).length;
  return {
    ...figures,
    couldNotJudge: claims.length - judged.length - notAsked,
    notAsked,
    confusion: tally.whole,
    leniency,
    lean: leans[sideOf(leniency)],
    belowThreshold: figures.macroF1 !== null && figures.macroF1.estimate < threshold,
    oneToOne: oneToOne(judged.filter(isShared), votes),
  };
}

export function pairsOf(claims: readonly LabelledClaim[], entrants: readonly VotesByBasis[]): ScorecardPair[] {
  const settled = claims.filter(({ value }) => value !== null);
  return entrants.flatMap((ours, first) =>
    entrants.flatMap((theirs, second) => {
      const both = second > first ? settled.filter((claim) => hasVote(ours, claim) && hasVote(theirs, claim)) : [];
      if (both.length === 0) return [];
      return {
        first,
        second,
        claims: both.length,
        ...againstMajority(both, ours).minus(againstMajority(both, theirs)),
      };
    }),
  );
}
