import { UserError } from '../../../shared/errors';
import { tableMessages as messages } from '../../../shared/messages/tables';
import { limits } from './limits';
import { type Cell, type CellFault, columnLetters, isBlank, type Merge, type Row, type Sheet } from './sheet';

/** Collects the cells of any format, and holds every format to the same limits. */
export class SheetBuilder {
  readonly merges: Merge[] = [];
  private readonly faults: CellFault[] = [];
  private readonly rows = new Map<number, Row>();
  private cells = 0;
  private readonly name: string;
  private readonly fileName: string;

  constructor(name: string, fileName: string) {
    this.name = name;
    this.fileName = fileName;
  }

  get rowCount(): number {
    return this.rows.size;
  }

  set(line: number, column: number, cell: Cell): void {
    if (isBlank(cell)) return;
    if (typeof cell === 'string' && cell.length > limits.cellCharacters) {
      throw new UserError(messages.cellTooLong(this.fileName, columnLetters(column) + line, limits.cellCharacters));
    }
    this.reach(line, column).cells[column] = cell;
  }

  fault(line: number, column: number, error: string | null): void {
    this.reach(line, column);
    this.faults.push({ line, column, error });
  }

  finish(): Sheet {
    const rows = [...this.rows.values()].sort((a, b) => a.line - b.line);
    return { name: this.name, rows, merges: this.merges, faults: this.faults };
  }

  private reach(line: number, column: number): Row {
    if (column >= limits.columns) throw new UserError(messages.tooManyColumns(this.fileName, limits.columns));
    const row = this.rows.get(line) ?? { line, cells: [] };
    this.rows.set(line, row);
    if (this.rows.size > limits.rows) throw new UserError(messages.tooManyRows(this.fileName, limits.rows));
    for (; row.cells.length <= column; this.cells++) row.cells.push('');
    if (this.cells > limits.cells) throw new UserError(messages.tooManyCells(this.fileName, limits.cells));
    return row;
  }
}
