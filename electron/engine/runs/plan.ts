import { setImmediate as nextTurn } from 'node:timers/promises';
import type { OtherSetup, RunOptions } from '../../../shared/api/runs';
import { votesBehind } from '../../../shared/assessment';
import { UserError } from '../../../shared/errors';
import { handErrors } from '../../../shared/messages/hand';
import { runMessages } from '../../../shared/messages/runs';
import { scoreMessages } from '../../../shared/messages/scores';
import type { AnswerRecord, Panel, Vote } from '../../../shared/model';
import type { Money } from '../../../shared/money';
import { setupChanges } from '../../../shared/setup';
import type { Text } from '../../../shared/text';
import type { JudgeDescription } from '../judges/contract';
import type { OpenReview } from '../review/open-review';
import { type CaseRecord, readCase, readCaseIds, readMarks, readModels } from '../store/records';
import { type ChosenPanel, choosePanel, type NamedModel } from './choose-panel';
import type { PlanInput, PlannedTask, Planner, Step } from './contract';
import { PanelChange } from './panel-change';
import type { PlanServices } from './services';
import { SetupCheck } from './setups';
import { addUsage, checkBudgetable, noUsage, type Usage } from './spending';

/** Planning stays on the engine's thread, which knows the judges, in slices that let a decision through. */
const SLICE_MS = 12;

/** Who will be asked, before anything is read or changed. */
export interface Planning extends PlanInput, ChosenPanel {
  planner: Planner;
  setups: SetupCheck;
  /** An answer as the planner should see it. */
  view(record: AnswerRecord): AnswerRecord;
}

export interface Plan {
  panel: Panel;
  tasks: PlannedTask[];
  /** Earlier votes that come back into force, in place of asking again for them. */
  repeats: Vote[];
  otherSetup: OtherSetup;
  expected: Map<string, Usage>;
  warnings: Text[];
  change: PanelChange;
}

function heldIn(record: AnswerRecord, planning: Planning): Set<number> {
  return planning.planner.heldClaims?.(record, planning) ?? new Set();
}

function withoutFollowUpsFor(unavailable: ReadonlySet<string>, planner: Planner): Planner {
  const steps = Object.entries(planner.steps).map(([name, step]): [string, Step] => [
    name,
    { ...step, next: (...given) => step.next?.(...given).filter(({ recipient }) => !unavailable.has(recipient)) ?? [] },
  ]);
  return { ...planner, steps: Object.fromEntries(steps) };
}

