import { isRecord } from '../../../shared/validation';

/** Fields that name reviewers, models, columns or levels. A colleague may share a patient's name, and keeps hers. */
const NOT_ABOUT_PATIENTS =
  /^(?:reviewers?|signatures?|signer|author|from|to|standIn|judge|models?|follows|sameAs|columns?|\w+Column|level|kind|role|at|\w+At)$/;

/** `column` is given for a cell of the input. */
export type StringChange = (text: string, column?: string) => string;

/** Plain data with every text changed that could be about a patient. A cell that changes becomes a text. */
export function mapStrings<Value>(value: Value, change: StringChange): Value {
  if (typeof value === 'string') return change(value) as Value;
  if (Array.isArray(value)) return value.map((item) => mapStrings(item, change)) as Value;
  if (!isRecord(value)) return value;
  const mapCell = ([column, cell]: [string, unknown]): [string, unknown] => {
    const changed = change(String(cell), column);
    return [column, changed === String(cell) ? cell : changed];
  };
  const mapField = ([name, field]: [string, unknown]): [string, unknown] => {
    if (name === 'cells' && isRecord(field)) return [name, Object.fromEntries(Object.entries(field).map(mapCell))];
    return [name, NOT_ABOUT_PATIENTS.test(name) ? field : mapStrings(field, change)];
  };
  return Object.fromEntries(Object.entries(value).map(mapField)) as Value;
}

export function eachString(value: unknown, visit: (text: string, column?: string) => void): void {
  mapStrings(value, (text, column) => {
    visit(text, column);
    return text;
  });
}

/** One of our hashes, wherever it stands in a key, a uid or a basis. */
export const HASH = /[\da-f]{16}(?![\da-f])/g;
