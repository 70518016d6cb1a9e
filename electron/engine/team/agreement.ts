import { claimKinds } from '../../../shared/rubric/model';
import { opinionsOf, type RaterAgreement, RaterTally } from '../../../shared/statistics/raters';
import type { JobContext } from '../jobs/contract';
import { type ReviewReader, readReview } from '../review/reader';

function agreementIn(reader: ReviewReader): RaterAgreement {
  const tally = new RaterTally();
  for (const { assessment } of reader.answers()) {
    for (const { claim, ruling } of assessment.items) {
      // Grades of irrelevant content are on another scale than Met and Not met.
      if (reader.method.id !== 'rubric' || claim.kind === claimKinds.rubric) tally.add(opinionsOf(ruling));
    }
  }
  return tally.finish();
}

export function agreementJob({ path }: { path: string }, job: JobContext): Promise<RaterAgreement> {
  return readReview(path, agreementIn, job);
}
