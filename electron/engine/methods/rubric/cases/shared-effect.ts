import type { EditEffect } from '../../../../../shared/methods/rubric/cases/calls';
import type { ClaimContent } from '../../../../../shared/model';
import type { ReviewJob } from '../../../review/method';
import { readReview } from '../../../review/reader';
import { rulesOf } from '../../../review/rules';
import { addLosses, noEffect, withClaim } from './effect';

/** What a change of the shared claim with this key would do to the work so far, over every case. */
export function sharedEffectJob(
  { path, key, content }: { path: string; key: string; content: Partial<ClaimContent> },
  job: ReviewJob,
): Promise<EditEffect> {
  const given = Object.fromEntries(Object.entries(content).filter(([, value]) => value !== undefined));
  return readReview(
    path,
    (reader) => {
      const [effect, rules] = [noEffect(), rulesOf(reader.store, job.methods)];
      for (const assessed of reader.answers()) {
        const copy = assessed.record.claims.find((claim) => claim.key === key);
        if (copy) addLosses(effect, assessed, withClaim(assessed.record, copy.id, given), rules);
      }
      return effect;
    },
    job,
  );
}
