import type { ModelSettings } from '../../../shared/api/judges';
import type { Detail } from '../../../shared/model';
import { isRecord } from '../../../shared/validation';
import type { JudgeDescription, ModelRequest } from './contract';

/** Extra fields are the user's own, and one of them may hold a key. */
export function withoutSecrets(settings: Detail): Detail {
  const kept = Object.entries(settings).filter(
    ([name, value]) => value !== undefined && !/key|secret|password|auth/i.test(name),
  );
  return Object.fromEntries(kept.map(([name, value]) => [name, isRecord(value) ? withoutSecrets(value) : value]));
}

export function settingsOfJudge({ temperature, maxTokens, reasoningEffort, extraBody }: ModelSettings): Detail {
  return withoutSecrets({ temperature, max_tokens: maxTokens, reasoning_effort: reasoningEffort, ...extraBody });
}

/** A method's choices beat the judge's, and a request for JSON is at temperature 0 where nobody chose another. */
export function chosenSettings(
  { settings }: JudgeDescription,
  { temperature, maxTokens, wantsJson }: Pick<ModelRequest, 'temperature' | 'maxTokens'> & { wantsJson: boolean },
): Detail {
  return withoutSecrets({
    ...settings,
    temperature: temperature ?? settings.temperature ?? (wantsJson ? 0 : undefined),
    max_tokens: maxTokens ?? settings.max_tokens,
  });
}
