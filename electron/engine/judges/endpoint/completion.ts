import type { Words } from '../../../../shared/judges/read-reply';
import { parseStrictly } from '../../../../shared/judges/reply-json';
import type { Detail, TokenCounts } from '../../../../shared/model';
import { isRecord } from '../../../../shared/validation';
import { estimateTokens } from '../tokens';

export interface Completion extends Words {
  type: 'completion';
  model: string;
  finishReason: string;
  refusal: string;
  promptTokens: number | null;
  completionTokens: number | null;
  cachedTokens: number;
  reasoningTokens: number;
  fromOllama: boolean;
}

/** A 200 may hold an error, or something else altogether, such as a proxy's page. */
export type Body = Completion | { type: 'error'; error: unknown } | { type: 'foreign' };

const LONGEST_MODEL_NAME = 500;

function record(value: unknown): Detail {
  return isRecord(value) ? value : {};
}

function firstChoice(part: Detail): Detail | null {
  return Array.isArray(part.choices) && isRecord(part.choices[0]) ? part.choices[0] : null;
}

function textOf(content: unknown): string {
  if (Array.isArray(content)) return content.map((part) => textOf(record(part).text)).join('');
  return typeof content === 'string' ? content : '';
}

function countOf(value: unknown): number | null {
  return typeof value === 'number' && Number.isFinite(value) && value > 0 ? Math.round(value) : null;
}

/** Gemini bills its thinking as output, but counts it only in the total. */
function outputTokensOf(usage: Detail): number | null {
  const [prompt, completion, total] = [usage.prompt_tokens, usage.completion_tokens, usage.total_tokens].map(countOf);
  return countOf(Math.max(completion ?? 0, prompt && total ? total - prompt : 0));
}

/** DeepSeek and Moonshot have names of their own for it. */
function cachedTokensOf(usage: Detail): number {
  const counts = [
    record(usage.prompt_tokens_details).cached_tokens,
    usage.prompt_cache_hit_tokens,
    usage.cached_tokens,
  ];
  return Math.min(Math.max(...counts.map((count) => countOf(count) ?? 0)), countOf(usage.prompt_tokens) ?? 0);
}

function reasoningTokensOf(usage: Detail): number {
  const output = outputTokensOf(usage) ?? 0;
  const named = countOf(record(usage.completion_tokens_details).reasoning_tokens);
  return Math.min(named ?? output - (countOf(usage.completion_tokens) ?? output), output);
}

/** What a completion used. Where its provider does not say, the counts are estimated. */
export function usageOf(completion: Completion, estimatedInput: number): TokenCounts {
  const { promptTokens, completionTokens, cachedTokens, reasoningTokens, content, reasoning } = completion;
  return {
    inputTokens: promptTokens ?? estimatedInput,
    outputTokens: completionTokens ?? estimateTokens(content + reasoning),
    cachedTokens,
    reasoningTokens,
  };
}

function streamEvents(body: string): unknown[] {
  return [...body.matchAll(/^data:(.*)$/gm)].map(([, data = '']) => parseStrictly(data));
}

/** Reads a chat or text completion, whole or as a stream of events. */
export function readCompletion(body: string): Body {
  const whole = parseStrictly(body);
  const parts = (whole === undefined ? streamEvents(body) : [whole].flat()).filter(isRecord);
  for (const part of parts) {
    const error = part.error || firstChoice(part)?.error || (part.object === 'error' ? part : null);
    if (error) return { type: 'error', error };
  }
  const choices = parts.map(firstChoice).filter((choice) => choice !== null);
  if (choices.length === 0) return { type: 'foreign' };

  const messages = choices.map((choice) => record(choice.message ?? choice.delta ?? { content: choice.text }));
  const joined = (read: (message: Detail) => unknown): string => messages.map((part) => textOf(read(part))).join('');
  const finishReason = textOf(choices.findLast((choice) => choice.finish_reason)?.finish_reason).toLowerCase();
  const usage = record(parts.findLast((part) => part.usage)?.usage);
  const streamBrokeOff = whole === undefined && !finishReason && !/^data:\s*\[DONE\]/m.test(body);
  return {
    type: 'completion',
    content: joined((message) => message.content),
    reasoning: joined((message) => message.reasoning_content || message.reasoning),
    refusal: joined((message) => message.refusal),
    model: textOf(parts.findLast((part) => part.model)?.model).slice(0, LONGEST_MODEL_NAME),
    finishReason,
    cutOff: streamBrokeOff || /length|max_tokens|context_window/.test(finishReason),
    promptTokens: countOf(usage.prompt_tokens),
    completionTokens: outputTokensOf(usage),
    cachedTokens: cachedTokensOf(usage),
    reasoningTokens: reasoningTokensOf(usage),
    fromOllama: parts.some((part) => part.system_fingerprint === 'fp_ollama'),
  };
}
