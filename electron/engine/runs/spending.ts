import type { Spending } from '../../../shared/api/runs';
import { sumOf } from '../../../shared/collections';
import { UserError } from '../../../shared/errors';
import { priceErrors } from '../../../shared/messages/prices';
import { runMessages } from '../../../shared/messages/runs';
import { type Money, mixesCurrencies, totalMoney } from '../../../shared/money';
import type { JudgeDescription, ModelRequest } from '../judges/contract';
import { estimateTokens } from '../judges/tokens';
import type { ExpectedUse } from './contract';

export type Usage = Omit<Spending, keyof Money>;

export const noUsage: Usage = { requests: 0, inputTokens: 0, outputTokens: 0, cachedTokens: 0, reasoningTokens: 0 };

export function addUsage(a: Usage, b: Usage, sign: 1 | -1 = 1): Usage {
  return {
    requests: a.requests + sign * b.requests,
    inputTokens: a.inputTokens + sign * b.inputTokens,
    outputTokens: a.outputTokens + sign * b.outputTokens,
    cachedTokens: (a.cachedTokens ?? 0) + sign * (b.cachedTokens ?? 0),
    reasoningTokens: (a.reasoningTokens ?? 0) + sign * (b.reasoningTokens ?? 0),
  };
}

/** Thinking is part of the output, and is paid for with it. */
export function priced(usage: Usage, { price }: Pick<JudgeDescription, 'price'>): Spending {
  if (!price) return { ...usage, cost: null };
  const { inputTokens, outputTokens, cachedTokens = 0 } = usage;
  const { input, output, cachedInput = input, currency } = price;
  const cost = ((inputTokens - cachedTokens) * input + cachedTokens * cachedInput + outputTokens * output) / 1e6;
  return { ...usage, cost, ...(currency && { currency }) };
}

export function totalSpending(parts: readonly Spending[]): Spending {
  return { ...parts.reduce((sum: Usage, part) => addUsage(sum, part), noUsage), ...totalMoney(parts) };
}

/** A budget in money can be kept only if everyone who is asked has a price, in the currency of what is already spent. */
export function checkBudgetable(asked: readonly JudgeDescription[], spent: readonly Money[] = []): void {
  const unpriced = asked.find(({ price }) => price === null);
  if (unpriced) throw new UserError(runMessages.budgetNeedsPrice(unpriced.id));
  const samples = asked.map((judge) => priced({ requests: 1, inputTokens: 1, outputTokens: 1 }, judge));
  if (mixesCurrencies([...samples, ...spent])) throw new UserError(priceErrors.twoCurrencies);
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
