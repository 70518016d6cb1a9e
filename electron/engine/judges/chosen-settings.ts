import type { Detail } from '../../../shared/model';
import { isRecord } from '../../../shared/validation';
import type { JudgeDescription, ModelRequest } from './contract';
import type { Judge } from './judge';

/** Extra fields are the user's own, and one of them may hold a key. */
export function withoutSecrets(settings: Detail): Detail {
  const kept = Object.entries(settings).filter(
    ([name, value]) => value !== undefined && !/key|secret|password|auth/i.test(name),
  );
  return Object.fromEntries(kept.map(([name, value]) => [name, isRecord(value) ? withoutSecrets(value) : value]));
}

export function settingsOfJudge(judge: Judge): Detail {
  return withoutSecrets({
    temperature: judge.fixedTemperature ? undefined : judge.temperature,
    max_tokens: judge.maxTokens,
    reasoning_effort: judge.reasoningEffort,
    ...judge.extraBody,
  });
}

/**
 * Google warns that Gemini 3 may loop or reason worse below its own temperature, and its `-latest` aliases name Gemini 3
 * models. Gateways put a prefix before the name.
 */
const keepsOwnTemperature = /(^|\/)gemini-(3|[a-z-]+-latest)(?!.*\.gguf$)/;

type RequestChoices = Pick<ModelRequest, 'defaultTemperature' | 'maxTokens'> & { wantsJson: boolean };

/** The temperature where the user has chosen none. The request and its recorded set-up both take it from here. */
export function automaticTemperature(
  { model, fixedTemperature }: Pick<Judge, 'model' | 'fixedTemperature'>,
  { defaultTemperature, wantsJson }: RequestChoices,
): number | undefined {
  if (fixedTemperature || keepsOwnTemperature.test(model)) return undefined;
  return defaultTemperature ?? (wantsJson ? 0 : undefined);
}

/** The user's temperature beats the method's, and the method's limit on a reply beats the user's. */
export function chosenSettings(judge: JudgeDescription, request: RequestChoices): Detail {
  const { settings } = judge;
  return withoutSecrets({
    ...settings,
    temperature: settings.temperature ?? automaticTemperature(judge, request),
    max_tokens: request.maxTokens ?? settings.max_tokens,
  });
}
