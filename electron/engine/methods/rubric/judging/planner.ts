import { UserError } from '../../../../../shared/errors';
import { wordsForJudge } from '../../../../../shared/judges/addresses-judge';
import { lacksRubric } from '../../../../../shared/methods/rubric/cases/waiting';
import { isGradedEmpty } from '../../../../../shared/methods/rubric/empty-answer';
import { judgingMessages } from '../../../../../shared/methods/rubric/messages/judging';
import type { RubricCaseDetail, RubricSettings } from '../../../../../shared/methods/rubric/model';
import { claimKinds } from '../../../../../shared/methods/rubric/model';
import { isOwnModel } from '../../../../../shared/methods/rubric/own-model';
import { sampleColumns, sampledColumnOf } from '../../../../../shared/methods/rubric/samples';
import type { AnswerRecord, Model, Panel, PanelMember, RoleId } from '../../../../../shared/model';
import type { Text } from '../../../../../shared/text';
import type { ChatMessage } from '../../../judges/contract';
import type { MemberFacts, PlanInput, PlannedTask, Planner } from '../../../runs/contract';
import type { Generation } from '../../../runs/generate-answer';
import { GENERATION, generationStep, generationTask } from '../../../runs/generate-answer';
import { promptOf } from '../../../runs/prompt';
import { claimBallot } from './claim-prompt';
import { claimStep, claimTasks } from './claim-tasks';
import { extractionWording, gradeBallot } from './irrelevant-prompts';
import { extractionStep, irrelevantTasks } from './irrelevant-tasks';
import { RubricLessons } from './lessons';
import { votingStep } from './voting';

const EXPECTED_ANSWER_TOKENS = 900;
/** Stands in for an answer that is not written yet, in an estimate. */
const answerOfExpectedLength = 'word'.repeat(EXPECTED_ANSWER_TOKENS);

function judgingTasks(record: AnswerRecord, input: PlanInput): PlannedTask[] {
  const { judgeClaims, findIrrelevant } = input.options;
  if (!record.answer.text?.trim()) return judgeClaims && isGradedEmpty(record) ? claimTasks(record, input) : [];
  return [...(judgeClaims ? claimTasks(record, input) : []), ...(findIrrelevant ? irrelevantTasks(record, input) : [])];
}

/** The model under test sees the question or the conversation alone, and never the rubric. */
function conversationOf({ case: { question, detail } }: AnswerRecord): ChatMessage[] {
  const { turns = [{ role: 'user', content: question }] } = detail as RubricCaseDetail;
  return turns.map(({ role, content }) => ({
    role: role === 'assistant' ? role : role === 'system' || role === 'developer' ? 'system' : 'user',
    content,
  }));
}

const generation: Generation = {
  question: (record) => ({
    ask: { prompt: conversationOf(record), expectedOutputTokens: EXPECTED_ANSWER_TOKENS },
    prompt: promptOf('answer/1', [{ role: 'user', content: '{question}' }]),
  }),
  warning(record, answer) {
    const words = wordsForJudge(answer);
    return words === null ? null : judgingMessages.addressesJudge(record.case.position, record.model.name, words);
  },
  next: judgingTasks,
};

function answerTasks(record: AnswerRecord, input: PlanInput): PlannedTask[] {
  const candidate = input.panel.candidate?.find((member) => sampleColumns(member).includes(record.model.name));
  if (!candidate) return [];
  const task = generationTask(candidate.id, record, generation);
  const foreseen = { ...record, answer: { ...record.answer, text: answerOfExpectedLength } };
  return [{ ...task, expected: [task, ...judgingTasks(foreseen, input)].flatMap(({ expected }) => expected) }];
}

function selfJudging(judges: PanelMember[], models: Pick<Model, 'name' | 'detail'>[]): Text[] {
  return judges.flatMap((judge) => {
    const own = new Set(models.filter((model) => isOwnModel(judge, model)).map(sampledColumnOf));
    return [...own].map((name) => judgingMessages.judgesItself(judge.id, name));
  });
}

const named = (from: Panel, role: RoleId): PanelMember[] | undefined => (from[role]?.length ? from[role] : undefined);

/** With the search turned off, the passages that were found go on counting. */
function formerSearchers({ extractor = [], grader = [] }: Panel, { hasVoted }: MemberFacts): Panel {
  const found = extractor.filter((member) => hasVoted(member, claimKinds.screening));
  return { extractor: found.map((member) => ({ ...member, idle: true })), grader };
}

