import { UserError } from '../../../../../shared/errors';
import type { ImportRequest } from '../../../../../shared/methods/rubric/import-calls';
import { importMessages } from '../../../../../shared/methods/rubric/messages/import';
import { IDENTIFIERS, REGISTER } from '../../../masks/register';
import type { ReviewJob } from '../../../review/method';
import { saveDraft } from '../../../review/save-draft';
import type { CaseDraft } from '../../../store/draft';
import { choices } from './columns';
import { draftOf } from './draft';
import { InputMasking } from './input-masking';
import { readRubricFile } from './rubric-file';
import { followStoredLabels } from './stored-labels';
import { earlierImport, keepIdentities, settingsMadeIn } from './update';

const READING = 0.3;
const SAVING = 0.45;

export async function createJob(
  request: ImportRequest & { output: string; dataFolder: string },
  job: ReviewJob,
): Promise<null> {
  const masking = new InputMasking({ ...request, reviewPath: request.output, choices: request.identifiers });
  const earlier = await earlierImport(request.output, job);
  const file = await readRubricFile(
    { ...request, keepWithoutRubric: request.keepWithoutRubric ?? earlier.keepsWithoutRubric },
    (share) => job.progress(share * READING),
    await settingsMadeIn(request.output, job),
    masking,
  );
  // A renamed column must not retire every claim of the review that the file brings up to date.
  if (earlier.hadRubrics && file.layout.rubric === -1 && !file.obstacle && request.mapping?.rubricColumn !== null)
    throw new UserError(importMessages.noRubricColumn(file.table.fileName, choices(file.table)));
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
  const { register } = masking;
  const attachments = register.isEmpty ? [] : [{ kind: IDENTIFIERS, key: REGISTER, value: register.stored }];
  saveDraft(request.output, { ...draftOf(file), attachments, cases: cases() }, { ...job, progress });
  return null;
}
