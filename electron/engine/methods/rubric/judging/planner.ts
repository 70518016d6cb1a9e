import { UserError } from '../../../../../shared/errors';
import { judgingMessages } from '../../../../../shared/methods/rubric/messages/judging';
import type { RubricCaseDetail } from '../../../../../shared/methods/rubric/model';
import type { AnswerRecord, Model, Panel, PanelMember, RoleId } from '../../../../../shared/model';
import type { Text } from '../../../../../shared/text';
import type { ChatMessage } from '../../../judges/contract';
import type { PlanInput, Planner, Work } from '../../../runs/contract';
import { generationWork } from '../../../runs/generate-answer';
import { claimWork } from './claim-work';
import { irrelevantWork } from './irrelevant-work';

const EXPECTED_ANSWER_TOKENS = 900;
/** Stands in for an answer that is not written yet, in an estimate. */
const answerOfExpectedLength = 'word'.repeat(EXPECTED_ANSWER_TOKENS);

const answerColumn = ({ id }: PanelMember): string => `${id}_answer`;

function judgingWork(record: AnswerRecord, input: PlanInput): Work[] {
  if (!record.answer.text?.trim()) return [];
  const { judgeClaims, findIrrelevant } = input.options;
  return [...(judgeClaims ? claimWork(record, input) : []), ...(findIrrelevant ? irrelevantWork(record, input) : [])];
}

/** The model under test sees the question or the conversation alone, and never the rubric. */
function conversationOf({ case: { question, detail } }: AnswerRecord): ChatMessage[] {
  const { turns = [{ role: 'user', content: question }] } = detail as RubricCaseDetail;
  return turns.map(({ role, content }) => ({
    role: role === 'assistant' ? role : role === 'system' || role === 'developer' ? 'system' : 'user',
    content,
  }));
}

function answerWork(record: AnswerRecord, input: PlanInput): Work[] {
  const candidate = input.panel.candidate?.find((member) => answerColumn(member) === record.model.name);
  if (!candidate) return [];
  const foreseen = { ...record, answer: { ...record.answer, text: answerOfExpectedLength } };
  return [
    generationWork(record, {
      judge: candidate.id,
      promptVersion: 'answer/1',
      request: (current) => ({ prompt: conversationOf(current), expectedOutputTokens: EXPECTED_ANSWER_TOKENS }),
      followUp: {
        expected: judgingWork(foreseen, input).flatMap((work) => work.expected),
        plan: (answered) => judgingWork(answered, input),
      },
    }),
  ];
}

/** "openai/GPT-5" and the column "gpt_5_answer" name the same model. */
function plainName(name: string): string {
  return name.toLowerCase().replace(/^.*\/|_answer$|[^\p{L}\p{N}]/gu, '');
}

function selfJudging(judges: PanelMember[], models: Pick<Model, 'name' | 'detail'>[]): Text[] {
  return judges.flatMap((judge) =>
    models
      .filter(({ name, detail }) =>
        [name, detail.model].some(
          (it) => typeof it === 'string' && [judge.id, judge.model].map(plainName).includes(plainName(it)),
        ),
      )
      .map(({ name }) => judgingMessages.judgesItself(judge.id, name)),
  );
}

export const rubricPlanner: Planner = {
  panel(chosen, stored, { judgeClaims, findIrrelevant }) {
    const named = (from: Panel, role: RoleId): PanelMember[] | undefined =>
      from[role]?.length ? from[role] : undefined;
    const judges = named(chosen, 'judge') ?? stored.judge ?? [];
    // Judges that are named anew also take over the roles that nobody is named for.
    const filling = (role: RoleId): PanelMember[] =>
      named(chosen, role) ?? named(chosen, 'judge') ?? named(stored, role) ?? judges;
    const extractor = findIrrelevant ? filling('extractor').slice(0, 1) : [];
    const grader = findIrrelevant ? filling('grader') : (stored.grader ?? []);
    if ((judgeClaims && judges.length === 0) || (findIrrelevant && (extractor.length === 0 || grader.length === 0))) {
      throw new UserError(judgingMessages.noJudges);
    }
    const earlier = (stored.candidate ?? []).filter(({ id }) => !chosen.candidate?.some((member) => member.id === id));
    return {
      judge: judgeClaims ? judges : (stored.judge ?? []),
      extractor,
      grader,
      candidate: [...earlier, ...(chosen.candidate ?? [])],
    };
  },

  generatedModels: ({ candidate = [] }) =>
    candidate.map((member) => ({
      name: answerColumn(member),
      detail: { generatedBy: member.id, model: member.model },
    })),

  warnings({ judge: judges = [] }, models) {
    const names = judges.map((judge) => judge.model).filter(Boolean);
    const repeated = new Set(names.filter((name, at) => names.indexOf(name) !== at));
    return [
      ...(models.length === 0 ? [judgingMessages.noAnswers] : []),
      ...selfJudging(judges, models),
      ...[...repeated].map(judgingMessages.sameModelTwice),
    ];
  },

  workFor: (record, input) => (record.answer.text === null ? answerWork(record, input) : judgingWork(record, input)),
};
