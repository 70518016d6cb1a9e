import { setImmediate as nextTurn } from 'node:timers/promises';
import type { RunOptions } from '../../../shared/api/runs';
import { UserError } from '../../../shared/errors';
import { runMessages } from '../../../shared/messages/runs';
import { type AnswerRecord, type Model, type Panel, roleIds } from '../../../shared/model';
import type { Text } from '../../../shared/text';
import type { JudgeDescription } from '../judges/contract';
import type { OpenReview } from '../review/open-review';
import { type CaseRecord, readCase, readCaseIds, readMarks, readModels } from '../store/records';
import type { Planner, Work } from './contract';
import { addUsage, noUsage, type Usage } from './estimate';
import type { RunServices } from './services';

/** Work holds closures, so planning stays on the engine's thread, in slices that let a decision through. */
const SLICE_MS = 12;

type NamedModel = Pick<Model, 'name' | 'detail'>;

/** Who will be asked, before anything is read or changed. */
export interface Lineup {
  planner: Planner;
  options: RunOptions;
  panel: Panel;
  generated: NamedModel[];
  describe(judge: string): JudgeDescription;
}

export interface Plan {
  panel: Panel;
  work: Work[];
  expected: Map<string, Usage>;
  warnings: Text[];
}

export async function lineupFor(review: OpenReview, options: RunOptions, context: RunServices): Promise<Lineup> {
  const describe = (judge: string): JudgeDescription => context.judges.describe(judge);
  const chosen: Panel = {};
  for (const role of roleIds) {
    const ids = options.roles[role];
    if (ids) chosen[role] = [...new Set(ids)].map((id) => ({ id, model: describe(id).model }));
  }
  const planner = await context.methods.byId(review.rules.method.id, review.path).planner(context);
  const panel = planner.panel(chosen, review.rules.panel, options);
  const generated = planner.generatedModels?.(panel) ?? [];
  for (const { name, detail } of generated) {
    const stored = review.store.db.json<Model['detail'] | null>('SELECT detail FROM models WHERE name = ?', name);
    if (stored && stored.model !== detail.model) throw new UserError(runMessages.columnTaken(name));
  }
  return { planner, options, panel, generated, describe };
}

/** Gives every case a place for each generated model's answer, and says whether any was missing. */
export async function addMissingAnswers(review: OpenReview, generated: readonly NamedModel[]): Promise<boolean> {
  const { db } = review.store;
  const casesWithout = (name: string): number[] =>
    db.json(
      `SELECT json_group_array(id ORDER BY position) FROM cases WHERE included = 1 AND NOT EXISTS
         (SELECT 1 FROM answers WHERE case_id = cases.id AND model_id = (SELECT id FROM models WHERE name = ?))`,
      name,
    );
  const included = readModels(db).map((model) => model.name);
  const lacking = generated.filter(({ name }) => !included.includes(name) || casesWithout(name).length > 0);
  if (lacking.length === 0) return false;
  await review.writeMany((store) => {
    for (const { name, detail } of lacking) {
      const modelId = store.includeModel(name, detail);
      for (const caseId of casesWithout(name)) store.addAnswer(caseId, modelId, null);
    }
  });
  return true;
}

/** The answers that `addMissingAnswers` would add, for an estimate, which changes nothing. */
function foreseenAnswers(found: CaseRecord, generated: readonly NamedModel[]): AnswerRecord[] {
  return generated
    .filter(({ name }) => !found.answers.some((record) => record.model.name === name))
    .map((model) => ({
      case: found.case,
      model: { ...model, id: 0 },
      answer: { id: 0, key: '', caseId: found.case.id, modelId: 0, text: null, hash: '', detail: {} },
      claims: found.claims,
      votes: [],
      decisions: [],
      drawn: [],
    }));
}

export async function planRun(review: OpenReview, lineup: Lineup): Promise<Plan> {
  const { planner, options, panel, generated, describe } = lineup;
  const { db } = review.store;
  const models = readModels(db);
  const marks = readMarks(db);
  const input = { options, panel, describe, settings: review.rules.settings };
  const newModels = generated.filter(({ name }) => !models.some((model) => model.name === name));
  const plan: Plan = {
    panel,
    work: [],
    expected: new Map(),
    warnings: planner.warnings?.(panel, [...models, ...newModels]) ?? [],
  };

  let sliceEnd = Date.now() + SLICE_MS;
  for (const caseId of readCaseIds(db)) {
    const found = db.transaction(() => readCase(db, caseId, models, marks), 'DEFERRED');
    const records = found ? [...found.answers, ...foreseenAnswers(found, generated)] : [];
    for (const work of records.flatMap((record) => planner.workFor(record, input))) {
      plan.work.push(work);
      for (const use of work.expected)
        plan.expected.set(use.judge, addUsage(plan.expected.get(use.judge) ?? noUsage, use));
    }
    if (Date.now() < sliceEnd) continue;
    await nextTurn();
    sliceEnd = Date.now() + SLICE_MS;
  }
  return plan;
}
