import type { Detail, Model } from './model';
import { personKey } from './person-key';

/** What a model's detail may say of it, beside its column's name. */
export interface ModelLabel extends Detail {
  /** The name that a reviewer gave it. */
  displayName?: string;
  version?: string;
  /** The day of its answers, as YYYY-MM-DD. */
  date?: string;
}

const COLUMN_SUFFIX = /[\s_-]+(?:answers?|responses?|回答|答案)$/i;

/** The name for screens and documents. Files and JSON keep `model.name`. */
export function displayNameOf({ name, detail }: Pick<Model, 'name' | 'detail'>): string {
  const { displayName } = detail;
  if (typeof displayName === 'string' && displayName.trim() !== '') return displayName.trim();
  return name.replace(COLUMN_SUFFIX, '') || name;
}

/** The label's own fields, without the rest of a model's detail. */
export function labelOf({ displayName, version, date }: Detail): ModelLabel {
  const given = Object.entries({ displayName, version, date });
  return Object.fromEntries(given.filter(([, value]) => typeof value === 'string' && value !== ''));
}

/**
 * Tells apart models that would show one name, as `gpt_5` and `gpt_5_answer` would. Each falls back on its column's
 * name, or adds its version to the name that it was given.
 */
export function withDistinctNames(models: Model[]): Model[] {
  const keys = models.map((model) => personKey(displayNameOf(model)));
  const uses = new Map<string, number>();
  for (const key of keys) uses.set(key, (uses.get(key) ?? 0) + 1);
  const taken = new Set(keys.filter((key) => uses.get(key) === 1));
  return models.map((model, index) => {
    if (uses.get(keys[index] ?? '') === 1) return model;
    const { displayName: given, version } = labelOf(model.detail);
    const wanted = given ? `${given} (${version ?? model.name})` : model.name;
    let displayName = wanted;
    for (let copy = 2; taken.has(personKey(displayName)); copy += 1) displayName = `${wanted} (${copy})`;
    taken.add(personKey(displayName));
    return { ...model, detail: { ...model.detail, displayName } };
  });
}
