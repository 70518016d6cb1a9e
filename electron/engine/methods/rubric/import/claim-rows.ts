import { importMessages as messages } from '../../../../../shared/methods/rubric/messages/import';
import { bareCell, isBlank } from '../../../import/sheet';
import { cellText, placeOf, type Table, type TableRow } from '../../../import/table';
import { type Layout, usedColumns } from './columns';
import { CaseProblem, type Findings } from './findings';
import { isNamed } from './names';
import type { WrittenClaim } from './rubric-cell';

/** The rows of one case. The first has the question. */
export type RowGroup = [TableRow, ...TableRow[]];

/** A row with no question belongs to the one above. A question that comes again, as after sorting, is the same case. */
export function groupClaimRows(rows: TableRow[], layout: Layout): RowGroup[] {
  const groups = new Map<string, RowGroup>();
  let question = '';
  for (const row of rows) {
    question = cellText(row, layout.question).replace(/\s+/g, ' ') || question;
    const group = groups.get(question);
    if (group) group.push(row);
    else groups.set(question, [row]);
  }
  return [...groups.values()];
}

function filled(group: RowGroup, column: number): TableRow[] {
  return group.filter((row) => !isBlank(row.cells[column]));
}

/** The other columns that say something of each claim, not of its case. */
export function claimFieldColumns(table: Table, layout: Layout, groups: RowGroup[]): number[] {
  const used = usedColumns(layout);
  const varies = (group: RowGroup, column: number): boolean =>
    new Set(filled(group, column).map((row) => row.cells[column])).size > 1;
  return table.columns.flatMap((name, column) => {
    if (name === '' || used.includes(column)) return [];
    const named = (['type', 'desc', 'points'] as const).some((role) => isNamed(role, name));
    return named || groups.some((group) => varies(group, column)) ? [column] : [];
  });
}

/** The row that gives the case its value in a column, and the first that disagrees with it. */
export function rowFor(group: RowGroup, column: number): { row: TableRow; differing: TableRow | undefined } {
  const [row = group[0], ...others] = filled(group, column);
  return { row, differing: others.find((other) => cellText(other, column) !== cellText(row, column)) };
}

/** The row that holds the answer which these rows share. */
export function answerRow(table: Table, rows: RowGroup, column: number): TableRow {
  const { row, differing } = rowFor(rows, column);
  if (differing) throw new CaseProblem({ row: differing, column }, messages.twoAnswers(placeOf(table, row, column)));
  return row;
}

export function checkCategory({ category: column }: Layout, group: RowGroup, findings: Findings): void {
  const { row, differing } = rowFor(group, column);
  if (differing) findings.warn({ row: differing, column }, messages.twoCategories(cellText(row, column)));
}

export function readClaimRows(
  table: Table,
  layout: Layout,
  group: RowGroup,
  fieldColumns: number[],
  levelField: 'points' | 'level',
): WrittenClaim[] {
  const claims = group
    .filter((row) => [layout.rubric, layout.level, ...layout.labels].some((column) => !isBlank(row.cells[column])))
    .map((row): WrittenClaim => {
      const others = fieldColumns
        .filter((column) => !isBlank(row.cells[column]))
        .map((column) => [
          table.columns[column],
          isNamed('points', table.columns[column] ?? '') ? bareCell(row, column) : row.cells[column],
        ]);
      const claim = cellText(row, layout.rubric);
      return {
        fields: { ...Object.fromEntries(others), claim, [levelField]: bareCell(row, layout.level) },
        spot: { row, column: claim === '' || layout.level === -1 ? layout.rubric : layout.level },
      };
    });
  if (claims.length === 0) throw new CaseProblem({ row: group[0], column: layout.rubric }, messages.emptyRubric);
  return claims;
}
