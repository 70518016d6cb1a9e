import { UserError } from '../../../../shared/errors';
import { examFileMessages as messages } from '../../../../shared/methods/exam/messages/files';
import { presentationOf, questionOf, type SittingPrompt, sittingOf } from '../../../../shared/methods/exam/model';
import { asCompletion, fillTemplate } from '../../../../shared/methods/exam/prompts';
import type { AnswerRecord } from '../../../../shared/model';
import type { ChatMessage } from '../../judges/contract';
import type { Planner } from '../../runs/contract';
import { type Generation, generationWork } from '../../runs/generate-answer';
import { examSettings } from './settings';

/** The harness's limit. A base model does not stop by itself; a chat model does, and may need room to think. */
const BASE_MODEL_TOKENS = 256;

function requestFor(
  record: AnswerRecord,
  { template, completions, prompt }: SittingPrompt,
): ReturnType<Generation['request']> {
  const question = questionOf(record.case);
  const order = record.claims.flatMap((claim) => presentationOf(claim).order);
  const user = fillTemplate(template, question, order);
  if (completions) {
    const limits = { maxTokens: BASE_MODEL_TOKENS, expectedOutputTokens: BASE_MODEL_TOKENS };
    return { prompt: asCompletion(template, user), temperature: 0, ...limits };
  }
  const system: ChatMessage[] = template.system === undefined ? [] : [{ role: 'system', content: template.system }];
  const atLength = question.key.type === 'open' || prompt.includes('_cot');
  return {
    prompt: [...system, { role: 'user', content: user }],
    temperature: 0,
    expectedOutputTokens: atLength ? 400 : 60,
  };
}

export const examPlanner: Planner = {
  panel(chosen, stored) {
    const candidate = chosen.candidate ?? stored.candidate ?? [];
    if (candidate.length === 0) throw new UserError(messages.noModel);
    return { candidate };
  },

  warnings(panel, models) {
    const sittings = models.map(sittingOf);
    return (panel.candidate ?? [])
      .filter(({ id, model }) => !sittings.some((sitting) => sitting.model === id && sitting.served === model))
      .map(({ id }) => messages.noSitting(id));
  },

  workFor(record, { panel, settings, describe }) {
    const { model, served, asking } = sittingOf(record.model);
    const wanted = examSettings(settings).only?.includes(record.model.name) ?? true;
    if (record.answer.text !== null || !asking || !wanted) return [];
    // An id that now names another model must not finish this one's paper.
    if (!panel.candidate?.some(({ id }) => id === model) || describe(model).model !== served) return [];
    return [
      generationWork(record, {
        judge: model,
        promptVersion: `exam/${asking.prompt}/1`,
        acceptBlank: true,
        request: (current) => requestFor(current, asking),
      }),
    ];
  },
};
