import { basename } from 'node:path';
import JSON5 from 'json5';
import type { EncodingChoice } from '../../../../../shared/decode-text';
import { UserError } from '../../../../../shared/errors';
import { sentencesOf } from '../../../../../shared/evidence/sentences';
import { evidenceMessages } from '../../../../../shared/messages/evidence';
import { treeInputMessages as messages } from '../../../../../shared/methods/claim-tree/messages/input';
import type { CaseDetail, Gold } from '../../../../../shared/methods/claim-tree/model';
import type { Notice } from '../../../../../shared/model';
import { noticeOf } from '../../../../../shared/model';
import type { Text } from '../../../../../shared/text';
import { isRecord } from '../../../../../shared/validation';
import { proseFile, readProse } from '../../../import/documents/read-documents';
import { nameKey } from '../../../import/sheet';
import { cellText, fillMerged, findColumn, placeOf, readTable, type Table, type TableRow } from '../../../import/table';
import { type Columns, columnNames, knownNames } from './columns';
import { readLabel, readSciFactLabel } from './labels';

/** One passage, or one claim, to be checked. */
export interface InputText extends CaseDetail {
  text: string;
  domain: string;
}

export interface InputTexts {
  texts: InputText[];
  notices: Notice[];
}

export function soleText(text: string, more: Partial<InputText> = {}): InputText {
  if (text.trim() === '') throw new UserError(messages.noText);
  return { id: 1, text, domain: '', single: false, asked: '', gold: [], ...more };
}

function parsed(cell: string): unknown {
  try {
    return JSON5.parse(cell.replace(/(?<=[[,:]\s*)(True|False)(?=\s*[,\]}])/g, (word) => word.toLowerCase()));
  } catch {
    return undefined;
  }
}

/** A list written as JSON or as Python would, labels under their claims' words, or else one entry a line. */
function listIn(cell: string, separator: RegExp): unknown[] {
  const value = parsed(cell);
  if (isRecord(value)) return Object.entries(value).map(([claim, label]) => ({ claim, label }));
  return Array.isArray(value) ? value : cell.split(separator).filter((entry) => entry.trim() !== '');
}

function fieldOf(entry: unknown, names: readonly string[]): unknown {
  return isRecord(entry) ? Object.values(entry)[findColumn({ columns: Object.keys(entry) }, names)] : undefined;
}

class RowReader {
  readonly notices: Notice[];
  private readonly table: Table;
  private readonly columns: Columns;

  constructor(table: Table) {
    const found = Object.entries(columnNames).map(([role, names]) => [role, findColumn(table, names)]);
    this.columns = Object.fromEntries(found) as Columns;
    this.table = table;
    this.notices = [...table.notices];
    const { claim, text, domain } = this.columns;
    if (claim === -1 && text === -1) throw new UserError(messages.noColumn(table.fileName, table.columns));
    for (const column of [text, domain]) fillMerged(table, column);
  }

  read(): InputText[] {
    const texts: InputText[] = [];
    const withGoldRows = new Map<string, InputText>();
    const ids = new Set<string>();
    for (const row of this.table.rows) {
      const text = this.cell(row, 'text');
      const claim = this.cell(row, 'claim');
      if (!text && !claim) {
        this.notice(row, this.columns.claim === -1 ? 'text' : 'claim', messages.emptyRow, 'skipped');
        continue;
      }
      const gold = this.rowGold(row, claim || null);
      // Labelled claims beside their passage are its gold claims, one a row.
      const besidePassage = text !== '' && claim !== '' && this.columns.label !== -1;
      const earlier = besidePassage ? withGoldRows.get(text) : undefined;
      if (earlier) {
        earlier.gold.push(...gold);
        continue;
      }
      const input = this.input(row, besidePassage ? '' : claim, gold);
      if (besidePassage) withGoldRows.set(text, input);
      const id = String(input.id);
      if (ids.has(id)) this.notice(row, 'id', (place) => messages.repeatedId(place, id));
      ids.add(id);
      texts.push(input);
    }
    return texts;
  }

