import { importMessages } from '../../../../shared/messages/import';
import { assessRubric } from '../../../../shared/rubric/assess';
import { isGrade } from '../../../../shared/rubric/grading';
import { rubricBasis } from '../../../../shared/rubric/items';
import {
  claimKinds,
  DISMISSED,
  MET,
  NOT_MET,
  pointsOf,
  type RubricSettings,
  rubricSettingsSchema,
  SCREENED,
} from '../../../../shared/rubric/model';
import { validated } from '../../../../shared/validation';
import type { Method } from '../method';

export const rubricMethod: Method = {
  id: 'rubric',
  roles: ['judge', 'extractor', 'grader', 'candidate'],
  queues: ['unresolved', 'split', 'dangerous', 'unquoted'],
  editableKinds: { [claimKinds.rubric]: 'case', [claimKinds.passage]: 'answer' },

  settings: (stored) => validated(rubricSettingsSchema, stored, 'settings'),
  assessor: (settings, panel) => (record) => assessRubric(record, settings as RubricSettings, panel),
  basis: (answer, claim, settings) => rubricBasis(answer, claim, settings as RubricSettings),

  // A stated `type` follows the level, or a claim moved from A to S would cost points when the answer is good.
  detailAtLevel(claim, level, settings) {
    const points = pointsOf({ ...claim, level }, settings as RubricSettings);
    if (!('type' in claim.detail) || points === 0) return claim.detail;
    return { ...claim.detail, type: points < 0 ? 'negative' : 'positive' };
  },

  allows(_record, { kind }, value) {
    if (kind === claimKinds.passage) return isGrade(value) || value === DISMISSED;
    return kind === claimKinds.screening ? value === SCREENED : value === MET || value === NOT_MET;
  },

  hasMended: ({ text }, settings) =>
    Object.keys((settings as RubricSettings).points).some((level) =>
      text.en.includes(importMessages.levelWithoutPoints(level).en),
    ),
  recognises: async (path) => (await import('./import/recognise')).recognisesRubric(path),
  sample: async (assetsFolder) => (await import('./sample')).rubricSample(assetsFolder),
  planner: async () => (await import('./judging/planner')).rubricPlanner,
  exporter: async () => (await import('./export')).rubricExporter,
};
