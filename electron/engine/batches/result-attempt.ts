import { customPreset } from '../../../shared/judges/presets';
import { batchMessages } from '../../../shared/messages/batches';
import { failureMessages, withDetail } from '../../../shared/messages/judges';
import { readCompletion, usageOf } from '../judges/endpoint/completion';
import { type ErrorSource, failureOfError, readError } from '../judges/endpoint/errors';
import { resultOf } from '../judges/endpoint/result';
import type { Attempt } from '../judges/judge';
import type { AskedRequest, Shape } from './ledger';
import type { ResultLine } from './result-lines';

/** A line of results as the try that it stands for. Null for a request that its batch never came to. */
export function attemptOf(
  { response, error }: ResultLine & { type: 'result' },
  { settings, expected }: AskedRequest,
  { way, judge: { host, model } }: Shape,
): Attempt | null {
  if (/batch_(expired|cancel)/.test(JSON.stringify([error, (response.body as { error?: unknown } | null)?.error])))
    return null;
  const body = typeof response.body === 'string' ? response.body : JSON.stringify(response.body ?? null);
  const status = Number(response.status_code) || 200;
  const read = readCompletion(body);
  if (read.type === 'completion' && !error && status < 400) {
    return {
      result: resultOf(read, host, undefined),
      modelVersion: read.model,
      requests: 1,
      settings,
      ...usageOf(read, expected.inputTokens),
    };
  }
  const unused = { requests: 1, settings, inputTokens: 0, outputTokens: 0 };
  const cause = error ?? (read.type === 'error' ? read.error : null);
  if (!cause && status < 400) {
    return { ...unused, result: { type: 'passing', cause: 'error', waitMs: 0, reason: failureMessages.blank } };
  }
  const source: ErrorSource = { url: { host }, preset: customPreset, key: undefined };
  const received = {
    type: 'received',
    status,
    headers: new Headers(),
    body: cause ? JSON.stringify(cause) : body,
  } as const;
  const fault = readError(received, source, status < 400 ? cause : undefined);
  const failure = failureOfError(fault, source, model);
  if (way === 'service' || failure.type === 'no-vote') return { ...unused, result: failure };
  // A file is run elsewhere, so the address and the key that are set up here are not to blame.
  const reason = fault.meaning === 'model' ? batchMessages.ranOtherModel(model) : batchMessages.failedElsewhere;
  return { ...unused, result: { ...failure, reason: withDetail(reason, fault.detail) } };
}
