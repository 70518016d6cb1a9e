import type { JudgeProgress } from '../../../shared/api/runs';
import { totalSpending } from './spending';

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
