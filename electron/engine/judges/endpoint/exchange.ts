import { APIError, type OpenAI } from 'openai';
import { messageOf } from '../../../../shared/errors';
import type { Detail } from '../../../../shared/model';
import type { Endpoint } from '../judge';
import { EndpointClient } from './client';
import type { Network, Outgoing } from './network';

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
async function fetchWithinOrigin(network: Network, url: URL, request: RequestInit): Promise<Response> {
  const init: Outgoing = {
    method: request.method,
    headers: Object.fromEntries(request.headers as Headers),
    body: request.body as string | undefined,
    redirect: 'manual',
    signal: request.signal as AbortSignal,
  };
  const response = await network.fetch(url, init);
  const location = [307, 308].includes(response.status) ? response.headers.get('location') : null;
  const target = location && URL.canParse(location, url.href) ? new URL(location, url) : null;
  if (target?.origin !== url.origin) return response;
  await response.body?.cancel();
  return network.fetch(target, init);
}

/** Blank keep-alive lines mean that the model is still at work. Only real content starts the clock for a stall. */
async function readBody(response: Response, onContent: () => void): Promise<string> {
  const streamed = response.headers.get('content-type')?.includes('event-stream');
  const decoder = new TextDecoder();
  let body = '';
  for await (const chunk of response.body ?? []) {
    const part = decoder.decode(chunk, { stream: true });
    body += part;
    if (!streamed && part.trim()) onContent();
    if (body.length > LONGEST_BODY) throw new Error('The reply has no end.');
  }
  return body;
}

/** The response is taken unparsed, since a reply may be a stream of events, a web page or an error inside a 200. */
function callApi(client: OpenAI, endpoint: Endpoint, body: Detail | null, signal: AbortSignal): Promise<Response> {
  if (!body) {
    const { key, preset } = endpoint;
    const headers = key && preset.id === 'anthropic' ? { 'x-api-key': key, 'anthropic-version': '2023-06-01' } : {};
    return client.models.list({ headers, signal }).asResponse();
  }
  const request =
    'messages' in body
      ? client.chat.completions.create(body as unknown as OpenAI.ChatCompletionCreateParams, { signal })
      : client.completions.create(body as unknown as OpenAI.CompletionCreateParams, { signal });
  return request.asResponse();
}

/** Gives a reply of any status, and throws the cause where none came whole. */
async function receive(
  network: Network,
  endpoint: Endpoint,
  body: Detail | null,
  signal: AbortSignal,
  onContent: () => void,
): Promise<Received> {
  let errorBody = '';
  let cause: unknown;
  const client = new EndpointClient(endpoint, async (url, request = {}) => {
    try {
      const response = await fetchWithinOrigin(network, new URL(String(url)), request);
      // The SDK would read an error's body without limit, and keep only what has OpenAI's shape.
      if (!response.ok) errorBody = await readBody(response, onContent);
      return response;
    } catch (error) {
      // The SDK drops the cause of a timeout, which tells an unreachable host from a broken connection.
      cause = error;
      throw error;
    }
  });
  try {
    const response = await callApi(client, endpoint, body, signal);
    const { status, headers } = response;
    return { type: 'received', status, headers, body: await readBody(response, onContent) };
  } catch (error) {
    if (!(error instanceof APIError) || error.status === undefined) throw cause ?? error;
    return { type: 'received', status: error.status, headers: error.headers, body: errorBody };
  }
}

/** Sends one request, or with no body asks for the list of models, and gives it up at a stall or at its deadline. */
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

  const result = await receive(network, endpoint, body, controller.signal, () => {
    lastContent = performance.now();
  }).catch((error: unknown): Lost => {
    if (controller.signal.aborted) return { type: 'lost', cause: 'stalled', detail: '' };
    const detail = describeCause(error);
    return { type: 'lost', cause: neverConnected.test(detail) ? 'unreachable' : 'error', detail };
  });
  clearInterval(watchdog);
  watch.signal.removeEventListener('abort', abort);
  watch.signal.throwIfAborted();
  return result;
}
