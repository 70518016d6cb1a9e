import { UserError } from '../../../../shared/errors';
import { treeInputMessages as messages } from '../../../../shared/methods/claim-tree/messages/input';
import type { TreeSettings } from '../../../../shared/methods/claim-tree/model';
import type { Text } from '../../../../shared/text';
import type { Retrieve } from '../../evidence/retriever';
import { retriever, sourceWarnings } from '../../evidence/retriever';
import type { Host } from '../../host';
import type { Jobs } from '../../jobs/jobs';
import type { Planner } from '../../runs/contract';
import { promptVersions } from './prompts';
import { treeSteps } from './steps';
import { claimsAboveRulings, dueTasks } from './tasks';

export function claimTreePlanner(services: { host: Host; jobs: Jobs }): Planner {
  const warnings: Text[] = [];
  let retrieve: Retrieve | undefined;
  const retrieverFor = (settings: TreeSettings): Retrieve => {
    if (!retrieve) warnings.push(...sourceWarnings(services.host, settings.sources));
    retrieve ??= retriever(services, settings);
    return retrieve;
  };
  return {
    steps: treeSteps(retrieverFor),
    heldClaims: claimsAboveRulings,
    votingPrompts: () => Object.values(promptVersions).map((version) => ({ version })),
    panel(chosen, stored, _options, { canAsk }) {
      const named = chosen.judge?.length ? chosen.judge : (stored.judge ?? []);
      const [judge, second] = named.toSorted((a, b) => Number(canAsk(b)) - Number(canAsk(a)));
      if (!judge) throw new UserError(messages.noModel);
      if (second) warnings.push(messages.oneModel(judge.id));
      return { judge: [judge] };
    },
    warnings: () => warnings,
    tasksFor(record, input) {
      const tasks = dueTasks(record, input);
      // A missing document is reported before the first request is paid for.
      if (tasks.some(({ step }) => step !== 'consolidate')) retrieverFor(input.settings as TreeSettings);
      return tasks;
    },
  };
}
