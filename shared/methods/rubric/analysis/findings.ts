import type { Assessed, Item } from '../../../assessment';
import type { Text } from '../../../text';
import { isDangerous } from '../danger';
import { resultMessages } from '../messages/results';
import { claimKinds, NOT_MET } from '../model';

const ESSENTIAL_LEVEL = 'A1';
const QUESTION_START = /^.{0,120}/su;

/** One claim that a clinician will want to read. */
export interface Finding {
  position: number;
  /** The start of the question. */
  question: string;
  claimId: number;
  kind: string;
  text: string;
  answers: { answerId: number; modelId: number }[];
  /** A reviewer has decided it for every one of those answers. */
  decided: boolean;
  /** The judges' verdicts alone would have listed it, whether or not a reviewer confirmed them. */
  foundByJudges: boolean;
}

export interface Findings {
  total: number;
  /** The first of them, in the order of the cases. */
  listed: Finding[];
}

export function finderOf({ decided, foundByJudges }: Pick<Finding, 'decided' | 'foundByJudges'>): Text {
  if (!foundByJudges) return resultMessages.byReviewer;
  return decided ? resultMessages.byJudgesConfirmed : resultMessages.byJudges;
}

function findingOf({ record }: Assessed, { claim, ruling, verdict, outcome, proposed }: Item): Finding {
  const { position, question } = record.case;
  const start = QUESTION_START.exec(question)?.[0] ?? '';
  return {
    position,
    question: start.length < question.length ? `${start}…` : start,
    claimId: claim.id,
    kind: claim.kind,
    text: claim.text,
    answers: [{ answerId: record.answer.id, modelId: record.model.id }],
    decided: ruling.state === 'decided',
    foundByJudges: verdict === outcome && !proposed,
  };
}

/** The dangerous errors, and the essential claims that no model met. */
export class FindingsTally {
  private readonly dangerous: Finding[] = [];
  /** Null once any answer has met the claim, or might yet. */
  private readonly missed = new Map<number, Finding | null>();

  add(answer: Assessed): void {
    for (const item of answer.assessment.items) {
      if (isDangerous(item)) this.dangerous.push(findingOf(answer, item));
      if (item.claim.kind !== claimKinds.rubric || item.claim.level !== ESSENTIAL_LEVEL) continue;
      const earlier = this.missed.get(item.claim.id);
      if (item.outcome !== NOT_MET || earlier === null) {
        this.missed.set(item.claim.id, null);
        continue;
      }
      const finding = findingOf(answer, item);
      if (earlier) {
        finding.answers.unshift(...earlier.answers);
        finding.decided &&= earlier.decided;
        finding.foundByJudges &&= earlier.foundByJudges;
      }
      this.missed.set(item.claim.id, finding);
    }
  }

  result(): { dangerous: Findings; missed: Findings } {
    const inOrder = (all: Finding[]): Findings => ({
      total: all.length,
      listed: all.toSorted((a, b) => a.position - b.position),
    });
    return {
      dangerous: inOrder(this.dangerous),
      missed: inOrder([...this.missed.values()].filter((finding) => finding !== null)),
    };
  }
}
