import type { Assessed } from '../../../../../shared/assessment';
import { categoryKey } from '../../../../../shared/categories';
import {
  claimKinds,
  isNegative,
  type RubricAssessment,
  type RubricCaseDetail,
  type RubricSettings,
  type RubricSource,
} from '../../../../../shared/methods/rubric/model';
import type { Case, Claim } from '../../../../../shared/model';
import { cellSafeJson, fitsCell } from '../../../export/cell-text';
import { type Cell, type Column, type Row, RowGroups, type Table } from '../../../export/table';
import { CASE_KEY_COLUMN, CASE_NUMBER_COLUMN, sheetNames } from './format';
import { irrelevantCell, judgedCell, rubricEntry, scoreObject, summaryCell } from './gaps-cells';
import type { RubricCase, RubricReview } from './review';

type Answer = Assessed<RubricAssessment>;

const ROW_HEIGHT = 48;
const JUDGED_SUFFIXES = ['_judged_json', '_positive_items', '_negative_items', '_judge_summary'];

/** The rubric as it now stands, laid out as GAPS's own are while that fits. */
function rubricCell(claims: readonly Claim[]): string {
  const live = claims.filter((claim) => claim.kind === claimKinds.rubric && !claim.retired);
  const numbered = live.some((claim) => claim.detail.id !== undefined);
  const entries = live.map((claim) => ({ ...rubricEntry(claim), ...(!numbered && { id: undefined }) }));
  const indented = cellSafeJson(JSON.stringify(entries, null, 2));
  return fitsCell(indented) ? indented : cellSafeJson(JSON.stringify(entries));
}

function inputCells(
  item: Case,
  claims: readonly Claim[],
  answers: readonly Answer[],
  source: RubricSource,
): Map<string, Cell> {
  const cells = new Map<string, Cell>(Object.entries((item.detail as RubricCaseDetail).cells ?? {}));
  // A cell that the import only trimmed, or spelt as another case does, goes back as it was written, since scripts may join on it.
  const written = (column: string): string => String(cells.get(column) ?? '').trim();
  if (written(source.questionColumn) !== item.question) cells.set(source.questionColumn, item.question);
  cells.set(source.rubricColumn, rubricCell(claims));
  const { categoryColumn } = source;
  if (categoryColumn !== null && categoryKey(written(categoryColumn)) !== categoryKey(item.category))
    cells.set(categoryColumn, item.category);
  for (const { record } of answers) cells.set(record.model.name, record.answer.text);
  return cells;
}

function judgedCells(answer: Answer | undefined, settings: RubricSettings): Cell[] {
  if (!answer?.assessment.gaps) return JUDGED_SUFFIXES.map(() => null);
  const items = answer.assessment.items.filter((item) => item.claim.kind === claimKinds.rubric);
  const positive = items.filter((item) => !isNegative(item.claim, settings));
  const negative = items.filter((item) => isNegative(item.claim, settings));
  return [judgedCell(items), judgedCell(positive), judgedCell(negative), summaryCell(items)];
}

/** GAPS's output sheet: every input column, then its result columns in its order. */
export function resultsSheet(review: RubricReview, withIrrelevant: boolean): Table {
  const { source, settings, models } = review;
  const category = source.categoryColumn === null ? [] : [source.categoryColumn];
  const inputs = [...new Set([...source.columns, source.questionColumn, ...category, source.rubricColumn, ...models])];
  const prose = new Set([source.questionColumn, ...models]);
  const wide = (header: string): Column => ({ header, width: 44, wrap: prose.has(header) });
  const screened = withIrrelevant ? models : [];
  const columns: Column[] = [
    ...inputs.map((header) =>
      prose.has(header) || header === source.rubricColumn ? wide(header) : { header, width: 12 },
    ),
    ...models.flatMap((model) => JUDGED_SUFFIXES.map((suffix) => wide(model + suffix))),
    ...screened.map((model) => wide(`${model}_irrelevant_content`)),
    ...models.map((model) => wide(`${model}_judged_json_scores`)),
    { header: CASE_KEY_COLUMN, hidden: true },
    { header: CASE_NUMBER_COLUMN, hidden: true },
  ];

  function* rowsOf({ case: item, claims, answers }: RubricCase): Generator<Row> {
    const cells = inputCells(item, claims, answers, source);
    const byModel = new Map(answers.map((answer) => [answer.record.model.name, answer]));
    const scores = models.map((model) => byModel.get(model)).map((answer) => answer && scoreObject(answer.assessment));
    yield [
      ...inputs.map((header) => cells.get(header)),
      ...models.flatMap((model) => judgedCells(byModel.get(model), settings)),
      ...screened.map((model) => irrelevantCell(byModel.get(model)?.assessment.items ?? [], settings.votingStrategy)),
      ...scores.map((score) => score && JSON.stringify(score)),
      item.key,
      item.position,
    ];
  }

  return { name: sheetNames.results, columns, rows: new RowGroups(review.cases, rowsOf), rowHeight: ROW_HEIGHT };
}
