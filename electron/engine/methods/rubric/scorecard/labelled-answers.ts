import type { Item } from '../../../../../shared/assessment';
import { claimKinds } from '../../../../../shared/methods/rubric/model';
import { type Label, labelOf } from '../../../../../shared/methods/rubric/scorecard/labels';
import type { AnswerRecord } from '../../../../../shared/model';
import type { ReviewReader } from '../../../review/reader';

export interface LabelledAnswer {
  record: AnswerRecord;
  /** All the claims of its rubric. */
  items: Item[];
  labels: Map<Item, Label>;
  inSight: number;
}

/** The answers of every case in which someone has decided something. No judge is asked about an empty answer. */
export function* labelledAnswers(reader: ReviewReader): Generator<LabelledAnswer> {
  for (const { answers } of reader.cases(reader.reviewedCases())) {
    for (const { record, assessment } of answers) {
      if (!record.answer.text?.trim()) continue;
      const items = assessment.items.filter(({ claim }) => claim.kind === claimKinds.rubric);
      const answer: LabelledAnswer = { record, items, labels: new Map(), inSight: 0 };
      for (const item of items) {
        const label = labelOf(item, record);
        if (label === 'inSight') answer.inSight++;
        else if (label) answer.labels.set(item, label);
      }
      yield answer;
    }
  }
}
