import { importMessages as messages } from '../../../../../shared/methods/rubric/messages/import';
import type { Notice } from '../../../../../shared/model';
import { noticeOf } from '../../../../../shared/model';
import { joinTexts, type Text } from '../../../../../shared/text';
import { placeOf, type Table, type TableRow } from '../../../import/table';

/** A cell, and the claim in it that is meant. */
export interface CellPlace {
  row: TableRow;
  column: number;
  claim?: { number: number; id: unknown };
}

/** Leaves one case out, and no other. */
export class CaseProblem extends Error {
  readonly spot: CellPlace;
  readonly text: Text;

  constructor(spot: CellPlace, text: Text) {
    super(text.en);
    this.spot = spot;
    this.text = text;
  }
}

/** What one reading of a table has to tell the user. */
export class Findings {
  readonly notices: Notice[] = [];
  private readonly topics = new Set<string>();
  private readonly table: Table;

  constructor(table: Table) {
    this.table = table;
  }

  warn(spot: CellPlace, text: Text, subject?: string): void {
    this.add('warning', spot, text, subject);
  }

  /** For what would otherwise be said of every row. */
  warnOnce(topic: string, spot: CellPlace, text: Text): void {
    if (!this.topics.has(topic)) this.warn(spot, text);
    this.topics.add(topic);
  }

  /** For a text that names its own place. With a topic, it is said once. */
  note(severity: Notice['severity'], text: Text, topic?: string): void {
    if (topic === undefined || !this.topics.has(topic)) this.notices.push(noticeOf(severity, text));
    if (topic !== undefined) this.topics.add(topic);
  }

  /** For a text that says itself what is left out. */
  leaveOut(spot: CellPlace, text: Text): void {
    this.add('skipped', spot, text);
  }

  skip({ spot, text }: CaseProblem): void {
    this.add('skipped', spot, joinTexts([text, messages.caseSkipped]));
  }

  private add(severity: Notice['severity'], { row, column, claim }: CellPlace, text: Text, subject?: string): void {
    const place = placeOf(this.table, row, column);
    const id = typeof claim?.id === 'string' || typeof claim?.id === 'number' ? String(claim.id) : null;
    const cell =
      this.table.kind === 'records' ? messages.line(row.line, this.table.columns[column] ?? '') : messages.cell(place);
    const where = messages.where(cell, row.position, claim ? messages.claim(claim.number, id) : null);
    this.notices.push({
      ...noticeOf(severity, text, place),
      ...(subject && { subject }),
      text: joinTexts([where, text], ''),
    });
  }
}
