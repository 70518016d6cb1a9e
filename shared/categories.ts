import { entry } from './collections';
import { foldWidth } from './fold-width';

/** Equal for names that differ only in letter case, character width or spacing. */
export function categoryKey(name: string): string {
  return foldWidth(name).toLowerCase().replace(/\s+/g, ' ').trim();
}

/** Gives every spelling of a category one name: the first that it is shown, starting with those in `known`. */
export function categoryNamer(known: Iterable<string> = []): (name: string) => string {
  const names = new Map<string, string>([['', '']]);
  const bySpelling = new Map<string, string>();
  const nameOf = (name: string): string => entry(bySpelling, name, () => entry(names, categoryKey(name), () => name));
  for (const name of known) nameOf(name);
  return nameOf;
}
