import { entry, groupBy } from '../../../../../shared/collections';
import { layoutMessages as messages } from '../../../../../shared/methods/rubric/messages/import-layouts';
import { personKey } from '../../../../../shared/person-key';
import { cellText, type Table, type TableRow } from '../../../import/table';
import type { RowGroup } from './claim-rows';
import { wordingOf } from './claims';
import type { Layout } from './columns';
import { CaseProblem, type Findings } from './findings';
import { tidy } from './keys';
import type { WrittenClaim } from './rubric-cell';

/** A table in which a column says whose answer each row is about. */
export class ModelRows {
  /** As each was first spelt. */
  readonly names: string[] = [];
  private readonly places = new Map<TableRow, number>();
  private readonly questions = new Map<TableRow, string>();
  private readonly table: Table;
  private readonly layout: Layout;

  constructor(table: Table, layout: Layout, rows: TableRow[]) {
    this.table = table;
    this.layout = layout;
    const known = new Map<string, number>();
    let [question, model] = ['', ''];
    for (const row of rows) {
      const asked = cellText(row, layout.question).replace(/\s+/g, ' ') || question;
      // An empty cell goes on from the row above, but never into another question.
      model = tidy(cellText(row, layout.model)) || (asked === question ? model : '');
      question = asked;
      this.questions.set(row, question);
      if (model !== '')
        this.places.set(
          row,
          entry(known, personKey(model), () => this.names.push(model) - 1),
        );
    }
  }

  /** The cases of a table with a whole rubric on each row. A model's second answer to a question starts a second case. */
  cases(): RowGroup[] {
    const answers = new Map<string, number>();
    const groups = groupBy(this.questions.keys(), (row) => {
      const question = this.questions.get(row);
      const key = `${this.places.get(row)} ${question}`;
      answers.set(key, (answers.get(key) ?? 0) + 1);
      return `${answers.get(key)} ${question}`;
    });
    return [...groups.values()] as RowGroup[];
  }

  /** One case's rows, for each of `names`. */
  split(group: RowGroup): TableRow[][] {
    const { model: column } = this.layout;
    const row = group.find((each) => !this.places.has(each));
    if (row) throw new CaseProblem({ row, column }, messages.noModel(this.table.columns[column] ?? ''));
    const rows = groupBy(group, (each) => this.places.get(each));
    return this.names.map((_, place) => rows.get(place) ?? []);
  }
}

/** Those of `columns` that differ between the rows of one claim, or of one whole rubric. */
export function rowColumns(layout: Layout, groups: RowGroup[], columns: number[]): number[] {
  const claimOf = (row: TableRow): string => (layout.claims === 'claims' ? cellText(row, layout.rubric) : '');
  const repeats = groups.flatMap((group) => [...groupBy(group, claimOf).values()]).filter((rows) => rows.length > 1);
  return columns.filter((column) =>
    repeats.some((rows) => new Set(rows.map((row) => cellText(row, column)).filter((cell) => cell !== '')).size > 1),
  );
}

const weightOf = ({ fields }: WrittenClaim): string => String(fields.level ?? fields.points ?? '').trim();

/** One claim for all the rows that give it, so that it counts once however many models or reviewers it is listed for. */
export function joinRepeats(
  written: WrittenClaim[],
  answerRows: TableRow[][],
  layout: Layout,
  findings: Findings,
): WrittenClaim[] {
  const models = new Map(answerRows.flatMap((rows, place) => rows.map((row) => [row, place] as const)));
  const answered = answerRows.filter((rows) => rows.length > 0).length;
  // A whole rubric that lists one claim twice counts it twice, as in any other file.
  const earlier = new Map<string, number>();
  const twins = groupBy(written, ({ fields, spot }) => {
    const wording = wordingOf(fields).replace(/\s+/g, ' ');
    const key = `${spot.row.position} ${wording}`;
    earlier.set(key, (earlier.get(key) ?? 0) + 1);
    return `${earlier.get(key)} ${wording}`;
  });
  return [...twins.values()].flatMap((same) => {
    const first = same.find((claim) => weightOf(claim) !== '') ?? same[0];
    if (!first) return [];
    const seen = new Set<string>();
    for (const claim of same) {
      const { row } = claim.spot;
      const owner = `${models.get(row)} ${personKey(cellText(row, layout.reviewer))}`;
      if (seen.has(owner)) findings.warn(claim.spot, messages.repeatedRow);
      seen.add(owner);
      if (weightOf(claim) !== '' && weightOf(claim).toLowerCase() !== weightOf(first).toLowerCase())
        findings.warn(claim.spot, messages.twoLevels(weightOf(first)));
    }
    const rows = same.map(({ spot }) => spot.row);
    if (new Set(rows.map((row) => models.get(row))).size < answered) findings.warn(first.spot, messages.claimOfSome);
    return [{ ...first, rows }];
  });
}