/** Who finds irrelevant content and who grades it. Judges that are named take over the roles that nobody is named for. */
function searchers(chosen: Panel, stored: Panel, facts: MemberFacts): Panel {
  const { canAsk, hasVoted } = facts;
  const judges = named(chosen, 'judge');
  // Another extractor would find other passages, so one that has begun goes on for as long as it is a judge.
  const begun = judges?.filter(
    (judge) => stored.extractor?.some(({ id }) => id === judge.id) && hasVoted(judge, claimKinds.screening),
  );
  const able = {
    extractor: judges && [...(begun ?? []), ...judges.filter(canAsk)],
    grader: judges?.filter((judge) => canAsk(judge) || hasVoted(judge, claimKinds.passage)),
  };
  const filling = (role: keyof typeof able): PanelMember[] =>
    named(chosen, role) ?? named(able, role) ?? named(stored, role) ?? (judges ? [] : (stored.judge ?? []));
  const [extractor] = filling('extractor');
  const grader = filling('grader');
  if (!judges && (!extractor || grader.length === 0)) throw new UserError(judgingMessages.noJudges);
  return { extractor: extractor ? [{ id: extractor.id, model: extractor.model }] : [], grader };
}

/** All give as many samples, so that their worst can be compared. One that cannot be asked gives no more than it has. */
function candidatesOf(chosen: Panel, stored: Panel, count: number, { canAsk }: MemberFacts): PanelMember[] {
  const earlier = (stored.candidate ?? []).filter(({ id }) => !chosen.candidate?.some((member) => member.id === id));
  return [...earlier, ...(chosen.candidate ?? [])].map(({ samples: _, ...member }) => {
    const given = stored.candidate?.find(({ id }) => id === member.id)?.samples ?? 1;
    const samples = canAsk(member) ? count : Math.min(count, given);
    return samples > 1 ? { ...member, samples } : member;
  });
}

export const rubricPlanner: Planner = {
  steps: {
    [GENERATION]: generationStep(generation),
    [claimKinds.rubric]: claimStep,
    [claimKinds.screening]: extractionStep,
    [claimKinds.passage]: votingStep(gradeBallot),
  },

  lessons: (store, settings, options) =>
    options.judgeClaims && (options.usePrecedents || options.useGuidance)
      ? new RubricLessons(store, settings as RubricSettings, options)
      : undefined,

  votingPrompts: ({ judgeClaims, findIrrelevant, claimsPerRequest }) => [
    ...(judgeClaims ? [{ version: claimBallot.wording.version, claimsPerRequest }] : []),
    ...(findIrrelevant ? [extractionWording, gradeBallot.wording].map(({ version }) => ({ version })) : []),
  ],

  panel(chosen, stored, { judgeClaims, findIrrelevant, dropPassages, samples = 1 }, facts) {
    const judges = named(chosen, 'judge') ?? stored.judge ?? [];
    if (judgeClaims && judges.length === 0) throw new UserError(judgingMessages.noJudges);
    return {
      judge: judgeClaims ? judges : (stored.judge ?? []),
      ...(findIrrelevant ? searchers(chosen, stored, facts) : formerSearchers(stored, facts)),
      ...(!findIrrelevant && dropPassages && { extractor: [] }),
      candidate: candidatesOf(chosen, stored, samples, facts),
    };
  },

  generatedModels: ({ candidate = [] }) =>
    candidate.flatMap((member) =>
      sampleColumns(member).map((name) => ({ name, detail: { generatedBy: member.id, model: member.model } })),
    ),

  leavesWith: (candidate, { name, detail }) =>
    sampleColumns(candidate).includes(name) && detail.generatedBy === candidate.id,

  warnings({ judge: judges = [] }, models) {
    const names = judges.map((judge) => judge.model).filter(Boolean);
    const repeated = new Set(names.filter((name, at) => names.indexOf(name) !== at));
    return [
      ...(models.length === 0 ? [judgingMessages.noAnswers] : []),
      ...selfJudging(judges, models),
      ...[...repeated].map(judgingMessages.sameModelTwice),
    ];
  },

  tasksFor(record, input) {
    if (lacksRubric(record.claims, input.settings as RubricSettings)) return [];
    return record.answer.text === null ? answerTasks(record, input) : judgingTasks(record, input);
  },
};
