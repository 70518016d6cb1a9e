import type { Outcome } from '../judges/contract';
import type { NewVote } from '../store/store';

/** The record of an attempt that gave no vote. Its detail keeps the reason in every language. */
export function failedVote({
  kind,
  reason,
}: Outcome<unknown> & { type: 'failure' }): Pick<NewVote, 'value' | 'reason' | 'detail'> {
  return { value: null, reason: reason.en, detail: { failure: kind, reason } };
}
