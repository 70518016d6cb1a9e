import { headerRating, LONGEST_HEADER } from '../../../import/table';
import { openWorkbook } from '../../../import/workbook';
import { headerRater, RUBRIC_RATING } from './columns';

/** Whether some sheet's header names a question and a rubric. */
export async function recognisesRubric(path: string): Promise<boolean> {
  return (
    (await headerRating(
      await openWorkbook(path, { keep: (text) => (text.length > LONGEST_HEADER ? '…' : text) }),
      headerRater(),
    )) >= RUBRIC_RATING
  );
}
