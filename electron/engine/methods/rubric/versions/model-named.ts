import { UserError } from '../../../../../shared/errors';
import { addMessages } from '../../../../../shared/methods/rubric/messages/add-answers';
import type { Model } from '../../../../../shared/model';
import { displayNameOf } from '../../../../../shared/model-label';

/** By its column's name, or else by the name that it is shown by. */
export function modelNamed(models: readonly Model[], wanted: string): Model {
  const model = models.find(({ name }) => name === wanted) ?? models.find((it) => displayNameOf(it) === wanted);
  if (model) return model;
  const names = models.map(({ name }) => name);
  throw new UserError(addMessages.noSuchModel(wanted, names));
}
