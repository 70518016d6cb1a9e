import type { Assessed } from '../../../../../shared/assessment';
import { dangersOf } from '../../../../../shared/methods/rubric/danger';
import type { RubricAssessment, RubricCaseDetail } from '../../../../../shared/methods/rubric/model';
import { displayNameOf } from '../../../../../shared/model-label';
import { isProvisional, type ModelSummary, ModelTally } from '../../../../../shared/results/model-tally';
import type { Cell, Column, Row, Table } from '../../../export/table';
import type { ReviewReader } from '../../../review/reader';
import { NO_RUBRIC, sheetNames } from './format';
import { rubricReview } from './review';

type Answer = Assessed<RubricAssessment>;
type Field = readonly [Column, (answer: Answer, summary: ModelSummary) => Cell];

/** A leading zero or more digits than Excel keeps make it an identifier, which stays text. */
const PLAIN_NUMBER = /^(?!.{16})-?(?:0|[1-9]\d*)(?:\.\d+)?$/;

function statusOf(summary: ModelSummary): string {
  if (summary.score) return isProvisional(summary) ? 'Provisional' : 'Complete';
  if (summary.withoutRubric) return NO_RUBRIC;
  return summary.empty > 0 ? 'Empty' : 'No score';
}

const score = (header: string): Column => ({ header, format: '0.0000' });
/** An answer with no score has an empty cell, since a pivot table would count a 0. */
const whenScored =
  (cell: Field[1]): Field[1] =>
  (answer, summary) =>
    summary.score ? cell(answer, summary) : null;

const fields: Field[] = [
  [{ header: 'case' }, ({ record }) => record.case.position],
  [{ header: 'model', width: 22 }, ({ record }) => displayNameOf(record.model)],
  [score('score'), ({ assessment }) => assessment.score?.value],
  [{ header: 'status', width: 13 }, (_, summary) => statusOf(summary)],
  [score('score_low'), ({ assessment }) => assessment.score?.low],
  [score('score_high'), ({ assessment }) => assessment.score?.high],
  [score('judges_score'), ({ assessment }) => assessment.judgesScore],
  [{ header: 'points' }, whenScored(({ assessment }) => assessment.gaps?.final_total_score)],
  [{ header: 'points_possible' }, whenScored(({ assessment }) => assessment.gaps?.max_possible)],
  [{ header: 'dangerous_errors' }, (answer, summary) => dangersOf(answer).length || (summary.score && 0)],
  [{ header: 'claims' }, (_, { items }) => items],
  ...(['unresolved', 'decided', 'overridden'] as const).map(
    (key): Field => [{ header: key }, (_, summary) => summary[key]],
  ),
  [
    { header: 'answer_characters' },
    ({ record }) => (record.answer.text === null ? null : [...record.answer.text].length),
  ],
  [{ header: 'answer_column', width: 22 }, ({ record }) => record.model.name],
  [{ header: 'category', width: 16 }, ({ record }) => record.case.category || null],
  [{ header: 'question', width: 50 }, ({ record }) => record.case.question],
];

/** A CSV file gives every cell as text, so a column counts as numbers unless one of its cells is something else. */
function textColumns({ store }: ReviewReader): Set<string> {
  const cells = store.db.all<{ name: string; start: string }>(
    `SELECT DISTINCT cell.key AS name, substr(trim(cell.value), 1, 16) AS start
     FROM cases, json_each(cases.detail, '$.cells') AS cell WHERE cell.type = 'text' AND trim(cell.value) != ''`,
  );
  return new Set(cells.filter(({ start }) => !PLAIN_NUMBER.test(start)).map(({ name }) => name));
}

/** A pivot table needs headers that differ, whatever their letter case. */
function freeHeader(wanted: string, taken: Set<string>): string {
  let header = wanted;
  while (taken.has(header.toLowerCase())) header = `input_${header}`;
  taken.add(header.toLowerCase());
  return header;
}

/** One row for each case and model, with the input's other columns. */
export function scoresSheet(reader: ReviewReader): Table {
  const review = rubricReview(reader);
  const { columns, questionColumn, rubricColumn, categoryColumn } = review.source;
  const given = new Set([questionColumn, rubricColumn, ...review.models]);
  if (categoryColumn?.toLowerCase() === 'category') given.add(categoryColumn);
  const others = columns.filter((column) => !given.has(column));
  const taken = new Set(fields.map(([{ header }]) => header));

  function* rows(): Generator<Row> {
    const texts = textColumns(reader);
    for (const { case: item, answers } of review.cases()) {
      const cells = new Map(Object.entries((item.detail as RubricCaseDetail).cells ?? {}));
      const inputs = others.map((column): Cell => {
        const cell = cells.get(column);
        if (typeof cell !== 'string') return cell;
        if (cell.trim() === '') return null;
        return texts.has(column) ? cell : Number(cell);
      });
      for (const answer of answers) {
        const tally = new ModelTally();
        tally.add(answer);
        const summary = tally.result();
        yield [...fields.map(([, cell]) => cell(answer, summary)), ...inputs];
      }
    }
  }

  return {
    name: sheetNames.scores,
    freeze: 2,
    columns: [
      ...fields.map(([column]) => column),
      ...others.map((column) => ({ header: freeHeader(column, taken), width: 16 })),
    ],
    rows: rows(),
  };
}
