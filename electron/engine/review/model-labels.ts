import type { InputOf } from '../../../shared/api/call';
import type { reviewCalls } from '../../../shared/api/review';
import { UserError } from '../../../shared/errors';
import { reviewMessages } from '../../../shared/messages/engine';
import { modelNameMessages as m } from '../../../shared/messages/model-names';
import type { Detail } from '../../../shared/model';
import { displayNameOf, labelOf } from '../../../shared/model-label';
import { personKey } from '../../../shared/person-key';
import { readModels } from '../store/records';
import type { LabelChange, Store } from '../store/store';
import type { OpenReview } from './open-review';

function storedLabel({ db }: Store, modelId: number): LabelChange[number] {
  return { modelId, label: labelOf(db.json<Detail>('SELECT detail FROM models WHERE id = ?', modelId)) };
}

function setLabels({ db }: Store, change: LabelChange): void {
  for (const { modelId, label } of change) {
    const patch = JSON.stringify({ displayName: null, version: null, date: null, ...label });
    db.run('UPDATE models SET detail = json_patch(detail, ?) WHERE id = ?', patch, modelId);
  }
}

/** No vote or score depends on a label, so no answer is assessed again. */
export function labelModels(
  review: OpenReview,
  labels: InputOf<(typeof reviewCalls)['review.labelModels']>['labels'],
): void {
  const { store } = review;
  const models = readModels(store.db);
  if (labels.some(({ modelId }) => !models.some(({ id }) => id === modelId)))
    throw new UserError(reviewMessages.noSuchItem);
  const before = labels.map(({ modelId }) => storedLabel(store, modelId));
  const after = labels.map(({ modelId, ...given }, index) => ({
    modelId,
    label: labelOf({ ...before[index]?.label, ...JSON.parse(JSON.stringify(given)) }),
  }));
  if (JSON.stringify(after) === JSON.stringify(before)) return;
  const names = models.map((model) => {
    const at = labels.findLastIndex(({ modelId, displayName }) => modelId === model.id && displayName !== undefined);
    return displayNameOf({ name: model.name, detail: after[at]?.label ?? model.detail });
  });
  const keys = names.map(personKey);
  const repeated = names.find((_, index) => keys.indexOf(keys[index] ?? '') < index);
  if (repeated !== undefined) throw new UserError(m.taken(repeated));
  review.write(
    [],
    () => {
      setLabels(store, after);
      store.setMeta({ earlierLabels: [...store.meta('earlierLabels'), before] });
    },
    { announce: false },
  );
  review.announce(null);
}

export function undoLabels(review: OpenReview): void {
  const earlier = review.store.meta('earlierLabels');
  const last = earlier.at(-1);
  if (!last) return;
  review.write(
    [],
    (store) => {
      setLabels(store, last);
      store.setMeta({ earlierLabels: earlier.slice(0, -1) });
    },
    { announce: false },
  );
  review.announce(null);
}
