import { UserError } from '../../../shared/errors';
import { tableMessages as messages } from '../../../shared/messages/tables';
import { limits } from './limits';
import { numberCell } from './numbers';
import { type Cell, type CellFault, columnLetters, isBlank, type Merge, type Row, type Sheet } from './sheet';
import type { Doubt } from './typography/doubts';
import { withUnit } from './typography/number-format';

interface Options {
  /** Only the first so many rows are wanted. */
  most?: number;
  /** Takes each row once the next begins, so that none is kept. */
  visit?: (row: Row) => void;
}

/** Collects the cells of any format, and holds every format to the same limits. */
export class SheetBuilder {
  readonly merges: Merge[] = [];
  private readonly faults: CellFault[] = [];
  private readonly doubts: NonNullable<Sheet['doubts']> = [];
  private readonly rows = new Map<number, Row>();
  private cells = 0;
  private readonly name: string;
  private readonly fileName: string;
  private readonly options: Options;

  constructor(name: string, fileName: string, options: Options = {}) {
    this.name = name;
    this.fileName = fileName;
    this.options = options;
  }

  get isFull(): boolean {
    return this.rows.size > (this.options.most ?? Infinity);
  }

  set(line: number, column: number, cell: Cell): void {
    if (isBlank(cell)) return;
    if (typeof cell === 'string' && cell.length > limits.cellCharacters) {
      throw new UserError(messages.cellTooLong(this.fileName, columnLetters(column) + line, limits.cellCharacters));
    }
    this.reach(line, column).cells[column] = cell;
  }

  /** A stored number as its format shows it: a date, a percentage, or with a unit. */
  setNumber(line: number, column: number, value: number, format: string, date1904: boolean): void {
    const cell = numberCell(value, format, date1904);
    const mayHaveUnit = format !== 'General' && (typeof cell === 'number' || String(cell).endsWith('%'));
    const shown = mayHaveUnit ? withUnit(value, format, (doubt) => this.doubt(line, column, doubt)) : null;
    this.set(line, column, shown ?? cell);
    if (shown === null || typeof cell !== 'number') return;
    const row = this.reach(line, column);
    row.numbers ??= {};
    row.numbers[column] = value;
  }

  doubt(line: number, column: number, doubt: Doubt): void {
    this.doubts.push({ line, column, doubt });
  }

  fault(line: number, column: number, error: string | null): void {
    this.reach(line, column);
    this.faults.push({ line, column, error });
  }

  finish(): Sheet {
    this.handOver();
    const rows = [...this.rows.values()].sort((a, b) => a.line - b.line).slice(0, this.options.most);
    return { name: this.name, rows, merges: this.merges, faults: this.faults, doubts: this.doubts };
  }

  private handOver(): void {
    if (!this.options.visit) return;
    for (const row of this.rows.values()) this.options.visit(row);
    this.rows.clear();
    this.cells = 0;
  }

  private reach(line: number, column: number): Row {
    if (column >= limits.columns) throw new UserError(messages.tooManyColumns(this.fileName, limits.columns));
    let row = this.rows.get(line);
    if (!row) {
      this.handOver();
      row = { line, cells: [] };
      this.rows.set(line, row);
      if (this.rows.size > limits.rows) throw new UserError(messages.tooManyRows(this.fileName, limits.rows));
    }
    for (; row.cells.length <= column; this.cells++) row.cells.push('');
    if (this.cells > limits.cells) throw new UserError(messages.tooManyCells(this.fileName, limits.cells));
    return row;
  }
}
