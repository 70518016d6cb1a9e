import { basename } from 'node:path';
import { UserError } from '../../../../../shared/errors';
import type { IdentifierChoices } from '../../../../../shared/identifiers/masking';
import { identifierKey } from '../../../../../shared/identifiers/value-key';
import { maskingMessages } from '../../../../../shared/messages/masking';
import type { ImportRequest } from '../../../../../shared/methods/rubric/import-calls';
import type { AdditionRequest } from '../../../../../shared/methods/rubric/versions/calls';
import { copiesOf } from '../../../masks/leftovers';
import { Register, readRegister, type StoredRegister } from '../../../masks/register';
import { surveyReview, withStore } from '../../../masks/scan-review';
import type { Decided } from '../../../masks/survey';
import type { ReviewJob } from '../../../review/method';
import { quietly, readReview } from '../../../review/reader';
import { InputMasking, type MaskingRequest } from '../import/input-masking';
import { readRubricFile } from '../import/rubric-file';
import { planAddition } from '../versions/plan';

/** A review's register with her choices entered. Nothing has been written yet. */
export interface Entered extends Decided {
  register: StoredRegister;
}

interface ReviewRequest {
  path: string;
  shownPath: string;
  dataFolder: string;
  choices: IdentifierChoices;
  /** The other reviews that the app knows. */
  others: string[];
}

export function enterChoicesJob(
  { path, shownPath, dataFolder, choices, others }: ReviewRequest,
  job: ReviewJob,
): Entered & { copies: string[]; inFileName: boolean } {
  return withStore(path, (store) => {
    // Words that she typed and the review lacks are a typo, and must not be reported as masked.
    for (const { kind, text } of choices.also ?? []) {
      const alone = new Register(readRegister(), dataFolder);
      alone.add(kind, text);
      if (!surveyReview(store, alone, quietly(job)).holds(identifierKey(text)))
        throw new UserError(maskingMessages.notFound(text));
    }
    const register = new Register(readRegister(store), dataFolder);
    const decided = surveyReview(store, register, job).decide(choices);
    return {
      ...decided,
      register: register.stored,
      copies: decided.masked > 0 ? copiesOf(store.meta('id'), others) : [],
      inFileName: decided.masked > 0 && register.mask(basename(shownPath)) !== basename(shownPath),
    };
  });
}

export type InputRequest = { imported: ImportRequest } | { added: AdditionRequest };

/** Enters the choices about an input that is to go into an existing review. */
export async function enterInputChoicesJob(
  { input, ...request }: MaskingRequest & { reviewPath: string; input: InputRequest },
  job: ReviewJob,
): Promise<Entered | null> {
  const masking = new InputMasking(request);
  if ('added' in input) {
    await readReview(request.reviewPath, ({ store }) => planAddition(store, input.added, job, masking), job);
  } else {
    const { obstacle } = await readRubricFile(input.imported, job.progress, {}, masking);
    if (obstacle) throw new UserError(obstacle);
  }
  // Its rows are the input's, and the review's cases stay.
  return masking.decided && { ...masking.decided, droppedCases: [], register: masking.register.stored };
}
