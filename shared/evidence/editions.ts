import type { Source } from './model';

/** What tells apart library files that have the same name and other contents. */
export interface Edition {
  id: string;
  addedAt: string;
  /** The start of its first sentence that the others lack. Empty where none was found. */
  ownWords: string;
}

export function hasOtherEdition(source: Source, among: readonly Source[]): boolean {
  return among.some(({ id, name }) => name === source.name && id !== source.id);
}

/** A file's name, with a short code where another has the same. The code is the same on every computer. */
export function editionName(source: Source, among: readonly Source[]): string {
  return hasOtherEdition(source, among) ? `${source.name} (${source.id.slice(0, 4)})` : source.name;
}
