import { UserError } from '../../../../shared/errors';
import { examFileMessages as messages } from '../../../../shared/methods/exam/messages/files';
import { presentationOf, questionOf, type SittingPrompt, sittingOf } from '../../../../shared/methods/exam/model';
import { asCompletion, fillTemplate } from '../../../../shared/methods/exam/prompts';
import type { ChatMessage, ModelRequest } from '../../judges/contract';
import type { Planner } from '../../runs/contract';
import { GENERATION, type Generation, generationStep, generationTask } from '../../runs/generate-answer';
import { promptOf } from '../../runs/prompt';
import {
  foreseenSecondReadings,
  SECOND_READING,
  secondReadingStep,
  secondReadingTasks,
  secondReadingVersion,
} from './second-reading';
import { examSettings } from './settings';

/** The harness's limit. A base model does not stop by itself; a chat model does, and may need room to think. */
const BASE_MODEL_TOKENS = 256;

function messagesOf({ template, completions }: SittingPrompt, user: string): ModelRequest['prompt'] {
  if (completions) return asCompletion(template, user);
  const system: ChatMessage[] = template.system === undefined ? [] : [{ role: 'system', content: template.system }];
  return [...system, { role: 'user', content: user }];
}

const generation: Generation = {
  acceptBlank: true,
  next: secondReadingTasks,
  question(record) {
    const { asking } = sittingOf(record.model);
    if (!asking) throw new Error(`${record.model.name} has ready-made replies, and is never asked`);
    const { template, completions, prompt } = asking;
    const question = questionOf(record.case);
    const order = record.claims.flatMap((claim) => presentationOf(claim).order);
    const atLength = question.key.type === 'open' || prompt.includes('_cot');
    const length = completions
      ? { maxTokens: BASE_MODEL_TOKENS, expectedOutputTokens: BASE_MODEL_TOKENS }
      : { expectedOutputTokens: atLength ? 400 : 60 };
    return {
      ask: { prompt: messagesOf(asking, fillTemplate(template, question, order)), defaultTemperature: 0, ...length },
      prompt: promptOf(
        `exam/${prompt}/1`,
        messagesOf(asking, question.choices.length > 0 ? template.user : template.open),
      ),
    };
  },
};

export const examPlanner: Planner = {
  steps: { [GENERATION]: generationStep(generation), [SECOND_READING]: secondReadingStep },
  votingPrompts: () => [{ version: secondReadingVersion }],

  panel(chosen, stored) {
    const candidate = chosen.candidate ?? stored.candidate ?? [];
    const reader = chosen.reader ?? stored.reader ?? [];
    const concernsReaders = reader.length > 0 || Boolean(stored.reader?.length);
    if (candidate.length === 0 && !concernsReaders) throw new UserError(messages.noModel);
    return { candidate, ...(concernsReaders && { reader }) };
  },

  // Unticking only stops the asking. A sitting without a single reply, as of a mistyped model, goes too.
  leavesWith: ({ id }, model, hasAnswers) => sittingOf(model).model === id && !hasAnswers(),

  warnings(panel, models) {
    const sittings = models.map(sittingOf);
    return (panel.candidate ?? [])
      .filter(({ id, model }) => !sittings.some((sitting) => sitting.model === id && sitting.served === model))
      .map(({ id }) => messages.noSitting(id));
  },

  tasksFor(record, input) {
    if (record.answer.text !== null) return secondReadingTasks(record, input);
    const { panel, settings, describe } = input;
    const { model, served, asking } = sittingOf(record.model);
    const wanted = examSettings(settings).only?.includes(record.model.name) ?? true;
    if (!asking || !wanted) return [];
    // An id that now names another model must not finish this one's paper.
    if (!panel.candidate?.some(({ id }) => id === model) || describe(model).model !== served) return [];
    const task = generationTask(model, record, generation);
    return [{ ...task, expected: [...task.expected, ...foreseenSecondReadings(record, input)] }];
  },
};
