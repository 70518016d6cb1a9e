import type { ImportRequest } from '../../../../../shared/methods/rubric/import-calls';
import type { ReviewJob } from '../../../review/method';
import { saveDraft } from '../../../review/save-draft';
import type { CaseDraft } from '../../../store/draft';
import { draftOf } from './draft';
import { readRubricFile } from './rubric-file';
import { followStoredLabels } from './stored-labels';
import { keepIdentities, settingsMadeIn } from './update';

const READING = 0.3;
const SAVING = 0.45;

export async function createJob(request: ImportRequest & { output: string }, job: ReviewJob): Promise<null> {
  const file = await readRubricFile(
    request,
    (share) => job.progress(share * READING),
    await settingsMadeIn(request.output, job),
  );
  await keepIdentities(request.output, file.cases, job);
  const renew = await followStoredLabels(request.output, file, job);
  let saved = 0;
  function* cases(): Generator<CaseDraft> {
    for (const draft of file.drafts()) {
      saved += 1 / file.cases.length;
      yield renew(draft);
    }
  }
  // saveDraft cannot count cases that are made as it asks for them, so that part of the progress is ours.
  const progress = (share: number): void => job.progress(Math.max(READING + SAVING * saved, 1 - (1 - share) * 0.6));
  saveDraft(request.output, { ...draftOf(file), cases: cases() }, { ...job, progress });
  return null;
}
