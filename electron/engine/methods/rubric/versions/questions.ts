import { foldWidth } from '../../../../../shared/fold-width';

/** Equal for one question as different programs write it: spacing, capitals, width and the shape of quotes and dashes aside. */
export function questionKey(question: string): string {
  return foldWidth(question)
    .toLowerCase()
    .replace(/[‘’]/g, "'")
    .replace(/[“”]/g, '"')
    .replace(/[‐-―−]/g, '-')
    .replace(/[\s\u200b]+/g, ' ')
    .trim();
}
