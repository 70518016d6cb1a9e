import { type NameHider, nameHider } from '../../../../../shared/methods/rubric/learning/names';
import { type Precedent, precedentsOfCase } from '../../../../../shared/methods/rubric/learning/precedents';
import type { RubricSettings } from '../../../../../shared/methods/rubric/model';
import type { Model } from '../../../../../shared/model';
import { displayNameOf } from '../../../../../shared/model-label';
import { readPeople } from '../../../store/people';
import { type Marks, readCase, readModels } from '../../../store/records';
import type { Store } from '../../../store/store';

/** Also hides models that were taken out of the review, and every judge that has been asked. */
function hiderFor({ db }: Store): NameHider {
  const people = readPeople(db);
  const models = db.json<Pick<Model, 'name' | 'detail'>[]>(
    "SELECT json_group_array(json_object('name', name, 'detail', json(detail))) FROM models",
  );
  const judges = db.json<string[]>("SELECT json_group_array(DISTINCT content ->> 'model') FROM setups");
  return nameHider(
    people.signatures.flatMap((signature) => [signature, people.nameOf(signature)]),
    [
      ...models.flatMap(({ name, detail }) => [
        ...[name, displayNameOf({ name, detail: {} }), displayNameOf({ name, detail })],
        ...[detail.model, detail.generatedBy].filter((it) => typeof it === 'string'),
      ]),
      ...judges,
    ],
  );
}

/** Reads a review's rulings as precedents, one case at a time. */
export class Rulings {
  /** The cases in which anyone has decided anything. */
  readonly caseIds: ReadonlySet<number>;
  private readonly hide: NameHider;
  private readonly models: Model[];

  constructor(
    private readonly store: Store,
    private readonly settings: RubricSettings,
  ) {
    this.hide = hiderFor(store);
    this.models = readModels(store.db);
    this.caseIds = new Set(
      store.db.json<number[]>(
        'SELECT json_group_array(DISTINCT case_id) FROM answers WHERE id IN (SELECT answer_id FROM decisions)',
      ),
    );
  }

  read(caseId: number, marks: Marks): Precedent[] {
    const { db } = this.store;
    const found = this.caseIds.has(caseId)
      ? db.transaction(() => readCase(db, caseId, this.models, marks), 'DEFERRED')
      : null;
    return precedentsOfCase(found?.answers ?? [], this.settings, this.hide);
  }
}
