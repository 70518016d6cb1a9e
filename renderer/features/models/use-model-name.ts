import { displayNameOf } from '../../../shared/model-label';
import { useReview } from '../../app';

/** Turns a column's name, as reports and views give it, into the name to show. Any other label stays as it is. */
export function useModelName(): (name: string) => string {
  const { models } = useReview();
  return (name) => {
    const model = models.find((it) => it.name === name);
    return model ? displayNameOf(model) : name;
  };
}
