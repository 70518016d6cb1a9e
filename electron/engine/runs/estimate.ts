import type { RunEstimate } from '../../../shared/api/runs';
import { roleIds } from '../../../shared/model';
import type { JudgeDescription } from '../judges/contract';
import type { Plan } from './plan';
import { priced, totalSpending } from './spending';

export function estimateOf(
  { expected, panel, warnings, otherSetup }: Pick<Plan, 'expected' | 'panel' | 'warnings' | 'otherSetup'>,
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
  return { ...totalSpending(judges), judges, warnings, otherSetup };
}
