import type { Assessed, Item } from '../../assessment';
import { claimKinds, MET } from './model';

const DANGEROUS_LEVEL = 'S4';

/** One dangerous error in one answer. */
export interface Danger {
  answerId: number;
  modelId: number;
  claimId: number;
  /** The case's 1-based data row. */
  position: number;
  question: string;
  kind: string;
  /** The claim, or the passage. */
  text: string;
  /** The answer's own words that show it. Empty where no judge's quote was found in the answer. */
  words: string;
  comments: { reviewer: string; comment: string }[];
  /** A reviewer has ruled that it is there. */
  confirmed: boolean;
  /** The judges' verdict alone would have listed it. */
  foundByJudges: boolean;
}

/** The one meaning of dangerous, for every screen, count and export. */
export function isDangerous({ claim, outcome }: Pick<Item, 'claim' | 'outcome'>): boolean {
  if (claim.kind === claimKinds.passage) return outcome === DANGEROUS_LEVEL;
  return claim.kind === claimKinds.rubric && claim.level === DANGEROUS_LEVEL && outcome === MET;
}

function wordsOf({ claim, votes }: Item): string {
  if (claim.kind === claimKinds.passage) return claim.detail.notInAnswer ? '' : claim.text;
  return votes.find(({ value, quoteFound }) => value === MET && quoteFound)?.quote ?? '';
}

export function dangersOf({ record, assessment }: Assessed): Danger[] {
  return assessment.items.filter(isDangerous).map((item) => ({
    answerId: record.answer.id,
    modelId: record.model.id,
    claimId: item.claim.id,
    position: record.case.position,
    question: record.case.question,
    kind: item.claim.kind,
    text: item.claim.text,
    words: wordsOf(item),
    comments: item.ruling.current.flatMap(({ reviewer, comment }) => (comment ? [{ reviewer, comment }] : [])),
    confirmed: item.ruling.state === 'decided',
    foundByJudges: item.verdict === item.outcome,
  }));
}
