import { claimKinds as treeKinds } from '../../../../shared/evidence/trees/model';
import { assessRubric } from '../../../../shared/methods/rubric/assess';
import { isDangerous } from '../../../../shared/methods/rubric/danger';
import { isGrade } from '../../../../shared/methods/rubric/grading';
import { repeatedMark } from '../../../../shared/methods/rubric/harm';
import { rubricBasis } from '../../../../shared/methods/rubric/items';
import { pointsMessages } from '../../../../shared/methods/rubric/messages/settings';
import {
  claimKinds,
  DISMISSED,
  defaultPoints,
  harmValues,
  isHarmKind,
  MET,
  NOT_MET,
  pointsOf,
  type RubricSettings,
  rubricId,
  rubricSettingsSchema,
  SCREENED,
  withUnscoredDefects,
} from '../../../../shared/methods/rubric/model';
import { passageOverlap } from '../../../../shared/methods/rubric/overlap';
import { validated } from '../../../../shared/validation';
import type { Job } from '../../jobs/contract';
import type { Method } from '../method';
import { auditJobs } from './audit/jobs';
import { briefJobs } from './brief/jobs';
import { caseJobs } from './cases/jobs';
import { waitingCases, withCaseNotices } from './cases/waiting-cases';
import { draftingJobs } from './drafting/jobs';
import { exportJobs } from './export/jobs';
import { guidelineJobs } from './guideline/jobs';
import { rubricHandlers } from './handlers';
import { importJobs } from './import/jobs';
import { learningJobs } from './learning/jobs';
import { maskingJobs } from './masking/jobs';
import { resultJobs } from './results/jobs';
import { scorecardJobs } from './scorecard/jobs';
import { versionJobs } from './versions/jobs';
import { waitingDrafts } from './waiting-drafts';

export const rubricMethod: Method = {
  id: rubricId,
  handlers: rubricHandlers,
  jobs: [
    importJobs,
    maskingJobs,
    caseJobs,
    auditJobs,
    briefJobs,
    draftingJobs,
    guidelineJobs,
    learningJobs,
    resultJobs,
    scorecardJobs,
    versionJobs,
    exportJobs,
  ].flatMap((table) => Object.values<Job>(table)),
  roles: ['judge', 'extractor', 'grader', 'checker', 'candidate'],
  queues: ['unresolved', 'harm', 'suspected', 'split', 'dangerous', 'unquoted'],
  editableKinds: {
    [claimKinds.rubric]: 'case',
    [claimKinds.passage]: 'answer',
    [claimKinds.harm]: 'answer',
    [claimKinds.omission]: 'answer',
  },
  overlapOf(assessed, added) {
    const same = isHarmKind(added.kind) && repeatedMark(assessed, added);
    return same ? { same } : passageOverlap(assessed, added);
  },
  votingRoles: {
    [claimKinds.screening]: 'extractor',
    [claimKinds.passage]: 'grader',
    [treeKinds.extraction]: 'checker',
    [claimKinds.statement]: 'checker',
    [treeKinds.subclaim]: 'checker',
  },

  settings(stored, replaced) {
    const settings = validated(rubricSettingsSchema, stored, 'settings');
    return replaced ? withUnscoredDefects(settings, validated(rubricSettingsSchema, replaced, 'settings')) : settings;
  },
  cautions(settings) {
    const { points, scoring } = settings as RubricSettings;
    return Object.entries(scoring === 'gaps' ? defaultPoints : {}).flatMap(([level, usual]) => {
      const given = points[level] ?? usual;
      if (given * usual >= 0) return [];
      return [usual < 0 ? pointsMessages.defectEarns(level, given) : pointsMessages.meritCosts(level, given)];
    });
  },
  assessor: (settings, panel) => (record) => assessRubric(record, settings as RubricSettings, panel),
  needsWords: (claim, value) => claim.kind !== claimKinds.rubric || isDangerous({ claim, outcome: value }),
  mereVoters: ['judge', 'grader'],
  handRule: (settings) => (settings as RubricSettings).byHand ?? null,
  basis: (answer, claim, settings) => rubricBasis(answer, claim, settings as RubricSettings),

  // A stated `type` follows the level, or a claim moved from A to S would cost points when the answer is good.
  detailAtLevel(claim, level, settings) {
    const points = pointsOf({ ...claim, level }, settings as RubricSettings);
    if (!('type' in claim.detail) || points === 0) return claim.detail;
    return { ...claim.detail, type: points < 0 ? 'negative' : 'positive' };
  },

  allows(_record, { kind }, value) {
    if (isHarmKind(kind)) return harmValues.some((it) => it === value);
    if (kind === claimKinds.passage) return isGrade(value) || value === DISMISSED;
    return kind === claimKinds.screening ? value === SCREENED : value === MET || value === NOT_MET;
  },

  hasMended: ({ code, subject = '' }, settings) =>
    (code === 'import.levelWithoutPoints' && Object.hasOwn((settings as RubricSettings).points, subject)) ||
    (code === 'import.addressesJudge' && Boolean(settings.byHand)),

  waitingCases: (db, settings) => waitingCases(db, settings as RubricSettings).map(({ id }) => id),
  currentNotices: (notices, db, settings) => withCaseNotices(notices, db, settings as RubricSettings),

  waitingDrafts,

  packets: { blind: true, sheets: true },
  // Grades of irrelevant content are on another scale than Met and Not met.
  asksColleagues: ({ kind }) => kind === claimKinds.rubric,
  // The input's other cells can hold model names or earlier scores.
  revealingFields: ['cells'],
  sheets: async () => (await import('./sheets')).rubricSheets,

  recognises: async (path) => (await import('./import/recognise')).recognisesRubric(path),
  sample: async (...folders) => (await import('./sample-drafts')).sampleWithDrafts(...folders),
  planner: async (services) =>
    (await import('./guideline/planner')).withGuidelineCheck(
      (await import('./judging/planner')).rubricPlanner,
      services,
    ),
  exporter: async () => (await import('./export')).rubricExporter,
};
