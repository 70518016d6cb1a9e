import type { RunEstimate } from '../../../shared/api/runs';
import { sumOf } from '../../../shared/collections';
import { BATCH_PRICE_SHARE } from '../../../shared/judges/presets';
import { roleIds } from '../../../shared/model';
import { PRICE_LIST_DATE } from '../../../shared/money';
import type { JudgeDescription } from '../judges/contract';
import type { Plan } from './plan';
import { priced, totalSpending } from './spending';

type Estimated = Pick<Plan, 'expected' | 'panel' | 'warnings' | 'otherSetup'> & Partial<Pick<Plan, 'repeats'>>;

export function estimateOf(
  { expected, panel, warnings, otherSetup, repeats = [] }: Estimated,
  describe: (judge: string) => JudgeDescription,
  canBatch = false,
): RunEstimate {
  const judges = [...expected].map(([judge, usage]) => {
    const description = describe(judge);
    const whole = {
      requests: Math.ceil(usage.requests),
      inputTokens: Math.ceil(usage.inputTokens),
      outputTokens: Math.ceil(usage.outputTokens),
    };
    const live = priced(whole, description);
    return {
      judge,
      model: description.model,
      host: description.host,
      roles: roleIds.filter((role) => panel[role]?.some((member) => member.id === judge)),
      ...live,
      batchCost: canBatch && description.batch && live.cost !== null ? live.cost * BATCH_PRICE_SHARE : null,
    };
  });
  const total = totalSpending(judges);
  const hasBatch = total.cost !== null && judges.some(({ batchCost }) => batchCost !== null);
  const batchCost = hasBatch ? sumOf(judges, (judge) => judge.batchCost ?? judge.cost ?? 0) : null;
  const pricesAsOf = judges.some(({ currency }) => currency) ? PRICE_LIST_DATE : undefined;
  const restored = repeats.length > 0 && { restoredVotes: repeats.length };
  return { ...total, batchable: canBatch, batchCost, pricesAsOf, judges, warnings, otherSetup, ...restored };
}
