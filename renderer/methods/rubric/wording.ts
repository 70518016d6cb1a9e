import { commonMessages } from '../../../shared/messages/common';
import { rubricReviewMessages as m } from '../../../shared/methods/rubric/messages/review';
import { DISMISSED, type Grade, grades, MET, NOT_MET, SCREENED } from '../../../shared/methods/rubric/model';
import { verbatim } from '../../../shared/text';
import type { Wording } from '../../features/method-view';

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
  const grade = grades.find((each) => each === value);
  if (!grade) return { label: verbatim(value), tone: 'neutral' };
  return { label: m.grades[grade], tone: grade === 'S1' || grade === 'S2' ? 'warning' : 'bad', sign: grade };
}
