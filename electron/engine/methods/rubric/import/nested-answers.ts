import { isRecord } from '../../../../../shared/validation';
import { cellText, findColumn, type Table } from '../../../import/table';
import { isAnswerName } from './names';
import { readResultCell } from './result-cell';

/** Gives each model a column, where JSON records hold `"answers": {"MODEL": "text"}`. Changes the table. */
export function spreadNestedAnswers(table: Table): void {
  const nested = table.kind === 'records' ? findColumn(table, ['answers', 'responses']) : -1;
  if (nested === -1) return;
  const byRow = table.rows.map((row) => readResultCell(cellText(row, nested) || '{}').value);
  const isTexts = (value: unknown): value is Record<string, string | null> =>
    isRecord(value) && Object.values(value).every((text) => text === null || typeof text === 'string');
  if (!byRow.every(isTexts)) return;
  const columns = new Map<string, number>();
  for (const [index, row] of table.rows.entries()) {
    row.cells[nested] = '';
    for (const [model, text] of Object.entries(byRow[index] ?? {})) {
      const column = columns.get(model) ?? table.columns.push(isAnswerName(model) ? model : `${model}_answer`) - 1;
      columns.set(model, column);
      row.cells[column] = text?.trim() ? text : '';
    }
  }
  table.columns[nested] = '';
}
