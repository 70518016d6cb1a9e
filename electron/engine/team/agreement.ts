import { opinionsOf, type RaterAgreement, RaterTally } from '../../../shared/statistics/raters';
import { onlyCopiedOpinions } from '../../../shared/taken-over';
import type { ReviewJob } from '../review/method';
import { type ReviewReader, readReview } from '../review/reader';
import type { TeamMethod } from './method';

function agreementIn(reader: ReviewReader<TeamMethod>): RaterAgreement {
  const tally = new RaterTally();
  for (const { record, assessment } of reader.answers()) {
    for (const { claim, ruling } of assessment.items) {
      if (onlyCopiedOpinions(ruling)) continue;
      if (reader.method.asksColleagues?.(claim) ?? true) tally.add(opinionsOf(ruling), record.case.id);
    }
  }
  return tally.finish();
}

export function agreementJob({ path }: { path: string }, job: ReviewJob<TeamMethod>): Promise<RaterAgreement> {
  return readReview(path, agreementIn, job);
}
