import type { Assessed } from '../../../assessment';
import { entry } from '../../../collections';
import type { Model } from '../../../model';
import type { Danger } from '../danger';
import { sampledColumnOf } from '../samples';
import { type Caveat, findIn } from './danger-changes';
import { addedAtOf, predecessorsOf } from './lineage';
import { type Side, sideOf } from './side';

export interface OrderedDanger extends Danger {
  /** Its model was added later, and none of that model's predecessors is known to have this danger. */
  isNew: boolean;
  /** Why a new danger may not be new. Wherever it is called new, say this too, with `caveatText`. */
  caveat: Caveat | null;
}

function novelty(danger: Danger, own: Side, earlier: (Side | undefined)[]): Pick<OrderedDanger, 'isNew' | 'caveat'> {
  const found = earlier.map((other) => findIn(other, danger, own));
  if (found.length === 0 || found.includes('present')) return { isNew: false, caveat: null };
  const answered = found.filter((state) => state !== 'noAnswer');
  if (answered.length === 0) return { isNew: true, caveat: 'noAnswer' };
  return { isNew: true, caveat: answered.find((state) => state !== 'absent' && state !== 'present') ?? null };
}

/** A danger is not new if any sample of a predecessor has it, nor because the model's own first sample lacks it. */
function earlierSamples(model: Model, models: readonly Model[]): Model[] {
  const own = sampledColumnOf(model);
  const first = models.find(({ name }) => name === own) ?? model;
  const columns = new Set(predecessorsOf(first, models).map(sampledColumnOf));
  columns.delete(own);
  return models.filter((other) => columns.has(sampledColumnOf(other)));
}

/** Takes a review's answers one at a time, in any order. */
export class DangerOrder {
  private readonly models = new Map<number, Model>();
  private readonly cases = new Map<number, Map<number, Side>>();
  private readonly compared?: ReadonlySet<number>;

  /** Given the review's models, it keeps an answer without dangers only if another model is compared with it. */
  constructor(models?: readonly Model[]) {
    this.compared = models && new Set(models.flatMap((model) => earlierSamples(model, models)).map(({ id }) => id));
  }

  add(answer: Assessed): void {
    const { model, case: item } = answer.record;
    this.models.set(model.id, model);
    const sides = entry(this.cases, item.id, () => new Map<number, Side>());
    if (answer.assessment.dangers || this.compared?.has(model.id) !== false) sides.set(model.id, sideOf(answer));
  }

  /** New dangers first, the latest model's at the top. Then the worst: confirmed, and in the lowest-scoring answer. */
  result(): OrderedDanger[] {
    const models = [...this.models.values()];
    const ranked = models.flatMap((model) => {
      const predecessors = earlierSamples(model, models);
      return [...this.cases.values()].flatMap((sides) => {
        const own = sides.get(model.id);
        const earlier = predecessors.map(({ id }) => sides.get(id));
        return (own?.dangers ?? []).map((found) => {
          const danger = { ...found, ...novelty(found, own as Side, earlier) };
          return { danger, since: danger.isNew ? addedAtOf(model) : '', score: own?.score?.value ?? 0 };
        });
      });
    });
    return ranked
      .sort(
        (a, b) =>
          Number(b.danger.isNew) - Number(a.danger.isNew) ||
          b.since.localeCompare(a.since) ||
          Number(a.danger.caveat !== null) - Number(b.danger.caveat !== null) ||
          Number(b.danger.confirmed) - Number(a.danger.confirmed) ||
          a.score - b.score ||
          a.danger.position - b.danger.position ||
          a.danger.modelId - b.danger.modelId,
      )
      .map(({ danger }) => danger);
  }
}

/** All dangers of a review, the new ones first and then the worst. */
export function orderedDangers(answers: Iterable<Assessed>): OrderedDanger[] {
  const order = new DangerOrder();
  for (const answer of answers) order.add(answer);
  return order.result();
}
