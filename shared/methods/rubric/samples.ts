import type { Model } from '../../model';

/** The column of the model whose answers these are. A model's second and later samples have columns of their own. */
export function sampledColumnOf({ name, detail }: Pick<Model, 'name' | 'detail'>): string {
  return typeof detail.sampleOf === 'string' ? detail.sampleOf : name;
}
