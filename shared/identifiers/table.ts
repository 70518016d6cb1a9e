import { isChineseName } from './chinese-names';
import { headerWords, identifierColumn } from './columns';
import { findIdentifiers } from './find';
import { isJapaneseName } from './japanese-names';
import type { Identifier, IdentifierKind } from './kinds';
import { isLatinName } from './latin-names';
import { plainText } from './plain';

/** A longer cell is prose, whatever its column is called. */
const LONGEST_VALUE = 200;
const REMEMBERED_COLUMNS = 1000;

const noValue =
  /^(?:[-?/.*x ]{0,20}|n\/?a|none|null|nil|unknown|yes|no|true|false|无|不详|未知|なし|不明|\[[^\]]{1,40}\])$/i;
/** These columns may as well hold the names of models, or descriptions of patients. */
const perhapsNames = /^(?:name|patient|pt|患者|病人|名字|名前)$/;

type Holds = IdentifierKind | 'perhaps names' | 'text';
const known = new Map<string, Holds>();

function holdsOf(column: string): Holds {
  if (known.size > REMEMBERED_COLUMNS) known.clear();
  const holds =
    known.get(column) ??
    identifierColumn(column) ??
    (perhapsNames.test(headerWords(column)[0] ?? '') ? 'perhaps names' : 'text');
  known.set(column, holds);
  return holds;
}

function kindOfValue(holds: Holds, value: string): IdentifierKind | undefined {
  if (holds === 'text' || noValue.test(value)) return undefined;
  if (holds === 'perhaps names') {
    const isName = (value.includes(' ') && isLatinName(value)) || isChineseName(value) || isJapaneseName(value);
    return isName ? 'name' : undefined;
  }
  if (holds === 'name' || holds === 'address' || holds === 'email') return holds;
  // Patients who are numbered 1, 2, 3 have already been given the study's own numbers.
  return /\d/.test(value) && value.length > 3 ? holds : undefined;
}

/** The identifiers in one cell. In a column that is named for them, that is the whole cell. */
export function findInCell(column: string, cell: string): Identifier[] {
  const text = cell.trim();
  const kind = text.length > LONGEST_VALUE ? undefined : kindOfValue(holdsOf(column), plainText(text));
  if (!kind) return findIdentifiers(cell);
  const start = cell.indexOf(text);
  return [{ start, end: start + text.length, kind, text }];
}
