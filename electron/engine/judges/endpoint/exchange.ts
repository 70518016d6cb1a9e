import OpenAI from 'openai';
import { messageOf } from '../../../../shared/errors';
import type { Detail } from '../../../../shared/model';
import type { Endpoint } from '../judge';
import type { Network } from './network';

export interface Received {
  type: 'received';
  status: number;
  headers: Headers;
  body: string;
}

export interface Lost {
  type: 'lost';
  cause: 'unreachable' | 'stalled' | 'error';
  detail: string;
}

export interface Watch {
  signal: AbortSignal;
  /** Asked again and again, since it changes as other replies show how quick the judge is. */
  deadlineMs(): number;
  stalledBodyMs: number;
}

const LONGEST_BODY = 16 * 2 ** 20;
const neverConnected =
  /ECONNREFUSED|ENOTFOUND|EAI_AGAIN|E(HOST|NET)UNREACH|CONNECT_TIMEOUT|CERT|SSL|bad port|proxy|ERR_(NAME|INTERNET|ADDRESS|CONNECTION_REFUSED)/i;

function describeCause(error: unknown): string {
  if (error instanceof Error && error.cause) return describeCause(error.cause);
  const code = error instanceof Error && 'code' in error ? String(error.code) : '';
  const message = messageOf(error);
  return message.includes(code) ? message : `${code} ${message}`.trim();
}

/** Follows a redirect only within the origin, so neither the key nor the text can be led elsewhere. */
async function fetchWithinOrigin(network: Network, url: URL, init: Parameters<Network['fetch']>[1]): Promise<Response> {
  const response = await network.fetch(url, init);
  const location = [307, 308].includes(response.status) ? response.headers.get('location') : null;
  const target = location && URL.canParse(location, url.href) ? new URL(location, url) : null;
  if (target?.origin !== url.origin) return response;
  await response.body?.cancel();
  return network.fetch(target, init);
}

/** Blank keep-alive lines mean that the model is still at work. Only real content starts the clock for a stall. */
async function readBody(response: Response, onContent: () => void): Promise<string> {
  const decoder = new TextDecoder();
  let body = '';
  for await (const chunk of response.body ?? []) {
    const part = decoder.decode(chunk, { stream: true });
    body += part;
    if (part.trim()) onContent();
    if (body.length > LONGEST_BODY) throw new Error('The reply has no end.');
  }
  return body;
}

function callApi(client: OpenAI, body: Detail | null): Promise<Response> {
  if (!body) return client.models.list().asResponse();
  const request =
    'messages' in body
      ? client.chat.completions.create(body as unknown as OpenAI.ChatCompletionCreateParams)
      : client.completions.create(body as unknown as OpenAI.CompletionCreateParams);
  return request.asResponse();
}

/**
 * Sends one request through the SDK, or with no body asks for the list of models. The reply is kept raw, since the
 * SDK drops error bodies of other shapes. Headers are ours alone, since it adds OpenAI's from the environment.
 */
export async function exchange(
  network: Network,
  endpoint: Endpoint,
  body: Detail | null,
  watch: Watch,
): Promise<Received | Lost> {
  watch.signal.throwIfAborted();
  const controller = new AbortController();
  const abort = (): void => controller.abort();
  watch.signal.addEventListener('abort', abort);
  const started = performance.now();
  let lastContent = Number.POSITIVE_INFINITY;
  const watchdog = setInterval(
    () => {
      const now = performance.now();
      if (now - started > watch.deadlineMs() || now - lastContent > watch.stalledBodyMs) abort();
    },
    Math.min(1000, watch.stalledBodyMs / 4),
  );

  const headers: Record<string, string> = { accept: 'application/json', 'user-agent': 'second-opinion' };
  if (body) headers['content-type'] = 'application/json';
  if (endpoint.key) headers.authorization = `Bearer ${endpoint.key}`;
  if (endpoint.key && endpoint.preset.id === 'anthropic' && !body) {
    Object.assign(headers, { 'x-api-key': endpoint.key, 'anthropic-version': '2023-06-01' });
  }

  let result: Received | Lost | undefined;
  const record: typeof fetch = async (url, init) => {
    try {
      const response = await fetchWithinOrigin(network, new URL(String(url)), {
        method: init?.method,
        body: typeof init?.body === 'string' ? init.body : undefined,
        headers,
        redirect: 'manual',
        signal: controller.signal,
      });
      const streamed = response.headers.get('content-type')?.includes('event-stream');
      const text = await readBody(response, () => {
        if (!streamed) lastContent = performance.now();
      });
      result = { type: 'received', status: response.status, headers: response.headers, body: text };
      return new Response(null, { status: response.status });
    } catch (error) {
      const detail = describeCause(error);
      if (controller.signal.aborted) result = { type: 'lost', cause: 'stalled', detail: '' };
      else result = { type: 'lost', cause: neverConnected.test(detail) ? 'unreachable' : 'error', detail };
      throw error;
    }
  };

  try {
    const client = new OpenAI({
      baseURL: endpoint.url.origin + endpoint.url.pathname,
      defaultQuery: Object.fromEntries(endpoint.url.searchParams),
      apiKey: 'set by the fetch wrapper',
      maxRetries: 0,
      logLevel: 'off',
      fetch: record,
    });
    await callApi(client, body);
  } catch (error) {
    result ??= { type: 'lost', cause: 'error', detail: describeCause(error) };
  } finally {
    clearInterval(watchdog);
    watch.signal.removeEventListener('abort', abort);
  }
  watch.signal.throwIfAborted();
  return result ?? { type: 'lost', cause: 'error', detail: '' };
}
