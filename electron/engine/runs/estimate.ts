import type { RunEstimate, Spending } from '../../../shared/api/runs';
import { sumOf } from '../../../shared/collections';
import { roleIds } from '../../../shared/model';
import type { JudgeDescription, ModelRequest } from '../judges/contract';
import { estimateTokens } from '../judges/tokens';
import type { Work } from './contract';
import type { Plan } from './plan';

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

/** What one request is expected to use, as an entry of `Work.expected`. */
export function expectedUse(
  judge: string,
  { prompt, expectedOutputTokens }: Pick<ModelRequest<unknown>, 'prompt' | 'expectedOutputTokens'>,
): Work['expected'][number] {
  const texts = typeof prompt === 'string' ? [prompt] : prompt.map((message) => message.content);
  const inputTokens = sumOf(texts, estimateTokens);
  return { judge, requests: 1, inputTokens, outputTokens: expectedOutputTokens };
}

export function estimateOf(
  { expected, panel, warnings }: Plan,
  describe: (judge: string) => JudgeDescription,
): RunEstimate {
  const judges = [...expected].map(([judge, usage]) => {
    const description = describe(judge);
    const whole = {
      requests: Math.ceil(usage.requests),
      inputTokens: Math.ceil(usage.inputTokens),
      outputTokens: Math.ceil(usage.outputTokens),
    };
    return {
      judge,
      model: description.model,
      host: description.host,
      roles: roleIds.filter((role) => panel[role]?.some((member) => member.id === judge)),
      ...priced(whole, description),
    };
  });
  return { ...totalSpending(judges), judges, warnings };
}
