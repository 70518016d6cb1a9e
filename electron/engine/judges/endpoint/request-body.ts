import type { Preset } from '../../../../shared/judges/presets';
import type { Detail } from '../../../../shared/model';
import { isRecord } from '../../../../shared/validation';
import { automaticTemperature, withoutSecrets } from '../chosen-settings';
import type { ChatMessage, ModelRequest } from '../contract';
import { grammarSchema } from '../grammar-schema';
import { generousLimit, type History, type Judge } from '../judge';
import type { ProviderError } from './errors';

/** A change that a model's refusal, or its way of replying, has called for. */
export type Adaptation =
  | 'no-schema'
  | 'no-format'
  | 'other-token-field'
  | 'no-thinking'
  | 'stream'
  | 'no-system'
  | 'room-to-think'
  | 'no-bound'
  | `omit:${string}`;

const SMALLEST_RAISED_LIMIT = 8192;
const tokenFields = ['max_tokens', 'max_completion_tokens'];
/** `provider` holds OpenRouter's promise not to train on the text, which no error may talk us out of. */
const essential = ['model', 'messages', 'prompt', 'provider', 'stream'];

interface BodyOptions {
  judge: Judge;
  preset: Preset;
  adapted: Set<Adaptation>;
}

function responseFormat(request: ModelRequest, { judge, preset, adapted }: BodyOptions): Detail | undefined {
  if (!request.schema || preset.format === 'plain' || adapted.has('no-format')) return undefined;
  if (preset.format === 'object' || adapted.has('no-schema')) return { type: 'json_object' };
  const schema = preset.local || judge.local ? grammarSchema(request) : request.schema.schema;
  return { type: 'json_schema', json_schema: { name: request.schema.name, schema, strict: true } };
}

function withoutSystem(messages: ChatMessage[]): ChatMessage[] {
  const [first, second, ...rest] = messages;
  if (first?.role !== 'system' || !second) return messages;
  return [{ ...second, content: `${first.content}\n\n${second.content}` }, ...rest];
}

function mergeExtras(preset: Detail = {}, own: Detail = {}): Detail {
  const merged = { ...preset, ...own };
  for (const [name, value] of Object.entries(preset)) {
    if (isRecord(value) && isRecord(own[name])) merged[name] = { ...value, ...own[name] };
  }
  return merged;
}

/** The limit on a reply where neither the user nor the method has set one. */
function ownBound(
  request: ModelRequest,
  history: History,
  { judge, preset, adapted }: BodyOptions,
): number | undefined {
  const generous = generousLimit(request, history, adapted.has('room-to-think'));
  // At /completions the default is 16 tokens, and a small local model may never stop.
  if (typeof request.prompt === 'string') return generous;
  if (adapted.has('no-bound')) return undefined;
  if (preset.local || judge.local) return generous;
  // A hosted model has its provider's limit until that proves too low.
  return history.cutAt === null ? undefined : Math.max(SMALLEST_RAISED_LIMIT, history.cutAt * 2);
}

export function buildBody(request: ModelRequest, history: History, bodyOptions: BodyOptions): Detail {
  const { judge, preset, adapted } = bodyOptions;
  const { prompt } = request;
  const chat = typeof prompt !== 'string';
  const usesNewField = chat && (preset.tokenField !== undefined) !== adapted.has('other-token-field');
  const bound = ownBound(request, history, bodyOptions);
  const temperature = judge.temperature ?? automaticTemperature(judge, { ...request, wantsJson: !!request.schema });
  const body: Detail = {
    temperature: judge.fixedTemperature ? undefined : temperature,
    [usesNewField ? 'max_completion_tokens' : 'max_tokens']: request.maxTokens ?? judge.maxTokens ?? bound,
    reasoning_effort: judge.reasoningEffort,
    response_format: chat ? responseFormat(request, bodyOptions) : undefined,
    ...(adapted.has('no-thinking') && { enable_thinking: false }),
    ...mergeExtras(preset.extraBody, judge.extraBody),
    ...(adapted.has('stream') && { stream: true, stream_options: { include_usage: true } }),
    model: judge.model,
    ...(chat ? { messages: adapted.has('no-system') ? withoutSystem(prompt) : prompt } : { prompt }),
  };
  return Object.fromEntries(
    Object.entries(body).filter(([name, value]) => value !== undefined && !adapted.has(`omit:${name}`)),
  );
}

/** The settings that were really sent, for the record of a vote. */
export function settingsOf(body: Detail): Detail {
  const { model: _model, messages: _messages, prompt: _prompt, ...sent } = body;
  const settings = withoutSecrets(sent);
  if (isRecord(body.response_format)) settings.response_format = body.response_format.type;
  return settings;
}

function looserFormat(body: Detail): Adaptation[] {
  if (!isRecord(body.response_format)) return [];
  return [body.response_format.type === 'json_schema' ? 'no-schema' : 'no-format'];
}

/** The changes that an error asks for by name, best first. */
export function namedAdaptations({ whole }: ProviderError, body: Detail): Adaptation[] {
  const options: Adaptation[] = [];
  if (/enable_thinking/.test(whole) && !('enable_thinking' in body)) options.push('no-thinking');
  if (/enable_thinking|only supports? stream|stream mode/i.test(whole) && !body.stream) options.push('stream');
  if (/response_format|json[_ ](schema|object|mode)|structured output|grammar/i.test(whole)) {
    options.push(...looserFormat(body));
  }
  for (const name of Object.keys(body)) {
    if (essential.includes(name) || !whole.includes(name)) continue;
    if (tokenFields.includes(name)) options.push('other-token-field');
    options.push(`omit:${name}`);
  }
  if (/system.{0,40}not (supported|enabled|allowed)|not support.{0,20}system|developer instruction/i.test(whole)) {
    options.push('no-system');
  }
  return options;
}

/** What is worth trying when an error names nothing. Each is tried alone, so that no more is given up than must be. */
export const guessedAdaptations: Adaptation[][] = [
  ['no-schema'],
  ['omit:temperature'],
  ['no-format'],
  ['no-schema', 'omit:temperature'],
  ['no-format', 'omit:temperature'],
];
