import { type RubricSource, rubricId } from '../../../../../shared/methods/rubric/model';
import type { ReviewJob } from '../../../review/method';
import { saveDraft } from '../../../review/save-draft';

/** The columns of its export, as if it had been read from a workbook. */
const source: RubricSource = {
  fileName: '',
  columns: ['question', 'category', 'rubrics'],
  questionColumn: 'question',
  rubricColumn: 'rubrics',
  categoryColumn: 'category',
};

export function emptyStudyJob({ title, output }: { title: string; output: string }, job: ReviewJob): null {
  saveDraft(output, { method: rubricId, title, source, settings: {}, notices: [], models: [], cases: [] }, job);
  return null;
}
