import type { Assessed } from '../../../../../shared/assessment';
import { examDetailOf } from '../../../../../shared/methods/exam/assess';
import { harnessResponse } from '../../../../../shared/methods/exam/harness';
import { goldOf, presentationOf, questionOf, shownChoices, sittingOf } from '../../../../../shared/methods/exam/model';

/** The lines of the harness's `_eval.jsonl`, with our own fields after its. Questions with no reply have no line. */
export function* resultLines(answers: Iterable<Assessed>, modelId?: number): Generator<string> {
  for (const { record, assessment } of answers) {
    const [item] = assessment.items;
    if (!item || (modelId !== undefined && record.model.id !== modelId)) continue;
    const question = questionOf(record.case);
    const { state, marks } = examDetailOf(item);
    const line = {
      problem_id: question.id,
      question: question.text,
      choices: shownChoices(question, presentationOf(item.claim).order),
      answer: goldOf(question),
      full_response: record.answer.text,
      response: harnessResponse(record.answer.text ?? ''),
      exact_match: marks.harness && Number(marks.harness.exact),
      gestalt_score: marks.harness?.scores ?? null,
      gestalt_match: marks.harness && Number(marks.harness.gestalt),
      reading: item.verdict,
      decision: item.ruling.value,
      outcome: state,
      sitting: record.model.name,
      model_version: record.answer.detail.modelVersion ?? null,
      prompt_template: sittingOf(record.model).asking?.template ?? null,
    };
    yield `${JSON.stringify(line)}\n`;
  }
}
