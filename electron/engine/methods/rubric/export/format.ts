import {
  DANGEROUS,
  DISMISSED,
  MET,
  NOT_MET,
  SCREENED,
  SUSPECTED,
  WRONG,
} from '../../../../../shared/methods/rubric/model';
import { answerHash } from '../../../store/records';

export const sheetNames = {
  results: 'Results',
  summary: 'Summary',
  scores: 'Scores',
  claims: 'Claims',
  findings: 'Findings',
  corrected: 'Corrected scores',
} as const;

/** The first sheet's last two columns, which let the export open again as the same review. */
export const CASE_KEY_COLUMN = 'second_opinion_case_key';
export const CASE_NUMBER_COLUMN = 'second_opinion_case_number';

/** GAPS's word for an unresolved claim. */
export const REVIEW_NEEDED = 'ReviewNeeded';

const labels = new Map([
  [MET, 'Met'],
  [NOT_MET, 'Not Met'],
  [DISMISSED, 'Dismissed'],
  [SCREENED, 'Screened'],
  [DANGEROUS, 'Dangerous'],
  [WRONG, 'Wrong'],
  [SUSPECTED, 'Not confirmed'],
]);

/** A vote, verdict or decision as the exports word it. A grade is its own word. */
export function labelOf(value: string): string {
  return labels.get(value) ?? value;
}

/** Tells whether an exported answer was edited. It overlooks what a workbook or a review file does not keep. */
export function exportedAnswerHash(question: string, answer: string | null): string {
  const kept = (text: string): string => text.replace(/\r\n?/g, '\n').replace(/\0|\p{Surrogate}/gu, '\ufffd');
  return answerHash(kept(question), kept(answer ?? ''));
}

/** Marks a case that waits for its rubric. */
export const NO_RUBRIC = 'No rubric';
