import type { TreeSettings } from '../../../shared/evidence/trees/model';
import type { Text } from '../../../shared/text';
import { type Retrieve, retriever, sourceWarnings } from '../evidence/retriever';
import type { Host } from '../host';
import type { Jobs } from '../jobs/jobs';
import type { Planner, VotingPrompt } from '../runs/contract';
import { promptVersions } from './prompts';
import type { TreeScope } from './scope';
import { treeSteps } from './steps';
import { claimsAboveRulings, dueTasks } from './tasks';

export interface TreePlanning extends Required<Pick<Planner, 'steps' | 'heldClaims' | 'tasksFor'>> {
  prompts: VotingPrompt[];
  /** Grows while the run is planned. */
  warnings: Text[];
}

/** All that a method's planner needs to grow claim trees in one run. */
export function treePlanning(scope: TreeScope, services: { host: Host; jobs: Jobs }): TreePlanning {
  const warnings: Text[] = [];
  let retrieve: Retrieve | undefined;
  const retrieverFor = (settings: TreeSettings): Retrieve => {
    if (!retrieve) warnings.push(...sourceWarnings(services.host, settings.sources));
    retrieve ??= retriever(services, settings);
    return retrieve;
  };
  return {
    warnings,
    steps: treeSteps(scope, retrieverFor),
    prompts: Object.values(promptVersions).map((version) => ({ version })),
    heldClaims: (record, input) => claimsAboveRulings(scope, record, input),
    tasksFor(record, input) {
      const tasks = dueTasks(scope, record, input);
      // A missing document is reported before the first request is paid for.
      if (tasks.some(({ step }) => step !== 'consolidate')) retrieverFor(scope.settings(input));
      return tasks;
    },
  };
}
