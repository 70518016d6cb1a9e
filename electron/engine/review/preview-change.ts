import type { InputOf } from '../../../shared/api/call';
import type { ChangePreview, scoringCalls } from '../../../shared/api/scoring';
import type { Detail } from '../../../shared/model';
import { describeChange, noScoreChange, withAnswer } from '../../../shared/score-change';
import { keyOfText } from '../../../shared/text';
import { claimHash } from '../store/records';
import { claimIn, editedContent } from './edit-claims';
import type { ReviewJob } from './method';
import type { OpenReview } from './open-review';
import { readReview } from './reader';
import { rulesOf } from './rules';

export function previewSettings(
  { path, settings }: { path: string; settings: Detail },
  job: ReviewJob,
): Promise<ChangePreview> {
  return readReview(
    path,
    (reader) => {
      const after = rulesOf(reader.store, job.methods, { settings });
      let change = noScoreChange;
      for (const { record, assessment } of reader.answers()) {
        change = withAnswer(change, assessment, after.assess(record).assessment);
      }
      const known = (reader.method.cautions?.(reader.settings) ?? []).map(keyOfText);
      const cautions = (reader.method.cautions?.(after.settings) ?? []).filter((it) => !known.includes(keyOfText(it)));
      return { ...change, warnings: [...cautions, ...describeChange(change)] };
    },
    job,
  );
}

export function previewEdit(
  review: OpenReview,
  input: InputOf<(typeof scoringCalls)['scoring.previewEdit']>,
): ChangePreview {
  const { store, rules } = review;
  const claim = claimIn(store.record(input.answerId), input.claimId);
  const content = editedContent(review, claim, input);
  const edited = { ...claim, ...content, hash: claimHash(content) };
  let change = noScoreChange;
  for (const answerId of review.answersOfCase(claim.caseId)) {
    const record = store.findRecord(answerId);
    if (!record) continue;
    const claims = record.claims.map((it) => (it.id === claim.id ? edited : it));
    change = withAnswer(change, rules.assess(record).assessment, rules.assess({ ...record, claims }).assessment);
  }
  return { ...change, warnings: describeChange(change) };
}
