import type { Detail } from '../model';
import { isRecord } from '../validation';
import { readId } from './loose-values';
import type { Material } from './material';
import { chooseJson, type JsonSpan, parseSpans, propertiesOf, soleList } from './reply-json';

/** A verdict, or one entry of a list, and whether the material holds it too. */
interface Statement {
  value: unknown;
  copied: boolean;
}

/** The length of "unsubstantiated". Anything longer is wording, which two writers do not share by chance. */
const LONGEST_VERDICT = 15;

function isTerse(value: unknown): boolean {
  if (typeof value === 'string') return value.length <= LONGEST_VERDICT;
  return typeof value !== 'object' || value === null || Object.values(value).every(isTerse);
}

function fieldOf(value: unknown, name: string): unknown {
  return isRecord(value) ? Object.entries(value).find(([key]) => key.trim().toLowerCase() === name)?.[1] : undefined;
}

function idOf(entry: unknown): number | null {
  return readId(fieldOf(entry, 'id'));
}

/** A terse judge may have corrected itself, in words that happen to be in the material. */
function mayCorrect(later: Statement, earlier: Statement): boolean {
  return later.copied && isTerse(later.value) && isTerse(earlier.value);
}

/** One JSON value of a reply. It is copied when all of it is. */
interface Part extends Statement {
  entries: Statement[];
  /** An entry that stands outside any list. */
  loose: boolean;
}

function partOf({ source }: JsonSpan, value: unknown, schema: Detail, material: Material): Part {
  const name = soleList(schema)?.name;
  const shaped = chooseJson([value], schema);
  const list = name === undefined ? [] : Array.isArray(shaped) ? shaped : (fieldOf(shaped, name) ?? shaped);
  const verbatim = material.holdsText(source);
  const listed: unknown[] = [list].flat();
  const entries = listed.map((entry) => ({
    value: entry,
    copied: verbatim || (isRecord(entry) && material.holdsValue(entry)),
  }));
  const whole = verbatim || material.holdsValue(Array.isArray(value) ? value : shaped);
  const copied = whole || (entries.length > 0 && entries.every((entry) => entry.copied));
  return { value, entries, copied, loose: listed[0] === value };
}

/**
 * The judge's own entries. A copy among them leaves its id without a verdict: that gives no vote, and still shows how
 * the judge was counting.
 */
function ownEntries(parts: Part[]): unknown[] {
  const own = new Map<number | null, Statement>();
  const kept: unknown[] = [];
  const unsettled = new Set<number | null>();
  const among = new Set<number | null>();
  for (const part of parts) {
    for (const entry of part.entries) {
      const id = idOf(entry.value);
      const earlier = own.get(id);
      if (!entry.copied) {
        own.set(id, entry);
        kept.push(entry.value);
      } else if (earlier && mayCorrect(entry, earlier)) unsettled.add(id);
      else if (part.loose || !part.copied) among.add(id);
    }
  }
  const blanks = [...unsettled, ...[...among].filter((id) => !own.has(id))];
  return [...kept, ...blanks.map((id) => ({ id }))];
}

/** The value that a reply gives for a schema, passing over whatever it copies from the material. */
export function ownJson(spans: JsonSpan[], schema: Detail, material: Material): unknown {
  const values = parseSpans(spans);
  if (!values) return undefined;
  if (!material.hasJson) return chooseJson(values, schema);
  const parts = spans.map((span, at) => partOf(span, values[at], schema, material));
  if (material.exhausted) return undefined;
  const own = parts.filter((part) => !part.copied);
  const mixed = own.some((part) => part.entries.some((entry) => entry.copied));
  const chosen = chooseJson(
    own.map((part) => part.value),
    schema,
  );
  const [first] = own;
  if (!first || (own.length === parts.length && !mixed)) return chosen;

  const list = soleList(schema);
  if (list && 'id' in propertiesOf(list.element)) return { [list.name]: ownEntries(parts) };
  // Without ids, an entry that is taken out would read as "nothing found there".
  if (mixed || own.some((part) => part.loose && part.value !== undefined)) return undefined;
  const takesBack = (part: Part): boolean => list !== null && part.copied && part.entries.length === 0;
  const later = parts.slice(parts.indexOf(first) + 1);
  return later.some((part) => takesBack(part) || own.some((earlier) => mayCorrect(part, earlier))) ? undefined : chosen;
}
