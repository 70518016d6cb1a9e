import { assessExam } from '../../../../shared/exam/assess';
import { isMeaning } from '../../../../shared/exam/marking';
import { questionOf } from '../../../../shared/exam/model';
import type { Method } from '../method';
import { examSettings } from './settings';

export const examMethod: Method = {
  id: 'exam',
  roles: ['candidate'],
  queues: ['unresolved', 'split', 'dangerous'],
  settings: examSettings,
  assessor: () => assessExam,
  allows: (record, _claim, value) => isMeaning(questionOf(record.case), value),
  editableKinds: {},
  recognises: async (path) => (await import('./data/read-exam')).isExamFile(path),
  sample: async (assetsFolder) => (await import('./sample')).sampleDraft(assetsFolder),
  planner: async () => (await import('./planner')).examPlanner,
  exporter: async () => (await import('./export')).examExporter,
};
