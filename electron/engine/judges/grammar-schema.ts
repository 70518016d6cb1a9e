import type { Detail } from '../../../shared/model';
import { isRecord } from '../../../shared/validation';
import type { ModelRequest } from './contract';

const SHORTEST_BOUND = 400;
/** llama.cpp refuses a grammar with much longer repetitions. */
const LONGEST_BOUND = 1000;
const LETTERS_IN_A_TOKEN = 4;

/**
 * A request's schema, tightened for a local model's grammar. Small models copy the example's id and repeat themselves
 * until they are cut off; bounds on ids, lists and strings bring them to a verdict, which is still their own.
 */
export function grammarSchema({ schema, ids, mostEntries, expectedOutputTokens }: ModelRequest): Detail | undefined {
  const maxLength = Math.min(Math.max(expectedOutputTokens * LETTERS_IN_A_TOKEN, SHORTEST_BOUND), LONGEST_BOUND);

  function tighten(part: Detail): Detail {
    if (part.type === 'string') return part.enum ? part : { maxLength, ...part };
    if (isRecord(part.items)) {
      const items = tighten(part.items);
      if (!ids || !isRecord(items.properties) || !items.properties.id)
        return { ...part, items, ...(mostEntries && { maxItems: mostEntries }) };
      const properties = { ...items.properties, id: { enum: ids } };
      return { ...part, items: { ...items, properties }, minItems: ids.length, maxItems: ids.length };
    }
    if (!isRecord(part.properties)) return part;
    const fields = Object.entries(part.properties).map(([name, field]) => [
      name,
      isRecord(field) ? tighten(field) : field,
    ]);
    return { ...part, properties: Object.fromEntries(fields) };
  }

  return schema && tighten(schema.schema);
}
