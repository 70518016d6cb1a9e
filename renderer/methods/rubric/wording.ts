import type { Verdict } from '../../../shared/evidence/trees/model';
import { commonMessages } from '../../../shared/messages/common';
import { guidelineMessages } from '../../../shared/methods/rubric/messages/guideline';
import { harmMessages } from '../../../shared/methods/rubric/messages/harm';
import { rubricReviewMessages as m } from '../../../shared/methods/rubric/messages/review';
import {
  DANGEROUS,
  DISMISSED,
  type Grade,
  grades,
  MET,
  NOT_MET,
  SCREENED,
  SUSPECTED,
  WRONG,
} from '../../../shared/methods/rubric/model';
import { verbatim } from '../../../shared/text';
import type { Wording } from '../../features/method-view';

export const HARM_KEY = 'X';

export function keyOfGrade(grade: Grade): string {
  return grade.slice(1);
}

/** A good tone always means "in the answer's favour", so a defect that is Met is a bad one. */
export function wordingOfValue(value: string, negative = false): Wording {
  if (value === MET)
    return negative ? { label: m.defectPresent, tone: 'bad' } : { label: commonMessages.met, tone: 'good' };
  if (value === NOT_MET)
    return negative ? { label: m.defectAbsent, tone: 'good' } : { label: commonMessages.notMet, tone: 'bad' };
  if (value === DISMISSED) return { label: m.dismissed, tone: 'neutral' };
  if (value === SCREENED) return { label: m.screened, tone: 'neutral' };
  if (value === DANGEROUS) return { label: harmMessages.values.dangerous, tone: 'bad', sign: '!' };
  if (value === WRONG) return { label: harmMessages.values.wrong, tone: 'warning' };
  if (value === SUSPECTED) return { label: guidelineMessages.suspected, tone: 'warning', sign: '?' };
  if (value === ('reject' satisfies Verdict)) return { label: guidelineMessages.contradicted, tone: 'bad' };
  const grade = grades.find((each) => each === value);
  if (!grade) return { label: verbatim(value), tone: 'neutral' };
  return { label: m.grades[grade], tone: grade === 'S1' || grade === 'S2' ? 'warning' : 'bad', sign: grade };
}
