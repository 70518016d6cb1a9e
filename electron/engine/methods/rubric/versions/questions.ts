import { foldWidth } from '../../../../../shared/fold-width';

/**
 * Equal for one question as different programs write it: spacing, invisible characters, capitals, width and the shape of
 * quotes and dashes aside. A space between digits stays, since "1 5 mg" is not "15 mg".
 */
export function questionKey(question: string): string {
  return foldWidth(question)
    .toLowerCase()
    .replace(/[‘’‚‹›]/g, "'")
    .replace(/[“”„«»「」]/g, '"')
    .replace(/[‐-―−]/g, '-')
    .replace(/\p{Cf}/gu, '')
    .replace(/\s+/g, ' ')
    .replace(/(?<!\d) | (?!\d)/g, '')
    .replace(/^"(.+)"$/, '$1');
}
