import { blindSafe, call, review } from '../../../api/call';
import { choicesSchema, type MaskingOutcome } from '../../../identifiers/masking';

export const maskingCalls = {
  /** Masks, keeps or drops what `identifiers.list` found. Masking writes the file anew, and cannot be undone. */
  'identifiers.decide': call({ review, ...choicesSchema.shape }, blindSafe).returns<MaskingOutcome>(),
};
