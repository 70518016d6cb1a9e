import type { Assessed, Score, ScoreRange } from '../../../assessment';
import type { Claim } from '../../../model';
import { type Danger, dangersOf, isDangerous } from '../danger';
import { claimKinds, MET, type RubricAssessment, SUSPECTED } from '../model';
import { sameWords } from './same-words';

/** How one of the rubric's claims stands for one answer. */
export interface ClaimState {
  claim: Claim;
  /** Null while it is unresolved or not judged. */
  met: boolean | null;
  /** Met means that a defect is present. */
  negative: boolean;
  points: number;
  decided: boolean;
  /** It would be a dangerous error if it were met. */
  grave: boolean;
}

/** What a comparison needs of one answer. It leaves out the votes, so a whole review's sides fit in memory. */
export interface Side {
  answerId: number;
  modelId: number;
  caseId: number;
  position: number;
  question: string;
  /** Empty where the model gave no answer. */
  text: string;
  score: Score | null;
  /** Where the score can end up. Null for an answer that will never have one. */
  range: ScoreRange | null;
  claims: Map<number, ClaimState>;
  dangers: Danger[];
  /** The search for irrelevant content is done, and all that it found is graded. */
  searched: boolean;
  /** The guideline check has a verdict on each of its statements. */
  checked: boolean;
  /** Statements that the guideline contradicts, and that no reviewer has ruled on. */
  suspected: number;
}

export function sideOf(answer: Assessed): Side {
  const { record, assessment } = answer;
  const given = record.answer;
  const rubric = assessment.items.filter(({ claim }) => claim.kind === claimKinds.rubric);
  const others = assessment.items.filter(({ claim }) => claim.kind !== claimKinds.rubric);
  return {
    answerId: record.answer.id,
    modelId: record.model.id,
    caseId: record.case.id,
    position: record.case.position,
    question: record.case.question,
    get text(): string {
      return given.text?.trim() ?? '';
    },
    score: assessment.score,
    range: assessment.score ?? assessment.awaited ?? null,
    claims: new Map(
      rubric.map((item) => [
        item.claim.id,
        {
          claim: item.claim,
          met: item.outcome === null ? null : item.outcome === MET,
          negative: item.detail.negative === true,
          points: item.points,
          decided: item.ruling.state === 'decided',
          grave: isDangerous({ claim: item.claim, detail: item.detail, outcome: MET }),
        },
      ]),
    ),
    dangers: dangersOf(answer),
    searched:
      others.some(({ claim }) => claim.kind === claimKinds.screening) &&
      others.every(({ outcome }) => outcome !== null),
    checked: (assessment as RubricAssessment).detail?.check.unchecked === 0,
    suspected: others.filter(({ outcome }) => outcome === SUSPECTED).length,
  };
}

export function isSameAnswer(first: Side, second: Side): boolean {
  return sameWords(first.text, second.text);
}
