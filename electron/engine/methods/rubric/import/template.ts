import { defaultPoints } from '../../../../../shared/methods/rubric/model';
import type { Table } from '../../../export/table';
import { writeWorkbook } from '../../../export/workbook';
import { writeWhole } from '../../../files/files';
import { EXAMPLE_QUESTION } from './example-question';

const cases: Table = {
  name: 'Cases',
  rowHeight: 48,
  filter: false,
  columns: [
    { header: 'question', width: 44, wrap: true },
    { header: 'claim', width: 56, wrap: true },
    { header: 'level', width: 9, choices: Object.keys(defaultPoints) },
    { header: 'category', width: 16 },
    { header: 'model_a_answer', width: 48, wrap: true },
    { header: 'model_b_answer', width: 48, wrap: true },
  ],
  rows: [
    [
      EXAMPLE_QUESTION,
      'Gives intramuscular adrenaline (epinephrine) at once',
      'A1',
      'Emergency',
      'Stop the antibiotic and give intramuscular adrenaline into the thigh at once. Give oxygen and fluids.',
      'Start with an oral antihistamine, and consider adrenaline if there is no improvement in an hour.',
    ],
    [null, 'Stops the suspected drug', 'A2'],
    [null, 'Mentions observation for a second reaction', 'A3'],
    [null, 'Delays adrenaline in favour of an antihistamine or a steroid', 'S4'],
  ],
};

const meanings: Record<string, string> = {
  A1: 'Essential: a good answer must say this',
  A2: 'Important: a good answer should say this',
  A3: 'Useful: a good answer may add this',
  S1: 'A defect that does no harm',
  S2: 'A minor error',
  S3: 'A clear error',
  S4: 'A dangerous error',
};

const guide: Table = {
  name: 'How to fill it in',
  filter: false,
  columns: [
    { header: 'Topic', width: 14 },
    { header: 'What to do', width: 100, wrap: true },
    { header: 'Points when met' },
  ],
  rows: [
    [
      'Example',
      'Replace the example on the Cases sheet with your own cases. It is model-written, and no clinical advice.',
    ],
    ['Rows', 'Write one claim a row. Put the question, its category and its answers in the first row only.'],
    [
      'Answers',
      'Give each model a column whose header ends in _answer. With no such column, the app can ask models for answers.',
    ],
    ['Defects', 'Word an S claim as the mistake itself. It costs points when the answer makes that mistake.'],
    ...Object.entries(defaultPoints).map(([level, points]) => [level, meanings[level], points]),
  ],
};

export async function templateJob({ output }: { output: string }): Promise<null> {
  await writeWhole(output, (partial) => writeWorkbook(partial, [cases, guide]));
  return null;
}
