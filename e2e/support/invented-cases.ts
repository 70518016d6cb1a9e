import ExcelJS from 'exceljs';

export type InputRow = Record<string, string | number | object>;

/** Writes rows as a workbook, with objects as JSON. */
export async function writeRows(path: string, rows: InputRow[]): Promise<string> {
  const book = new ExcelJS.Workbook();
  const columns = [...new Set(rows.flatMap(Object.keys))];
  const cell = (value: InputRow[string] | undefined): unknown =>
    typeof value === 'object' ? JSON.stringify(value) : value;
  book.addWorksheet('Cases').addRows([columns, ...rows.map((row) => columns.map((column) => cell(row[column])))]);
  await book.xlsx.writeFile(path);
  return path;
}

/** The first sheet of a workbook that we wrote, by header. */
export async function readRows(path: string): Promise<Record<string, string>[]> {
  const [sheet] = (await new ExcelJS.Workbook().xlsx.readFile(path)).worksheets;
  const [, header = [], ...rows] = (sheet?.getSheetValues() ?? []) as string[][];
  return rows.map((row) => Object.fromEntries(header.flatMap((name, at) => [[name, row[at] ?? '']])));
}

/**
 * Cases with the levels given as their claims. An answer meets a claim when it holds the claim's words, and answer
 * column n holds those of every n-th claim.
 */
export function inventedCases(count: number, levels = ['A1', 'A2', 'A3', 'S2'], models = ['one', 'two']): InputRow[] {
  return Array.from({ length: count }, (_, row) => {
    const rubrics = levels.map((level, at) => ({ id: at + 1, claim: `Point ${at + 1} of case ${row + 1}.`, level }));
    const answers = models.map((model, column) => [
      `${model}_answer`,
      [
        `Opening of ${model}.`,
        ...rubrics.filter((_claim, at) => at % (column + 1) === 0).map(({ claim }) => claim),
      ].join('\n'),
    ]);
    return { question: `Question ${row + 1}?`, category: `G${(row % 2) + 1}`, rubrics, ...Object.fromEntries(answers) };
  });
}

export const holdsClaim = (claim: string, answer: string): boolean => answer.includes(claim);
