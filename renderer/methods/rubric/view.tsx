import { Image, ListChecks } from 'lucide-react';
import { rubricExportMessages } from '../../../shared/methods/rubric/messages/export';
import { rubricHomeMessages } from '../../../shared/methods/rubric/messages/home';
import { rubricId } from '../../../shared/methods/rubric/model';
import { client } from '../../client';
import { StartButton } from '../../features/home/start-button';
import type { ExtraExport } from '../../features/method-view';
import { AuditScreen } from './audit/audit-screen';
import { SettleAudit } from './audit/settle-blind-button';
import { RubricRunOptions } from './run-options';
import { TemplateButton } from './template-button';
import './rubric.css';
import { isGrade } from '../../../shared/methods/rubric/grading';
import { rubricReviewMessages as m } from '../../../shared/methods/rubric/messages/review';
import { claimKinds, DISMISSED, grades, MET, NOT_MET, SCREENED } from '../../../shared/methods/rubric/model';
import { verbatim } from '../../../shared/text';
import type { Choice, MethodView } from '../../features/method-view';
import { ClaimNotes, EditClaimButton, RubricClaims } from './claims';
import { ImportScreen } from './import/import-screen';
import { RubricReading } from './reading';
import { ResultsScreen } from './results/results-screen';
import { ScoringSettings } from './scoring-settings';
import { keyOfGrade, wordingOfValue } from './wording';

const MARKDOWN_MARKS = /\*\*|^\s*(?:[-*+]|#+)\s+/gm;

const choicesByKind: Record<string, Choice[]> = {
  [claimKinds.rubric]: [
    { value: MET, key: 'M' },
    { value: NOT_MET, key: 'N' },
  ],
  [claimKinds.passage]: [...grades.map((value) => ({ value, key: keyOfGrade(value) })), { value: DISMISSED, key: 'D' }],
  [claimKinds.screening]: [{ value: SCREENED, key: 'R' }],
};

const chartsExport: ExtraExport = {
  extension: 'png',
  icon: Image,
  title: rubricExportMessages.png,
  hint: rubricExportMessages.pngHint,
  action: rubricExportMessages.pngAction,
  write: async (review, output) => (await client.call('results.analyse', { review, output, part: 'charts' })).warnings,
};

export const rubricView: MethodView = {
  id: rubricId,
  home: {
    ...rubricHomeMessages,
    icon: ListChecks,
    Start: () => (
      <>
        <StartButton method={rubricId} label={rubricHomeMessages.startImport} />
        <TemplateButton />
      </>
    ),
  },
  Setup: ImportScreen,
  Results: ResultsScreen,
  Reading: RubricReading,
  Claims: RubricClaims,
  ItemExtra: ClaimNotes,
  ItemTools: EditClaimButton,
  Settings: ScoringSettings,
  RunOptions: RubricRunOptions,
  Audit: AuditScreen,
  SettleAudit,
  keys: [
    [['M', 'N'], m.metKeys],
    [['1–4', 'D'], m.gradeKeys],
  ],
  exports: { hints: { xlsx: rubricExportMessages.xlsxRubricHint }, extra: [chartsExport], provisional: true },
  queueHints: { dangerous: m.dangerousQueueHint },
  // A screening that went well is in no queue, and leaves nothing to decide.
  arrange: ({ items }) => items.filter(({ places }) => places.length > 0),
  caption({ item: { claim, outcome, points } }) {
    if (claim.kind === claimKinds.screening) return { title: m.screening };
    if (claim.kind !== claimKinds.passage) return { points, meaning: m.levels.get(claim.level) };
    const title = m.passage(claim.text.replace(MARKDOWN_MARKS, ''));
    return isGrade(outcome) ? { title, tag: verbatim(outcome), points } : { title, tag: verbatim('–') };
  },
  choices: ({ item }) => choicesByKind[item.claim.kind] ?? [],
  word: (value, { item }) => wordingOfValue(value, item.detail.negative === true),
};
