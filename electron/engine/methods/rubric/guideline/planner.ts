import { UserError } from '../../../../../shared/errors';
import { claimKinds as treeKinds } from '../../../../../shared/evidence/trees/model';
import { lacksRubric } from '../../../../../shared/methods/rubric/cases/waiting';
import { checkSettings, statementTrees } from '../../../../../shared/methods/rubric/guideline';
import { guidelineErrors } from '../../../../../shared/methods/rubric/messages/guideline';
import { judgingMessages } from '../../../../../shared/methods/rubric/messages/judging';
import { claimKinds, type RubricSettings } from '../../../../../shared/methods/rubric/model';
import type { AnswerRecord, Claim, Panel, PanelMember } from '../../../../../shared/model';
import type { Host } from '../../../host';
import type { Jobs } from '../../../jobs/jobs';
import type { MemberFacts, PlanInput, PlannedTask, Planner, Step } from '../../../runs/contract';
import { GENERATION } from '../../../runs/generate-answer';
import { claimHash } from '../../../store/records';
import { treePlanning } from '../../../trees/planning';
import { givenClaims, partsOf, type TreeScope } from '../../../trees/scope';

/** Stands in for an answer that is not written yet, in an estimate. */
const answerOfExpectedLength =
  'A sentence of an answer, with about as many words in it as such a sentence has. '.repeat(40);

/** An answer's parts before they are stored, since planning writes nothing. */
function foreseenParts({ answer: { id, caseId, text } }: AnswerRecord): Claim[] {
  return givenClaims(text ?? '', treeKinds.extraction, partsOf(text ?? '')).map((part) => ({
    ...part,
    ...{ id: -part.number, caseId, answerId: id, parentId: null, retired: false, hash: claimHash(part) },
  }));
}

const scope: TreeScope = {
  role: 'checker',
  rootKind: claimKinds.statement,
  settings: ({ settings }) => checkSettings(settings as RubricSettings),
  question: (record) => record.case.question,

  treeOf(record, { settings, panel }) {
    const stored = record.claims.some(({ kind }) => kind === treeKinds.extraction);
    const claims = stored ? record.claims : [...record.claims, ...foreseenParts(record)];
    return statementTrees({ ...record, claims }, settings as RubricSettings, panel);
  },

  // All parts are stored at once, so that an answer with one part read is never taken for checked.
  savePart({ store, record }, key) {
    const ids = foreseenParts(record).map(
      (part) => [part.key, store.findClaim(part.caseId, part.answerId, part.key) ?? store.addClaim(part)] as const,
    );
    return Number(new Map(ids).get(key));
  },
};

/** Another model would list other statements, so one that has begun goes on for as long as it is a judge. */
function checkerOf(chosen: Panel, stored: Panel, { canAsk }: MemberFacts): PanelMember {
  const judgesNamed = Boolean(chosen.judge?.length);
  const judges = (judgesNamed ? chosen.judge : stored.judge) ?? [];
  const begun = judgesNamed ? judges.filter(({ id }) => id === stored.checker?.[0]?.id) : (stored.checker ?? []);
  const checker = chosen.checker?.[0] ?? [...begun, ...judges].find(canAsk) ?? begun[0] ?? judges[0];
  if (!checker) throw new UserError(judgingMessages.noJudges);
  return checker;
}

/** Adds the optional check of every answer's statements against the guideline to a rubric run. */
export function withGuidelineCheck(planner: Planner, services: { host: Host; jobs: Jobs }): Planner {
  const trees = treePlanning(scope, services);

  function checks(record: AnswerRecord, input: PlanInput): PlannedTask[] {
    if (!input.options.checkGuideline || lacksRubric(record.claims, input.settings as RubricSettings)) return [];
    // The trees would otherwise fall back on the model's own knowledge, and call that the guideline.
    if (scope.settings(input).sources.length === 0) throw new UserError(guidelineErrors.noDocuments);
    return record.answer.text?.trim() ? trees.tasksFor(record, input) : [];
  }

  const thenCheck = (step: Step): Step => ({
    ...step,
    next: (task, state, input) => [
      ...(step.next?.(task, state, input) ?? []),
      ...(input.options.checkGuideline ? checks(state.read(), input) : []),
    ],
  });
  const generation = planner.steps[GENERATION];

  return {
    ...planner,
    steps: { ...planner.steps, ...trees.steps, ...(generation && { [GENERATION]: thenCheck(generation) }) },
    heldClaims: (record, input) => (input.options.checkGuideline ? trees.heldClaims(record, input) : new Set()),
    votingPrompts: (options) => [...planner.votingPrompts(options), ...(options.checkGuideline ? trees.prompts : [])],
    // The list itself is handed on, since it grows while the tasks are planned.
    warnings(panel, models) {
      trees.warnings.push(...(planner.warnings?.(panel, models) ?? []));
      return trees.warnings;
    },

    panel(chosen, stored, options, facts) {
      const checker = options.checkGuideline ? [checkerOf(chosen, stored, facts)] : stored.checker;
      return { ...planner.panel(chosen, stored, options, facts), ...(checker && { checker }) };
    },

    tasksFor(record, input) {
      const tasks = planner.tasksFor(record, input);
      if (record.answer.text !== null) return [...tasks, ...checks(record, input)];
      const foreseen = { ...record, answer: { ...record.answer, text: answerOfExpectedLength } };
      return tasks.map((task) => ({
        ...task,
        expected: [task, ...checks(foreseen, input)].flatMap(({ expected }) => expected),
      }));
    },
  };
}
