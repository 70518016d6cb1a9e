import { UserError } from '../../../../../shared/errors';
import { addMessages } from '../../../../../shared/methods/rubric/messages/add-answers';
import { sampledColumnOf } from '../../../../../shared/methods/rubric/samples';
import type { ModelComparison } from '../../../../../shared/methods/rubric/versions/calls';
import { compareModels } from '../../../../../shared/methods/rubric/versions/compare';
import type { ReviewJob } from '../../../review/method';
import { readReview } from '../../../review/reader';
import { modelNamed } from './model-named';

export function compareJob(
  input: { path: string; baseline: string; candidate: string },
  job: ReviewJob,
): Promise<ModelComparison> {
  return readReview(
    input.path,
    (reader) => {
      const baseline = modelNamed(reader.models, input.baseline);
      const candidate = modelNamed(reader.models, input.candidate);
      if (baseline === candidate) throw new UserError(addMessages.sameModel);
      const audited = reader.marks.audit > 0;
      const sampled = [baseline, candidate].some((model) =>
        reader.models.some((other) => other !== model && sampledColumnOf(other) === sampledColumnOf(model)),
      );
      return {
        baseline,
        candidate,
        audited,
        sampled,
        ...compareModels(reader.answersOf([baseline, candidate]), baseline.id, candidate.id),
      };
    },
    job,
  );
}
