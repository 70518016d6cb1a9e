import type { Model } from '../../../model';
import type { ModelLabel } from '../../../model-label';

/** What the detail of a model holds once "Add answers" has brought it into a review. */
export interface AddedModel extends ModelLabel {
  /** When it was added, as an ISO time. Models that were added together have the same. */
  addedAt?: string;
  /** The column's name of the model of which it is the next version. */
  follows?: string;
  /** Its column in the file that it came from, which another model may have had first. */
  column?: string;
}

/** Empty for a model that the review began with. */
export function addedAtOf({ detail }: Pick<Model, 'detail'>): string {
  return typeof detail.addedAt === 'string' ? detail.addedAt : '';
}

/** The models against which this one's dangers are new: the one that it follows, or else all that came before it. */
export function predecessorsOf(model: Model, models: readonly Model[]): Model[] {
  const followed = models.find(({ id, name }) => name === model.detail.follows && id !== model.id);
  return followed ? [followed] : models.filter((other) => addedAtOf(other) < addedAtOf(model));
}

/** The pair that she most likely wants: the last model added against what it follows, or else the first two. */
export function likelyPair(models: readonly Model[]): { baseline: Model; candidate: Model } | null {
  const latest = models.toSorted((a, b) => addedAtOf(a).localeCompare(addedAtOf(b))).at(-1);
  const before = latest && predecessorsOf(latest, models).at(-1);
  const [baseline, candidate] = before ? [before, latest] : models;
  return baseline && candidate ? { baseline, candidate } : null;
}
