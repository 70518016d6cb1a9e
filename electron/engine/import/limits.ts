const MEGABYTE = 1024 * 1024;

/** Far above real use: a hundred times the GAPS workbook is 9,200 rows in 50 MB. See docs/input-files.md. */
export const limits = {
  fileBytes: 400 * MEGABYTE,
  unpackedBytes: 4096 * MEGABYTE,
  /** A zip bomb unpacks to about 1,000 times its size. */
  unpackedRatio: 250,
  /** Below this size the ratio does not matter. */
  harmlessBytes: 64 * MEGABYTE,
  /** For .ods and .xlsb, which are unpacked whole. */
  heldBytes: 400 * MEGABYTE,
  sheets: 1_000,
  rows: 1_048_576,
  columns: 2_000,
  cells: 30_000_000,
  cellCharacters: 2_000_000,
  nesting: 64,
} as const;

export function inMegabytes(bytes: number): number {
  return Math.ceil(bytes / MEGABYTE);
}

export function nestsTooDeeply(value: unknown, room: number = limits.nesting): boolean {
  if (typeof value !== 'object' || value === null) return false;
  return room === 0 || Object.values(value).some((child) => nestsTooDeeply(child, room - 1));
}
