import './rubric.css';
import { reviewScreenMessages } from '../../../shared/messages/review-screen';
import { rubricReviewMessages as m } from '../../../shared/messages/rubric-review';
import { isGrade } from '../../../shared/rubric/grading';
import { claimKinds, DISMISSED, grades, MET, NOT_MET, SCREENED } from '../../../shared/rubric/model';
import { verbatim } from '../../../shared/text';
import type { Choice, MethodView } from '../../methods/method-view';
import { ImportScreen } from '../import/import-screen';
import { ResultsScreen } from '../results/results-screen';
import { ClaimNotes, EditClaimButton, RubricClaims } from './claims';
import { RubricReading } from './reading';
import { ScoringSettings } from './scoring-settings';
import { keyOfGrade, wordValue } from './wording';

const MARKDOWN_MARKS = /\*\*|^\s*(?:[-*+]|#+)\s+/gm;

const choicesByKind: Record<string, Choice[]> = {
  [claimKinds.rubric]: [
    { value: MET, key: 'M' },
    { value: NOT_MET, key: 'N' },
  ],
  [claimKinds.passage]: [...grades.map((value) => ({ value, key: keyOfGrade(value) })), { value: DISMISSED, key: 'D' }],
  [claimKinds.screening]: [{ value: SCREENED, key: 'R' }],
};

export const rubricView: MethodView = {
  Setup: ImportScreen,
  Results: ResultsScreen,
  Reading: RubricReading,
  Claims: RubricClaims,
  ItemExtra: ClaimNotes,
  ItemTools: EditClaimButton,
  Settings: ScoringSettings,
  // A screening that went well is in no queue, and leaves nothing to decide.
  arrange: ({ items }) => items.filter(({ places }) => places.length > 0),
  caption({ item: { claim, outcome, points } }) {
    if (claim.kind === claimKinds.screening) return { title: m.screening };
    if (claim.kind !== claimKinds.passage) return { points, meaning: reviewScreenMessages.levels.get(claim.level) };
    const title = m.passage(claim.text.replace(MARKDOWN_MARKS, ''));
    return isGrade(outcome) ? { title, tag: verbatim(outcome), points } : { title, tag: verbatim('–') };
  },
  choices: ({ item }) => choicesByKind[item.claim.kind] ?? [],
  word: (value, { item }) => wordValue(value, item.detail.negative === true),
};
