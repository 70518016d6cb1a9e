/** Null and undefined leave the cell empty. A string is always text, never a formula. */
export type Cell = string | number | boolean | Date | null | undefined;

export type Tone = 'good' | 'bad' | 'warning' | 'changed' | 'muted' | 'heading';

export interface Column {
  header: string;
  /** In characters. Without one, the column is as wide as its header, and centred. */
  width?: number;
  wrap?: boolean;
  /** An Excel number format, such as "0.0000" or "0.0%". Dates need none. */
  format?: string;
  /** A drop-down. Other words may still be typed. */
  choices?: readonly string[];
  hidden?: boolean;
}

export interface StyledRow {
  cells: readonly Cell[];
  /** Colours the whole row. */
  tone?: Tone;
  /** Colours single cells, by their column's header. */
  tones?: Readonly<Record<string, Tone | undefined>>;
  /** The depth at which the row folds under the one above it, from 0. */
  outline?: number;
}

export type Row = readonly Cell[] | StyledRow;

/** Rows in groups. A group follows from its source and the table's columns alone, so it can be written once and kept. */
export class RowGroups<Source extends object = object> implements Iterable<Row> {
  constructor(
    readonly sources: () => Iterable<Source>,
    readonly rowsOf: (source: Source) => Iterable<Row>,
  ) {}

  *[Symbol.iterator](): Generator<Row> {
    for (const source of this.sources()) yield* this.rowsOf(source);
  }
}

/** One sheet, or one CSV file. Its rows are read once, as they are written, so a generator keeps memory flat. */
export interface Table {
  name: string;
  columns: readonly Column[];
  rows: Iterable<Row>;
  /** How many columns stay in view beside the header. */
  freeze?: number;
  /** Filter buttons are on unless this is false. */
  filter?: boolean;
  /** Set it when rows have an `outline`, so that each folds under its parent above. */
  outlined?: boolean;
  /** A fixed height in points, for rows whose cells are too long to show whole. */
  rowHeight?: number;
}

export function styled(row: Row): StyledRow {
  return 'cells' in row ? row : { cells: row };
}

/** A stored time as a cell. Imported votes may have none. */
export function timeCell(at: string): Date | null {
  const time = new Date(at);
  return Number.isNaN(time.getTime()) ? null : time;
}
