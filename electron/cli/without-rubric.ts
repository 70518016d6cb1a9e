import type { ReviewInfo } from '../../shared/api/review';
import { UserError } from '../../shared/errors';
import { verbatim } from '../../shared/text';
import type { Engine } from '../engine';
import { warnOfNotices } from './terminal';

/** How many cases wait for a rubric. Where all do there is nothing to run, and it throws before any model is asked. */
export async function casesWithoutRubric(engine: Engine, info: ReviewInfo, input: string): Promise<number> {
  const { cases, withoutRubric = 0 } = await engine.call('review.facts', { review: info.review });
  if (withoutRubric === 0 || withoutRubric < cases) return withoutRubric;
  warnOfNotices(info.notices.filter(({ code }) => code !== 'cases.withoutRubric'));
  const words = `No case in ${input} has a rubric, so no model was asked. Draft the rubrics from a guideline with "second-opinion draft", or write them in the app.`;
  throw new UserError(verbatim(words), 'input', 'import.noRubricColumn');
}
