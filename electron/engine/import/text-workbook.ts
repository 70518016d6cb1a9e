import type { EncodingChoice } from '../../../shared/decode-text';
import { UserError } from '../../../shared/errors';
import { tableMessages as messages } from '../../../shared/messages/tables';
import { parseDelimited } from './delimited';
import { type JsonRecord, parseRecords } from './json';
import { type Cell, heldSheets, nameKey, type Sheet, type Workbook } from './sheet';
import { SheetBuilder } from './sheet-builder';
import { decodeText, unfenced } from './text';

function toCell(value: unknown): Cell {
  if (value === null || value === undefined || Number.isNaN(value)) return '';
  return typeof value === 'string' || typeof value === 'number' || typeof value === 'boolean'
    ? value
    : JSON.stringify(value);
}

/** The name that a record stands under is its id, and that of its group its category, unless it has its own. */
function fieldsOf({ value, key, group }: JsonRecord): [string, unknown][] {
  const own = Object.entries(value);
  const lacking = Object.entries({ id: key, category: group }).filter(
    ([name, given]) => given !== undefined && !own.some(([field]) => nameKey(field) === name),
  );
  return [...own, ...lacking];
}

/** Keys become a header row, and nested values become JSON text. */
function recordsSheet(records: JsonRecord[], fileName: string): Sheet {
  const sheet = new SheetBuilder(fileName, fileName);
  const columns = new Map<string, number>();
  for (const [index, record] of records.entries()) {
    for (const [key, cell] of fieldsOf(record)) {
      const column = columns.get(key) ?? columns.size;
      columns.set(key, column);
      sheet.set(0, column, key);
      sheet.set(index + 1, column, toCell(cell));
    }
  }
  const built = sheet.finish();
  for (const row of built.rows) row.line = records[row.line - 1]?.line ?? 0;
  return built;
}

/** Delimited text or JSON records, as a workbook of one sheet. */
export function openText(bytes: Buffer, fileName: string, choice: EncodingChoice): Workbook {
  const { text: decoded, warning } = decodeText(bytes, fileName, choice);
  const text = unfenced(decoded);
  const start = text.slice(0, 4096).trimStart();
  if (text.trim() === '') throw new UserError(messages.emptyFile(fileName));
  if (/^<(\?xml|!doctype|html|table)/i.test(start)) throw new UserError(messages.unknownFormat(fileName));
  const json = /\.(json|jsonl|ndjson)$/i.test(fileName) || /^(\[\s*)?\{\s*"/.test(start);
  if (!json && /\.(xls[xmb]|ods)$/i.test(fileName) && !/[,;\t]/.test(start)) {
    throw new UserError(messages.unknownFormat(fileName));
  }
  const parsed = json ? parseRecords(text, fileName) : null;
  const sheet = parsed ? recordsSheet(parsed.records, fileName) : parseDelimited(text, fileName);
  return {
    fileName,
    kind: json ? 'records' : 'text',
    sheets: [{ name: fileName, hidden: false }],
    warnings: warning ? [warning] : [],
    unreadable: parsed?.unreadable ?? [],
    ...heldSheets(() => sheet),
  };
}
