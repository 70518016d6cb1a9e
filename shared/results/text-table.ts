const WIDE =
  /[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Hangul}\p{Emoji_Presentation}\u3000-\u303f\u30fc\uff01-\uff60]/u;

/** One line with no control characters, so that a name from a file cannot move a terminal's cursor. */
export function oneLine(words: string): string {
  return words.replace(/[\s\p{Cc}]+/gu, ' ').trim();
}

function widthOf(words: string): number {
  return [...words].reduce((width, character) => width + (WIDE.test(character) ? 2 : 1), 0);
}

/** Rows as aligned lines under a ruled header. The first `labels` columns are on the left, the rest on the right. */
export function textTable(table: readonly (readonly string[])[], labels = 1): string {
  const rows = table.map((row) => row.map(oneLine));
  const widths = (rows[0] ?? []).map((_, column) =>
    rows.reduce((most, row) => Math.max(most, widthOf(row[column] ?? '')), 0),
  );
  rows.splice(
    1,
    0,
    widths.map((width) => '-'.repeat(width)),
  );
  const pad = (cell: string, column: number): string => {
    const spaces = ' '.repeat((widths[column] ?? 0) - widthOf(cell));
    return column < labels ? cell + spaces : spaces + cell;
  };
  return rows.map((row) => row.map(pad).join('  ').trimEnd()).join('\n');
}
