import { UserError } from '../../../../shared/errors';
import { treeReader } from '../../../../shared/evidence/trees/tree';
import { treeInputMessages as messages } from '../../../../shared/methods/claim-tree/messages/input';
import { caseDetailSchema, claimKinds, type TreeSettings } from '../../../../shared/methods/claim-tree/model';
import type { Host } from '../../host';
import type { Jobs } from '../../jobs/jobs';
import type { Planner } from '../../runs/contract';
import { treePlanning } from '../../trees/planning';
import type { TreeScope } from '../../trees/scope';

const scope: TreeScope = {
  role: 'judge',
  rootKind: claimKinds.claim,
  settings: ({ settings }) => settings as TreeSettings,
  treeOf: (record, { settings, panel }) => treeReader(settings as TreeSettings, panel.judge ?? [])(record),
  question: (record) => caseDetailSchema.parse(record.case.detail).asked,
};

export function claimTreePlanner(services: { host: Host; jobs: Jobs }): Planner {
  const { prompts, warnings, ...trees } = treePlanning(scope, services);
  return {
    ...trees,
    votingPrompts: () => prompts,
    panel(chosen, stored, _options, { canAsk }) {
      const named = chosen.judge?.length ? chosen.judge : (stored.judge ?? []);
      const [judge, second] = named.toSorted((a, b) => Number(canAsk(b)) - Number(canAsk(a)));
      if (!judge) throw new UserError(messages.noModel);
      if (second) warnings.push(messages.oneModel(judge.id));
      return { judge: [judge] };
    },
    warnings: () => warnings,
  };
}
