import { failureMessages, withDetail } from '../../../../shared/messages/judges';
import type { Attempt } from '../judge';
import type { Completion } from './completion';
import { summarise } from './errors';

/** A completion's words, unless its provider blocked it, the model refused or the server gave up. */
export function resultOf(completion: Completion, host: string, key: string | undefined): Attempt['result'] {
  const { content, reasoning, cutOff, refusal, finishReason } = completion;
  if (/content_filter|sensitive|safety|prohibited|blocklist|recitation/.test(finishReason)) {
    return { type: 'no-vote', kind: 'filtered', reason: failureMessages.filtered };
  }
  if (refusal || finishReason === 'refusal') {
    return { type: 'no-vote', kind: 'refused', reason: withDetail(failureMessages.refused, summarise(refusal, key)) };
  }
  if (/error|abort|insufficient_system_resource/.test(finishReason)) {
    const reason = withDetail(failureMessages.serverError(host), summarise(finishReason, key));
    return { type: 'passing', cause: 'error', waitMs: 0, reason };
  }
  return { type: 'words', content, reasoning, cutOff };
}
