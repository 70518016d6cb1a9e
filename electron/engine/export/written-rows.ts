import type ExcelJS from 'exceljs';

/** Some rows of a sheet, as XML. */
export interface Written {
  bytes: Buffer;
  count: number;
}

/** Rows that an earlier workbook held, for a later one to take as they are. */
export class WrittenRows {
  /** The styles that those rows name, by id. */
  readonly styles = new Map<number, Partial<ExcelJS.Style>>();
  private bySource = new WeakMap<object, Map<string, Written>>();

  /** What has been written from this object, by its place in the workbook. */
  from(source: object): Map<string, Written> {
    const places = this.bySource.get(source) ?? new Map<string, Written>();
    this.bySource.set(source, places);
    return places;
  }

  clear(): void {
    this.styles.clear();
    this.bySource = new WeakMap();
  }
}
