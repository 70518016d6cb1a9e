export const identifierKinds = ['name', 'record', 'national-id', 'birth-date', 'phone', 'email', 'address'] as const;

export type IdentifierKind = (typeof identifierKinds)[number];

/** Words that probably identify a patient. `text` is `source.slice(start, end)`, without any label or title. */
export interface Identifier {
  start: number;
  end: number;
  kind: IdentifierKind;
  text: string;
}

/** An identifier in a table. `row` counts the rows of data from 1. */
export interface CellIdentifier extends Pick<Identifier, 'kind' | 'text'> {
  row: number;
  column: string;
}