  private input(row: TableRow, claim: string, gold: Gold[]): InputText {
    const text = claim || this.cell(row, 'text');
    const id = row.cells[this.columns.id];
    const single = claim !== '' || (gold[0]?.claim === null && sentencesOf(text).length === 1);
    return {
      id: typeof id === 'number' ? id : this.cell(row, 'id') || row.position,
      text,
      single,
      asked: this.cell(row, 'question'),
      domain: this.cell(row, 'domain'),
      gold: single ? gold.map(({ label }) => ({ claim: null, label })) : [...gold, ...this.listedGold(row, text)],
    };
  }

  private rowGold(row: TableRow, claim: string | null): Gold[] {
    const written = this.cell(row, 'label');
    if (written) return this.gold(row, 'label', claim, written);
    const label = claim === null ? null : readSciFactLabel(parsed(this.cell(row, 'evidence')));
    return label ? [{ claim, label }] : [];
  }

  /** Labels that come without claims are those of the text's sentences. */
  private listedGold(row: TableRow, text: string): Gold[] {
    const labels = listIn(this.cell(row, 'labels'), /[\n,;，；、]/);
    const listed = listIn(this.cell(row, 'claims'), /\n/);
    if (listed.length === 0 && labels.length === 0) return [];
    const named = labels.some(isRecord) ? labels : listed;
    const entries = named.length > 0 ? named : sentencesOf(text).map(({ start, end }) => text.slice(start, end));
    const pairs = entries.map((entry, at) => ({
      claim: fieldOf(entry, [...columnNames.claim, 'text']) ?? entry,
      label: fieldOf(entry, columnNames.label) ?? (labels.length === entries.length ? labels[at] : undefined),
    }));
    const column = labels.length > 0 ? 'labels' : 'claims';
    if (pairs.every(({ claim, label }) => typeof claim === 'string' && label !== undefined)) {
      return pairs.flatMap(({ claim, label }) => this.gold(row, column, String(claim).trim(), label));
    }
    this.notice(row, column, messages.badGoldList);
    return [];
  }

  private gold(row: TableRow, column: keyof Columns, claim: string | null, written: unknown): Gold[] {
    const label = readLabel(written);
    if (!label) this.notice(row, column, (place) => messages.badLabel(place, String(written).slice(0, 40)));
    return label ? [{ claim, label }] : [];
  }

  private cell(row: TableRow, column: keyof Columns): string {
    return cellText(row, this.columns[column]);
  }

  private notice(
    row: TableRow,
    column: keyof Columns,
    message: (place: string) => Text,
    severity: Notice['severity'] = 'warning',
  ): void {
    const place = placeOf(this.table, row, Math.max(this.columns[column], 0));
    this.notices.push(noticeOf(severity, message(place), place));
  }
}

/** Excel's "Unicode Text" is a table in a .txt file: a tab-separated header near the top, or a lone "claim". */
function looksLikeTable(text: string): boolean {
  const headers = new Set([...columnNames.claim, ...columnNames.text].map(nameKey));
  const lines = text.split('\n', 10);
  return (
    lines.some((line) => line.includes('\t') && line.split('\t').some((cell) => headers.has(nameKey(cell)))) ||
    findColumn({ columns: lines.slice(0, 1) }, columnNames.claim) === 0
  );
}

/** A document is one passage; a table or JSONL has a passage or a claim in each row. */
export async function readTexts(path: string, choice?: EncodingChoice): Promise<InputTexts> {
  if (proseFile.test(path)) {
    const { text, notices } = await readProse(path, choice);
    if (text.trim() === '') throw new UserError(evidenceMessages.noDocumentText(basename(path)));
    if (!/\.txt$/i.test(path) || !looksLikeTable(text)) return { texts: [soleText(text.trim())], notices };
  }
  const reader = new RowReader(await readTable(path, { header: knownNames, ...choice }));
  const texts = reader.read();
  if (texts.length === 0) throw new UserError(messages.noRows(basename(path)));
  return { texts, notices: reader.notices };
}
