import type { Detail, Model } from './model';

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
