import type { EncodingChoice } from '../../../shared/decode-text';
import { UserError } from '../../../shared/errors';
import { isReviewPath } from '../../../shared/file-names';
import { exchangeMessages } from '../../../shared/messages/exchange';
import { maskReturned } from '../masks/returned';
import { timesOfCaseEdits } from '../review/case-edits';
import type { ReviewJob } from '../review/method';
import { readReview } from '../review/reader';
import { rulesOf } from '../review/rules';
import { type FileToMerge, planMerge } from './merge';
import { MergeDraft } from './merge-draft';
import type { MergePlan } from './merge-plan';
import type { TeamMethod } from './method';
import { readReturnedReview } from './read-review';

export interface MergeRequest extends EncodingChoice {
  path: string;
  dataFolder: string;
  files: { path: string; name: string; reviewer: string }[];
}

export function mergeJob(
  { path, dataFolder, files, encoding }: MergeRequest,
  job: ReviewJob<TeamMethod>,
): Promise<MergePlan> {
  return readReview(
    path,
    async ({ id, method, store }) => {
      const returned: FileToMerge[] = [];
      for (const file of files) {
        job.progress(returned.length / (files.length + 1));
        const source = {
          ...file,
          reviewId: id,
          caseEdits: timesOfCaseEdits(store.db),
          encoding,
          amongOthers: files.length > 1,
        };
        const read = isReviewPath(file.path) ? readReturnedReview : (await method.sheets?.())?.read;
        if (!read) throw new UserError(exchangeMessages.noSheets);
        returned.push({ ...maskReturned(await read(source, job), store, dataFolder), reviewer: file.reviewer });
      }
      const plan = planMerge(new MergeDraft(store, rulesOf(store, job.methods)), returned);
      job.progress(1);
      return plan;
    },
    job,
  );
}