export async function planningFor(review: OpenReview, options: RunOptions, context: PlanServices): Promise<Planning> {
  if (review.rules.byHand) throw new UserError(handErrors.noModels);
  const describe = (judge: string): JudgeDescription => context.judges.describe(judge);
  const planner = await context.methods.byId(review.rules.method.id, review.path).planner(context);
  const chosen = await choosePanel(review, planner, options, context);
  const lessons = planner.lessons?.(review.store, review.rules.settings, options);
  const wanted = { prompts: planner.votingPrompts(options), askAgain: options.askAgain === true, lessons };
  const setups = new SetupCheck(review.store.db, chosen.panel, wanted, describe);
  const planning: Planning = {
    ...chosen,
    ...{ options, describe, setups, lessons },
    planner: withoutFollowUpsFor(chosen.unavailable, planner),
    settings: review.rules.settings,
    isAskedAgain: (vote) => setups.isAskedAgain(vote),
    view: (record) => (setups.replacesVotes ? setups.withoutOthers(record, heldIn(record, planning)) : record),
  };
  return planning;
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
  const included = readModels(db);
  const isIncluded = ({ name, detail }: NamedModel): boolean =>
    included.some((model) => model.name === name && model.detail.model === detail.model);
  const lacking = generated.filter((model) => !isIncluded(model) || casesWithout(model.name).length > 0);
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

export const askedIn = ({ expected }: Plan): string[] => [...expected.keys()];

const judgesIn = (plan: Plan): string[] => askedIn(plan).filter((id) => plan.panel.judge?.some((it) => it.id === id));

/** A check against documents may begin only once an answer is written, so its tasks need not be in the plan yet. */
export function isBatchable({ tasks }: Plan, { planner, options }: Planning): boolean {
  return !options.checkGuideline && tasks.every(({ step }) => planner.steps[step]?.batchable);
}

export async function planRun(review: OpenReview, planning: Planning): Promise<Plan> {
  const { planner, options, panel, generated, setups, unavailable } = planning;
  const { db } = review.store;
  const included = readModels(db);
  const returning = generated.flatMap((model) => {
    const id = db.value<number>('SELECT id FROM models WHERE name = ? AND NOT included', model.name);
    return id === undefined ? [] : [{ ...model, id }];
  });
  const models = [...included, ...returning];
  const stays = ({ name }: NamedModel): boolean => !planning.setAside.includes(name);
  const skipped = new Set<string>();
  const marks = readMarks(db);
  const assess = review.rules.method.assessor(review.rules.settings, panel);
  const newModels = generated.filter(({ name }) => !models.some((model) => model.name === name));
  const plan: Plan = {
    panel,
    tasks: [],
    repeats: [],
    otherSetup: { votes: 0, changes: [] },
    expected: new Map(),
    warnings: planner.warnings?.(panel, [...models.filter(stays), ...newModels]) ?? [],
    change: new PanelChange(review, planning),
  };

  let kept = 0;
  let replacesAudited = false;
  function noteOtherSetups(record: AnswerRecord): void {
    if (!record.votes.some((vote) => setups.differs(vote) || setups.isAskedAgain(vote))) return;
    const held = heldIn(record, planning);
    const isFree = ({ claimId }: Vote): boolean => !held.has(claimId);
    const counting = votesBehind(assess(record));
    const others = counting.filter((vote) => setups.differs(vote));
    if (marks.audit > 0) replacesAudited ||= counting.some((vote) => isFree(vote) && setups.isAskedAgain(vote));
    const free = others.filter(isFree);
    const all = new Set([...plan.otherSetup.changes, ...free.flatMap((vote) => setups.changesOf(vote))]);
    plan.otherSetup = { votes: plan.otherSetup.votes + free.length, changes: setupChanges.filter((it) => all.has(it)) };
    kept += others.length - free.length;
    if (setups.replacesVotes) plan.repeats.push(...setups.replacedVotes(record).filter(isFree));
  }

  let sliceEnd = Date.now() + SLICE_MS;
  async function endSliceIfDue(): Promise<void> {
    if (Date.now() < sliceEnd) return;
    await nextTurn();
    sliceEnd = Date.now() + SLICE_MS;
  }

  for (const caseId of readCaseIds(db)) {
    const found = db.transaction(() => readCase(db, caseId, models, marks), 'DEFERRED');
    const records = found ? [...found.answers, ...foreseenAnswers(found, generated)] : [];
    for (const record of records) {
      if (included.includes(record.model)) plan.change.count(record, assess);
      if (!stays(record.model)) continue;
      noteOtherSetups(record);
      for (const task of planner.tasksFor(planning.view(record), planning)) {
        if (unavailable.has(task.recipient)) {
          skipped.add(task.recipient);
          continue;
        }
        plan.tasks.push(task);
        for (const use of task.expected.filter(({ recipient }) => !unavailable.has(recipient))) {
          plan.expected.set(use.recipient, addUsage(plan.expected.get(use.recipient) ?? noUsage, use));
        }
      }
      await endSliceIfDue();
    }
    await endSliceIfDue();
  }
  const { votes, changes } = plan.otherSetup;
  const absent = (planning.panel.judge ?? []).flatMap(({ id }) => (unavailable.has(id) ? [id] : []));
  plan.warnings = [
    ...plan.change.warnings(askedIn(plan)),
    ...planning.cautions,
    ...(skipped.size > 0 ? [scoreMessages.notAsked([...skipped].join(', '))] : []),
    ...plan.warnings,
    ...(planning.lessons?.warnings(judgesIn(plan).map(planning.describe), absent) ?? []),
    ...(votes > 0 && !options.askAgain ? [runMessages.otherSetup(votes, changes)] : []),
    ...(kept > 0 ? [runMessages.keptForRulings(kept)] : []),
    ...(plan.repeats.length > 0 ? [runMessages.votesRestored(plan.repeats.length)] : []),
    ...(replacesAudited ? [runMessages.auditEnds] : []),
  ];
  return plan;
}

export function checkPrices(asked: readonly string[], { options, describe }: Planning, spent?: readonly Money[]): void {
  if (options.budget !== undefined)
    checkBudgetable(
      asked.map((id) => describe(id)),
      spent,
    );
}
