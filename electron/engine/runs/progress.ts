import type { JudgeProgress, RunStatus } from '../../../shared/api/runs';
import type { JudgeDescription } from '../judges/contract';
import { priced, totalSpending } from './spending';

/** Where a typed price has replaced a listed one, or the reverse, what was spent is priced anew so that it can be added to. */
export function inPresentCurrencies(run: RunStatus, asked: readonly JudgeDescription[]): RunStatus {
  const judges = run.judges.map((then) => {
    const now = asked.find(({ id }) => id === then.judge);
    const { currency, ...rest } = then;
    return now?.price && now.price.currency !== currency ? { ...rest, ...priced(rest, now) } : then;
  });
  return { ...run, judges };
}

/** Each judge's progress over the whole run. What it was still to do before, or failed at, has been planned again. */
export function carriedOn(earlier: readonly JudgeProgress[], present: readonly JudgeProgress[]): JudgeProgress[] {
  const before = new Map(earlier.map((progress) => [progress.judge, progress]));
  const goingOn = present.map((now) => {
    const then = before.get(now.judge);
    before.delete(now.judge);
    if (!then || then.done + then.requests === 0) return now;
    return { ...now, ...totalSpending([then, now]), done: then.done + now.done, total: then.done + now.total };
  });
  const ended = [...before.values()]
    .filter(({ requests }) => requests > 0)
    .map((then) => ({
      ...then,
      total: then.done,
      paused: null,
      failures: 0,
      unanswered: 0,
      silentMs: undefined,
      failureReasons: [],
    }));
  return [...ended, ...goingOn];
}
