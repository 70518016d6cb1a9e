import type { IdentifierKind } from './kinds';

/** What a column holds, if its name says that it holds identifiers. */
export function identifierColumn(name: string): IdentifierKind | undefined {
  if (/^(?:patient[ _]?name|姓名|氏名)$/i.test(name)) return 'name';
  return /^(?:mrn|住院号)$/i.test(name) ? 'record' : undefined;
}
