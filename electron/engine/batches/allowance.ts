import type { Spending } from '../../../shared/api/runs';
import { sumOf } from '../../../shared/collections';
import { BATCH_PRICE_SHARE } from '../../../shared/judges/presets';
import type { JudgeDescription } from '../judges/contract';
import { addUsage, priced, totalSpending, type Usage } from '../runs/spending';
import { accountOf, type BatchRun, type Way } from './ledger';

/** A batch cannot be stopped at the budget, so room is kept for replies that are longer than expected. */
const MARGIN = 1.25;

function costOf(usage: Usage, judge: JudgeDescription, way: Way | 'live'): Spending {
  const spending = priced(usage, judge);
  return { ...spending, cost: spending.cost && spending.cost * (way === 'service' ? BATCH_PRICE_SHARE : 1) };
}

export function charge(run: BatchRun, judge: JudgeDescription, way: Way | 'live', used: Usage, expected: Usage): void {
  const account = accountOf(run, judge);
  const cost = costOf(used, account.judge, way);
  account.spent = totalSpending([account.spent, cost]);
  if (way !== 'files') account.billed = totalSpending([account.billed, cost]);
  account.expected = addUsage(account.expected, expected);
}

/** Takes a model's present description. What it spent before it had a price, or in another currency, is priced anew. */
export function reopenAccount(run: BatchRun, judge: JudgeDescription): void {
  const account = Object.assign(accountOf(run, judge), { judge, fruitless: 0 });
  for (const part of ['spent', 'billed'] as const) {
    const { cost, currency, ...usage } = account[part];
    const way = part === 'billed' ? 'service' : run.way;
    if (cost === null || currency !== judge.price?.currency)
      account[part] = costOf(usage, judge, judge.batch ? way : 'live');
  }
}

/** What to set aside for a request: what is expected, raised by as much as this model's replies have exceeded that. */
export function reserveFor(run: BatchRun, judge: JudgeDescription, way: Way | 'live', use: Usage): Spending {
  const { spent, expected } = accountOf(run, judge);
  const raised = (part: 'inputTokens' | 'outputTokens'): number =>
    use[part] * Math.max(1, spent[part] / (expected[part] || Number.POSITIVE_INFINITY));
  const outputTokens = raised('outputTokens') * (way === 'service' ? MARGIN : 1);
  return costOf({ requests: use.requests, inputTokens: raised('inputTokens'), outputTokens }, judge, way);
}

export function withinBudget({ options, accounts }: BatchRun, reserved: readonly Spending[]): boolean {
  const { budget = Number.POSITIVE_INFINITY, tokenBudget = Number.POSITIVE_INFINITY } = options;
  const all = [...accounts.map(({ spent }) => spent), ...reserved];
  return (
    sumOf(all, ({ cost }) => cost ?? 0) <= budget &&
    sumOf(all, ({ inputTokens, outputTokens }) => inputTokens + outputTokens) <= tokenBudget
  );
}
