import { categoryNamer } from '../../../categories';
import { groupBy, meanOf } from '../../../collections';
import type { Case } from '../../../model';
import { familyCount, meanByFamily } from '../../../statistics/families';
import { FEWEST_PAIRS, type Interval } from '../../../statistics/intervals';
import type { RubricCaseDetail, RubricSource } from '../model';
import { familiesOf } from '../variants';
import { inOrder } from './analyse';
import type { ScoredCase, ScoredModel } from './scored-cases';

/** A column of numbers with more values than this is cut into quarters. */
const MOST_VALUES = 10;

export interface SubgroupScore {
  score: number | null;
  /** Over other cases. Null for a group so small that it would mislead. */
  interval: Interval | null;
  provisional: boolean;
  cases: number;
  answerIds: number[];
}

export interface Subgroups {
  /** The input's columns that hold anything to group by. */
  columns: string[];
  /** Null stands for the cases' category. */
  column: string | null;
  models: { modelId: number; displayName: string }[];
  /** The cases with no value are under "". `scores` are in the order of `models`. */
  groups: { name: string; scores: SubgroupScore[] }[];
}

function cellOf({ detail }: Case, column: string): string {
  const { cells = {} } = detail as RubricCaseDetail;
  return Object.hasOwn(cells, column) ? String(cells[column]).trim() : '';
}

/** Names each number's quarter by its lowest and highest value. Equal numbers stay together. */
function quartersOf(values: readonly string[]): Map<string, string> {
  const given = values.filter((value) => value !== '');
  if (new Set(given).size <= MOST_VALUES || !given.every((value) => Number.isFinite(Number(value)))) return new Map();
  const sorted = given.toSorted((a, b) => Number(a) - Number(b));
  const floors = [1, 2, 3].map((quarter) => Number(sorted[Math.floor((quarter * sorted.length) / 4)]));
  const quarters = groupBy(sorted, (value) => floors.filter((floor) => Number(value) >= floor).length);
  return new Map(
    [...quarters.values()].flatMap((own) => {
      const name = [...new Set([own[0], own.at(-1)])].join(' – ');
      return own.map((value) => [value, name]);
    }),
  );
}

function scoreOf(cases: readonly ScoredCase[]): SubgroupScore {
  const [scores, families] = [new Map(cases.map((each) => [each.case.id, each.score])), familiesOf(cases)];
  const mean = meanOf([...scores.values()]);
  const interval = familyCount(scores.keys(), families) >= FEWEST_PAIRS ? meanByFamily(scores, families) : null;
  return {
    score: mean === null ? null : Math.max(0, mean),
    interval: interval && { low: Math.max(0, interval.low), high: Math.max(0, interval.high) },
    provisional: cases.some(({ provisional }) => provisional),
    cases: cases.length,
    answerIds: cases.flatMap(({ answerIds }) => answerIds),
  };
}

/** Each model's score within the values of one column of the input, or else within the categories. */
export function subgroupsOf(models: readonly ScoredModel[], source: RubricSource, column: string | null): Subgroups {
  const cases = [...new Map(models.flatMap((model) => model.cases.map((each) => [each.case.id, each.case]))).values()];
  cases.sort((a, b) => a.position - b.position);
  const filled = cases.flatMap((item) =>
    Object.keys((item.detail as RubricCaseDetail).cells ?? {}).filter((name) => cellOf(item, name) !== ''),
  );
  const read = (item: Case): string => (column === null ? item.category : cellOf(item, column));
  const quarters = quartersOf(column === null ? [] : cases.map(read));
  const spelt = categoryNamer(cases.map(read));
  const nameOf = (item: Case): string => quarters.get(read(item)) ?? spelt(read(item));
  const grouped = models.map((model) => groupBy(model.cases, (each) => nameOf(each.case)));
  return {
    columns: [...new Set(filled)].filter((name) => name !== source.rubricColumn && name !== source.categoryColumn),
    column,
    models: models.map(({ model, displayName }) => ({ modelId: model.id, displayName })),
    groups: inOrder(groupBy(cases, nameOf)).map(([name]) => ({
      name,
      scores: grouped.map((own) => scoreOf(own.get(name) ?? [])),
    })),
  };
}
