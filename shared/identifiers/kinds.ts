export const identifierKinds = ['name', 'record', 'national-id', 'birth-date', 'phone', 'email', 'address'] as const;

export type IdentifierKind = (typeof identifierKinds)[number];

/** Words that probably identify a patient. `text` is `source.slice(start, end)`, without any label or title. */
export interface Identifier {
  start: number;
  end: number;
  kind: IdentifierKind;
  text: string;
}
