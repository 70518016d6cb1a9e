import { UserError } from '../../../../../shared/errors';
import type { ImportRequest } from '../../../../../shared/methods/rubric/import-calls';
import { rubricId } from '../../../../../shared/methods/rubric/model';
import type { ReviewDraft } from '../../../store/draft';
import { type RubricFile, readRubricFile } from './rubric-file';

export function draftOf(file: RubricFile): ReviewDraft {
  if (file.obstacle) throw new UserError(file.obstacle);
  return {
    method: rubricId,
    ...file.identity,
    source: file.source,
    settings: file.chosenSettings,
    panel: file.panel,
    prompts: file.prompts,
    notices: file.notices,
    models: file.models.map((name) => ({ name })),
    cases: { [Symbol.iterator]: () => file.drafts()[Symbol.iterator]() },
  };
}

/** A file of rubric cases as a review, with any results that it holds. Slow: call it in a worker. */
export async function rubricDraft(request: ImportRequest): Promise<ReviewDraft> {
  return draftOf(await readRubricFile(request));
}
