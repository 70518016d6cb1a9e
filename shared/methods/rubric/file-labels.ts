import type { Decision } from '../../model';

/** Starts the uid of a decision that was read from a column of labels. */
export const FILE_LABEL = 'label-';

/** Nothing is known of how such a decision was made, and so not whether it was made blind. */
export function isFileLabel({ uid }: Pick<Decision, 'uid'>): boolean {
  return uid.startsWith(FILE_LABEL);
}
