import { assessExam } from '../../../../shared/methods/exam/assess';
import { isMeaning } from '../../../../shared/methods/exam/marking';
import { examId, questionOf } from '../../../../shared/methods/exam/model';
import type { Method } from '../method';
import { examHandlers } from './handlers';
import { examJobs } from './jobs';
import { examSettings } from './settings';

export const examMethod: Method = {
  id: examId,
  handlers: examHandlers,
  jobs: Object.values(examJobs),
  roles: ['candidate', 'reader'],
  votingRoles: { meaning: 'reader' },
  queues: ['unresolved', 'split', 'dangerous'],
  settings: examSettings,
  assessor: (_settings, panel) => (record) => assessExam(record, panel.reader),
  allows: (record, _claim, value) => isMeaning(questionOf(record.case), value),
  editableKinds: {},
  // A reply cannot be read without its model's settings, which would name the model.
  packets: { blind: false, sheets: false },
  recognises: async (path) => (await import('./data/read-exam')).isExamFile(path),
  sample: async (assetsFolder) => (await import('./sample')).sampleDraft(assetsFolder),
  planner: async () => (await import('./planner')).examPlanner,
  exporter: async () => (await import('./export')).examExporter,
};
