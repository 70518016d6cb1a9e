import { GraduationCap } from 'lucide-react';
import { examHomeMessages } from '../../../shared/methods/exam/messages/home';
import { examId } from '../../../shared/methods/exam/model';
import { StartButton } from '../../features/home/start-button';
import './exam.css';
import { isRight, keyValue, meanings } from '../../../shared/methods/exam/marking';
import { examReviewMessages as m, stateMessages } from '../../../shared/methods/exam/messages/screens';
import { letterOf, presentationOf, questionOf, wantedBy } from '../../../shared/methods/exam/model';
import { joinTexts, verbatim } from '../../../shared/text';
import type { Choice, ItemContext, MethodView, Wording } from '../../features/method-view';
import { ExamResults } from './exam-results';
import { ExamSetup } from './exam-setup';
import { Marking } from './marking';
import { Paper } from './paper';

function choices({ view, item }: ItemContext): Choice[] {
  const question = questionOf(view.case);
  if (question.key.type === 'open') {
    return [
      { value: meanings.right, key: 'M' },
      { value: meanings.wrong, key: 'N' },
    ];
  }
  const values =
    question.key.type === 'choice' && wantedBy(question) === 1
      ? question.choices.map((_, place) => letterOf(place))
      : [...new Set([keyValue(question, presentationOf(item.claim).order), item.verdict ?? []].flat())];
  // Digits, since Review keeps C and F for itself.
  const numbered = values.map((value, at) => ({ value, key: at < 9 ? String(at + 1) : undefined }));
  return [...numbered, { value: meanings.none, key: '0' }];
}

function word(value: string, { view, item }: ItemContext): Wording {
  if (value === meanings.none) return { label: m.none, tone: 'neutral' };
  if (value === meanings.right) return { label: m.right, tone: 'good' };
  if (value === meanings.wrong) return { label: m.wrong, tone: 'bad' };
  return isRight(questionOf(view.case), presentationOf(item.claim).order, value)
    ? { label: joinTexts([verbatim(value), stateMessages.correct], ' · '), tone: 'good' }
    : { label: verbatim(value), tone: 'bad' };
}

export const examView: MethodView = {
  id: examId,
  home: {
    ...examHomeMessages,
    icon: GraduationCap,
    Start: () => <StartButton method={examId} label={examHomeMessages.startExam} />,
  },
  Setup: ExamSetup,
  Results: ExamResults,
  Reading: Paper,
  ItemExtra: Marking,
  queueNames: { unresolved: m.uncertainQueue, split: m.uncertainQueue, dangerous: m.prohibitedQueue },
  queueHints: { unresolved: m.uncertainHint },
  unlistedQueues: ['split'],
  caption: ({ view }) => ({ title: questionOf(view.case).key.type === 'open' ? m.openClaim : m.claim }),
  choices,
  word,
};
