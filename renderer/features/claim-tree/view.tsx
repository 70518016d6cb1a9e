import { verbatim } from '../../../shared/text';
import type { MethodView } from '../../methods/method-view';

export const claimTreeView: MethodView = {
  Setup: () => null,
  Results: () => null,
  Reading: ({ view }) => view.answer.text,
  choices: () => [],
  word: (value) => ({ label: verbatim(value), tone: 'neutral' }),
};
