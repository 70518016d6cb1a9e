import type { Spending } from '../../../shared/api/runs';
import { sumOf } from '../../../shared/collections';
import type { JudgeDescription, ModelRequest } from '../judges/contract';
import { estimateTokens } from '../judges/tokens';
import type { ExpectedUse } from './contract';

export type Usage = Omit<Spending, 'cost'>;

export const noUsage: Usage = { requests: 0, inputTokens: 0, outputTokens: 0 };

export function addUsage(a: Usage, b: Usage, sign: 1 | -1 = 1): Usage {
  return {
    requests: a.requests + sign * b.requests,
    inputTokens: a.inputTokens + sign * b.inputTokens,
    outputTokens: a.outputTokens + sign * b.outputTokens,
  };
}

export function priced(usage: Usage, { price }: JudgeDescription): Spending {
  return { ...usage, cost: price && (usage.inputTokens * price.input + usage.outputTokens * price.output) / 1e6 };
}

/** The cost is null unless every part has one, since a partial sum would read as the whole. */
export function totalSpending(parts: readonly Spending[]): Spending {
  const known = parts.length > 0 && parts.every((part) => part.cost !== null);
  return {
    ...parts.reduce((sum: Usage, part) => addUsage(sum, part), noUsage),
    cost: known ? sumOf(parts, (part) => part.cost ?? 0) : null,
  };
}

/** What one request is expected to use, for a task's `expected`. */
export function expectedUse(
  recipient: string,
  { prompt, expectedOutputTokens }: Pick<ModelRequest, 'prompt' | 'expectedOutputTokens'>,
): ExpectedUse {
  const texts = typeof prompt === 'string' ? [prompt] : prompt.map((message) => message.content);
  const inputTokens = sumOf(texts, estimateTokens);
  return { recipient, requests: 1, inputTokens, outputTokens: expectedOutputTokens };
}
