import type { ErrorMeaning, ErrorRule } from '../../../../shared/judges/presets';
import { parseStrictly } from '../../../../shared/judges/reply-json';
import { failureMessages, haltMessages, withDetail } from '../../../../shared/messages/judges';
import type { Text } from '../../../../shared/text';
import { isRecord } from '../../../../shared/validation';
import type { AttemptFailure, Endpoint } from '../judge';
import type { Lost, Received } from './exchange';

export interface ProviderError {
  status: number;
  /** Everything that the provider said, for matching. */
  whole: string;
  /** Its message, short and without the key, for showing. */
  detail: string;
  waitMs: number;
  meaning: ErrorMeaning | null;
}

/** Who gave an error. For a file of results, no more than its host is known. */
export type ErrorSource = Omit<Endpoint, 'url'> & { url: Pick<URL, 'host'> };

const LONGEST_DETAIL = 300;

/** Wording and codes that mean one thing at any address, since gateways pass them on. The first match wins. */
const sharedRules: ErrorRule[] = [
  { pattern: /"code":"?(1113)\b/, means: 'balance' },
  { pattern: /"code":"?(1304|1308|1310)\b/, means: 'quota' },
  { pattern: /"code":"?(1302|1303|1305)\b|Allocated quota exceeded|Throttling\./, means: 'slow-down' },
  { pattern: /enforced_spend_limit_reached|reached your [a-z ]{0,30}API usage limits/i, means: 'quota' },
  { status: 404, pattern: /No endpoints [a-z ]{0,80}data policy/i, means: 'dataPolicy' },
  { status: 429, pattern: /request too large/i, means: 'too-long' },
  {
    pattern:
      /insufficient_quota|exceeded_current_quota|credit_balance|Arrearage|credit balance|insufficient (balance|credits)|余额不足|欠费/i,
    means: 'balance',
  },
  { status: 429, pattern: /per[ -]?day/i, means: 'quota' },
  { status: 429, pattern: /^/, means: 'slow-down' },
  {
    pattern:
      /"code":"?1301\b|content_filter|ResponsibleAIPolicy|data_?inspection_?failed|content[_ ](management[_ ])?policy|moderation|was flagged|Content Exists Risk/i,
    means: 'filtered',
  },
  {
    pattern:
      /"code":"?1261\b|context[_ ](length|size|window)|exceed_context|maximum (context|model|prompt) length|(prompt|input) is too long|Range of input length|token count.{0,60}(exceeds|must be less)|`inputs` tokens|exceeded model token limit/i,
    means: 'too-long',
  },
  { pattern: /invalid_api_key|api[_ ]key[_ ](not valid|invalid)|(invalid|incorrect) api key/i, means: 'key' },
  { pattern: /No endpoints found that (can handle|support)/i, means: 'parameter' },
  {
    pattern:
      /"code":"?1211\b|model_not_(found|available)|DeploymentNotFound|\bmodels?\b[^,]{0,120}(not found|not exist)|(invalid|unknown|no such|not a valid|not a chat|not found the) model|模型不存在/i,
    means: 'model',
  },
];

const meaningOfStatus: Record<number, ErrorMeaning> = { 401: 'key', 402: 'balance', 403: 'key', 413: 'too-long' };

function withoutKey(words: string, key: string | undefined): string {
  const hidden = key ? words.replaceAll(key, '[key]') : words;
  return hidden.replace(/\bsk-[\w*.-]{6,}/g, '[key]');
}

function messageIn(error: unknown): string {
  if (typeof error === 'string') return error;
  if (Array.isArray(error)) return messageIn(error[0]);
  return isRecord(error) ? messageIn(error.message ?? error.error ?? error.detail ?? error.msg) : '';
}

/** Of a web page, only its title says anything. */
export function summarise(words: string, key: string | undefined): string {
  const plain = words.trimStart().startsWith('<') ? (/<title>([^<]*)/i.exec(words)?.[1] ?? '') : words;
  return withoutKey(plain, key)
    .replace(/[\s\p{Cc}]+/gu, ' ')
    .trim()
    .slice(0, LONGEST_DETAIL);
}

function askedWaitMs(headers: Headers, whole: string): number {
  const after = headers.get('retry-after') ?? '';
  // A date is read against the server's own clock, in case ours is wrong.
  const serverNow = Date.parse(headers.get('date') ?? '') || Date.now();
  const waits = [
    Number(headers.get('retry-after-ms')),
    Number.isNaN(Number(after)) ? Date.parse(after) - serverNow : Number(after) * 1000,
    Number(/"retryDelay":"([\d.]+)s"/.exec(whole)?.[1]) * 1000,
  ];
  return waits.find((wait) => wait > 0) ?? 0;
}

/** `inside` is the error that a 200 held. Its numeric code, where it has one, stands for the status. */
export function readError(received: Received, endpoint: ErrorSource, inside?: unknown): ProviderError {
  const error = inside ?? parseStrictly(received.body) ?? received.body;
  const whole = (typeof error === 'string' ? error : JSON.stringify(error)).slice(0, 20_000);
  const code = isRecord(inside) ? Number(inside.code ?? inside.status) : Number.NaN;
  const insideStatus = code >= 400 && code < 600 ? code : /rate.?limit/i.test(whole) ? 429 : 500;
  const status = inside === undefined ? received.status : insideStatus;
  const isPage = whole.trimStart().startsWith('<');
  const rule = [...(endpoint.preset.errors ?? []), ...sharedRules].find(
    (candidate) => (candidate.status ?? status) === status && candidate.pattern.test(isPage ? '' : whole),
  );
  return {
    status,
    whole,
    detail: `${status} ${summarise(messageIn(error), endpoint.key)}`.trim(),
    waitMs: askedWaitMs(received.headers, whole),
    meaning: rule?.means ?? meaningOfStatus[status] ?? null,
  };
}

export function failureOfError(error: ProviderError, endpoint: ErrorSource, model: string): AttemptFailure {
  const { host } = endpoint.url;
  const { status, detail, waitMs, meaning } = error;
  const halt = (message: Text): AttemptFailure => ({ type: 'halt', reason: withDetail(message, detail) });
  const rejected: AttemptFailure = {
    type: 'rejected',
    reason: withDetail(failureMessages.rejected(host), detail),
    detail,
  };
  switch (meaning) {
    case 'key':
      return halt(haltMessages[endpoint.key ? 'key' : 'noKey'](host, endpoint.keyVariable));
    case 'balance':
    case 'quota':
    case 'model':
    case 'dataPolicy':
      return halt(haltMessages[meaning](host, model));
    case 'workspace':
      return halt(haltMessages.workspace(host, endpoint.preset.workspace?.variable ?? ''));
    case 'filtered':
      return { type: 'no-vote', kind: 'filtered', reason: failureMessages.filtered };
    case 'too-long':
      return { type: 'no-vote', kind: 'too-long', reason: failureMessages.tooLong };
    case 'slow-down':
      return { type: 'slow-down', waitMs, overloaded: false, reason: failureMessages.busy(host) };
    case 'parameter':
      return rejected;
  }
  const reason = withDetail(failureMessages.serverError(host), detail);
  if (status === 503 || status === 529) return { type: 'slow-down', waitMs, overloaded: true, reason };
  if (status >= 500 || status === 408 || status === 409) return { type: 'passing', cause: 'error', waitMs, reason };
  if (status === 407) return halt(haltMessages.proxy);
  return status === 404 || status === 405 ? halt(haltMessages.address(host)) : rejected;
}

/** An exchange that was lost, or redirected. */
export function failureInTransit(result: Received | Lost, endpoint: Endpoint): AttemptFailure {
  const { host } = endpoint.url;
  if (result.type === 'lost') {
    if (/proxy.*\b407\b/i.test(result.detail)) return { type: 'halt', reason: haltMessages.proxy };
    const message = failureMessages[result.cause === 'error' ? 'broken' : result.cause](host);
    return {
      type: 'passing',
      cause: result.cause,
      waitMs: 0,
      reason: withDetail(message, summarise(result.detail, endpoint.key)),
    };
  }
  const [target = ''] = (result.headers.get('location') ?? '').split('?');
  return { type: 'halt', reason: haltMessages.redirect(host, summarise(target, endpoint.key)) };
}
