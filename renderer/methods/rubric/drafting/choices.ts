import { create } from 'zustand';
import { type DraftOptions, draftOptionsSchema } from '../../../../shared/methods/rubric/drafting/model';
import { useReview } from '../../../app';

/** By review, what she has changed since the last drafting. It outlives the screen, and may be half typed. */
const useChanges = create<Record<string, Partial<DraftOptions>>>(() => ({}));

const defaults: DraftOptions = { ...draftOptionsSchema.parse({ model: 'none' }), model: '' };

export function changeChoices(review: string, changes: Partial<DraftOptions>): void {
  useChanges.setState((all) => ({ [review]: { ...all[review], ...changes } }));
}

export function useChoices(last: DraftOptions | undefined): DraftOptions {
  const { review } = useReview();
  return { ...defaults, ...last, ...useChanges((all) => all[review]) };
}
