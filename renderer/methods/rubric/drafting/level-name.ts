import { axisMessages } from '../../../../shared/methods/rubric/messages/axes';
import { rubricReviewMessages } from '../../../../shared/methods/rubric/messages/review';
import { joinTexts, type Text, verbatim } from '../../../../shared/text';

/** A claim's level, a depth or a perturbation, with what it means. */
export function levelName(level: string): Text {
  const meaning = rubricReviewMessages.levels.get(level);
  return axisMessages.levels.get(level) ?? joinTexts([verbatim(level), ...(meaning ? [meaning] : [])]);
}
