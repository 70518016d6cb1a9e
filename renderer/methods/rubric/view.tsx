import { Image, ListChecks } from 'lucide-react';
import { rubricExportMessages } from '../../../shared/methods/rubric/messages/export';
import { rubricHomeMessages } from '../../../shared/methods/rubric/messages/home';
import { rubricId } from '../../../shared/methods/rubric/model';
import { client } from '../../client';
import { StartButton } from '../../features/home/start-button';
import type { ExtraExport } from '../../features/method-view';
import { AuditScreen } from './audit/audit-screen';
import { SettleAudit } from './audit/settle-blind-button';
import { CaseEditor } from './cases/case-editor';
import { CaseTools } from './cases/case-tools';
import { NoCases } from './cases/no-cases';
import { StartStudyButton } from './cases/start-study';
import { TeachSection } from './learning/teach-section';
import { RubricRunOptions } from './run-options';
import { TemplateButton } from './template-button';
import './rubric.css';
import { isGrade } from '../../../shared/methods/rubric/grading';
import { guidelineMessages } from '../../../shared/methods/rubric/messages/guideline';
import { harmMessages } from '../../../shared/methods/rubric/messages/harm';
import { rubricReviewMessages as m } from '../../../shared/methods/rubric/messages/review';
import {
  claimKinds,
  DANGEROUS,
  DISMISSED,
  grades,
  isHarmKind,
  MET,
  NOT_MET,
  SCREENED,
  WRONG,
} from '../../../shared/methods/rubric/model';
import { verbatim } from '../../../shared/text';
import type { Choice, MethodView } from '../../features/method-view';
import { BriefEditor } from './brief/brief-editor';
import { CaseBanners } from './cases/case-banners';
import { ClaimNotes, ClaimTools, RubricClaims } from './claims';
import { DraftsScreen } from './drafting/drafts-screen';
import { GuidelineCheck } from './guideline-check';
import { ImportScreen } from './import/import-screen';
import { RubricReading } from './reading';
import { ResultsScreen } from './results/results-screen';
import { ScorecardSection } from './scorecard/scorecard-section';
import { ScoringSettings } from './scoring-settings';
import { AddToReviewOffer } from './versions/add-answers';
import { HARM_KEY, keyOfGrade, wordingOfValue } from './wording';

const MARKDOWN_MARKS = /\*\*|^\s*(?:[-*+]|#+)\s+/gm;

const harmChoices: Choice[] = [
  { value: DANGEROUS, key: HARM_KEY },
  { value: WRONG, key: 'W' },
  { value: DISMISSED, key: 'D' },
];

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
        <StartStudyButton />
        <TemplateButton />
      </>
    ),
  },
  Setup: ImportScreen,
  Offer: AddToReviewOffer,
  CaseTools,
  CaseEditor,
  NoCases,
  CaseBanners,
  Drafts: DraftsScreen,
  masks: true,
  Results: ResultsScreen,
  Reading: RubricReading,
  Claims: RubricClaims,
  ItemExtra: ClaimNotes,
  ItemTools: ClaimTools,
  Settings: ScoringSettings,
  RunOptions: RubricRunOptions,
  RunStep: (props) => (
    <>
      <TeachSection {...props} />
      <GuidelineCheck {...props} />
    </>
  ),
  Trials: ScorecardSection,
  Audit: AuditScreen,
  SettleAudit,
  keys: [
    [['M', 'N'], m.metKeys],
    [['1–4', 'D'], m.gradeKeys],
    [[HARM_KEY, 'W'], harmMessages.keys],
  ],
  exports: {
    Lead: BriefEditor,
    hints: { xlsx: rubricExportMessages.xlsxRubricHint, html: rubricExportMessages.htmlRubricHint },
    extra: [chartsExport],
    provisional: true,
  },
  queueHints: { harm: harmMessages.queueHint, suspected: guidelineMessages.queueHint, dangerous: m.dangerousQueueHint },
  // A screening that went well is in no queue, and leaves nothing to decide.
  arrange: ({ items }) => items.filter(({ places }) => places.length > 0),
  caption({ item: { claim, outcome, points } }) {
    if (claim.kind === claimKinds.screening) return { title: m.screening };
    if (claim.kind === claimKinds.statement) return { title: guidelineMessages.statement(claim.text) };
    if (claim.kind === claimKinds.harm || claim.kind === claimKinds.omission)
      return { title: harmMessages[claim.kind].title(claim.text.replace(MARKDOWN_MARKS, '')) };
    if (claim.kind !== claimKinds.passage) return { points, meaning: m.levels.get(claim.level) };
    const title = m.passage(claim.text.replace(MARKDOWN_MARKS, ''));
    return isGrade(outcome) ? { title, tag: verbatim(outcome), points } : { title, tag: verbatim('–') };
  },
  choices: ({ item: { claim } }) => (isHarmKind(claim.kind) ? harmChoices : (choicesByKind[claim.kind] ?? [])),
  word: (value, { item }) => wordingOfValue(value, item.detail.negative === true),
};
