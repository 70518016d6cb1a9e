import { treeAssessor } from '../../../../shared/methods/claim-tree/assess';
import {
  asVerdict,
  claimKinds,
  claimTreeId,
  listed,
  type TreeSettings,
  treeSettingsSchema,
} from '../../../../shared/methods/claim-tree/model';
import { validated } from '../../../../shared/validation';
import type { Method } from '../method';
import { claimTreeHandlers } from './handlers';
import { claimTreeJobs } from './jobs';

export const claimTreeMethod: Method = {
  id: claimTreeId,
  handlers: claimTreeHandlers,
  jobs: Object.values(claimTreeJobs),
  roles: ['judge'],
  queues: ['unresolved', 'dangerous', 'split', 'unquoted'],
  editableKinds: { [claimKinds.claim]: 'answer' },
  packets: { blind: true, sheets: false },
  revealingFields: ['gold'],

  settings: (stored) => validated(treeSettingsSchema, stored, 'settings'),
  assessor: (settings, panel) => treeAssessor(settings as TreeSettings, panel),
  allows: (_record, { kind }, value) => (kind === claimKinds.extraction ? value === listed : asVerdict(value) !== null),

  recognises: async (path) => (await import('./input/recognise')).recognisesTexts(path),
  sample: async (assetsFolder, dataFolder) => (await import('./sample')).claimTreeSample(assetsFolder, dataFolder),
  planner: async (context) => (await import('./planner')).claimTreePlanner(context),
  exporter: async () => (await import('./export')).claimTreeExporter,
};
