import { groupBy } from '../../../shared/collections';
import { PLACEHOLDER } from '../../../shared/identifiers/placeholders';
import { identifierKey, identifierLength } from '../../../shared/identifiers/value-key';
import type { Store } from '../store/store';
import type { Mask, Register } from './register';

const HEAD = 12;
const LONGEST_VALUE = 400;

/** A stored text, cut at its placeholders. It has one more piece of words than it has placeholders. */
interface MaskedText {
  words: string[];
  placeholders: string[];
}

/** The review's texts that hold a placeholder, in the order of its cases. */
export function maskedTextsOf({ db }: Store): string[] {
  return db.json(`SELECT json_group_array(words ORDER BY position) FROM (
    SELECT position, question AS words FROM cases
    UNION ALL SELECT position, text FROM answers JOIN cases ON cases.id = case_id
    UNION ALL SELECT position, text FROM claims JOIN cases ON cases.id = case_id WHERE answer_id IS NULL)
    WHERE words GLOB '*[[][A-Z]* [0-9]*]*'`);
}

function cut(text: string): MaskedText {
  const placeholders = text.match(PLACEHOLDER) ?? [];
  return { words: text.replace(PLACEHOLDER, '\0').split('\0'), placeholders };
}

/** What stands in `text` in place of each placeholder, if all the words around them are the same. */
function valuesIn(text: string, { words, placeholders }: MaskedText, masks: Map<string, Mask>): string[] | null {
  if (!text.startsWith(words[0] ?? '') || !text.endsWith(words.at(-1) ?? '')) return null;
  const values: string[] = [];
  let start = words[0]?.length ?? 0;
  for (const [place, placeholder] of placeholders.entries()) {
    const [after = '', isLast] = [words[place + 1], place === placeholders.length - 1];
    const fits = (end: number): boolean =>
      (isLast ? end + after.length === text.length : text.startsWith(after, end)) &&
      identifierLength(text.slice(start, end)) === masks.get(placeholder)?.length;
    let end = start + 1;
    while (end <= start + LONGEST_VALUE && !fits(end)) end++;
    if (end > start + LONGEST_VALUE) return null;
    values.push(text.slice(start, end));
    start = end + after.length;
  }
  return values;
}

/**
 * This computer cannot check another's fingerprints. It learns what was masked there by laying an input's texts beside
 * the review's, so that reading the same input again still changes nothing.
 */
export function alignWithReview(register: Register, stored: readonly string[], texts: Iterable<string>): void {
  const waiting = register.foreign;
  const masks = new Map(register.stored.masks.map((mask) => [mask.placeholder, mask]));
  const byHead = groupBy(
    stored.map(cut).filter(({ words, placeholders }) => placeholders.length > 0 && words.join('').length >= HEAD),
    ({ words }) => words[0]?.slice(0, HEAD),
  );
  const learn = (text: string, masked: MaskedText): boolean => {
    const { placeholders } = masked;
    const values = placeholders.some((it) => waiting.has(it)) ? valuesIn(text, masked, masks) : null;
    const agrees = (value: string, place: number): boolean => {
      const [known, placeholder = ''] = [register.byKey(identifierKey(value)), placeholders[place]];
      return !value.includes('[') && (known ? known.placeholder === placeholder : waiting.has(placeholder));
    };
    if (!values?.every(agrees)) return false;
    for (const [place, value] of values.entries()) {
      const mask = waiting.get(placeholders[place] ?? '');
      if (mask) register.recognise(value, mask);
      waiting.delete(placeholders[place] ?? '');
    }
    return true;
  };
  for (const text of texts) {
    const heads = Array.from({ length: HEAD + 1 }, (_, length) => text.slice(0, HEAD - length));
    heads.some((head) => byHead.get(head)?.some((masked) => learn(text, masked)));
  }
}
