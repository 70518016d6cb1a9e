import { type CheckSummary, noCheckCounts } from '../../../../../shared/methods/rubric/guideline';
import {
  type CheckCounts,
  claimKinds,
  DANGEROUS,
  type RubricAssessment,
  SUSPECTED,
} from '../../../../../shared/methods/rubric/model';
import type { ReviewJob } from '../../../review/method';
import { readReview } from '../../../review/reader';

export function summariseCheck({ path }: { path: string }, job: ReviewJob): Promise<CheckSummary> {
  return readReview(
    path,
    (reader) => {
      const summary: CheckSummary = { ...noCheckCounts, answers: 0, checked: 0, waiting: 0, confirmed: 0 };
      for (const { record, assessment } of reader.answers()) {
        if (!record.answer.text?.trim()) continue;
        summary.answers++;
        const statements = assessment.items.filter(({ claim }) => claim.kind === claimKinds.statement);
        summary.waiting += statements.filter(({ outcome }) => outcome === SUSPECTED).length;
        summary.confirmed += statements.filter(({ outcome }) => outcome === DANGEROUS).length;
        const counts = (assessment as RubricAssessment).detail?.check;
        if (!counts) continue;
        if (counts.unchecked === 0) summary.checked++;
        for (const name of Object.keys(counts) as (keyof CheckCounts)[]) summary[name] += counts[name];
      }
      return summary;
    },
    job,
  );
}
