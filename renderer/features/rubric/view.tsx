import { verbatim } from '../../../shared/text';
import type { MethodView } from '../../methods/method-view';
import { ImportScreen } from '../import/import-screen';
import { ResultsScreen } from '../results/results-screen';

export const rubricView: MethodView = {
  Setup: ImportScreen,
  Results: ResultsScreen,
  Reading: ({ view }) => view.answer.text,
  choices: () => [],
  word: (value) => ({ label: verbatim(value), tone: 'neutral' }),
};
