import { createServer, type IncomingHttpHeaders, type IncomingMessage, type ServerResponse } from 'node:http';
import type { AddressInfo } from 'node:net';
import { json } from 'node:stream/consumers';
import { setTimeout as sleep } from 'node:timers/promises';

export interface FakeRequest {
  path: string;
  model: string;
  /** The text of every message, or the raw prompt at `/completions`. */
  prompt: string;
  body: Record<string, unknown>;
  headers: IncomingHttpHeaders;
  /** How many requests were admitted before this one. */
  index: number;
}

export interface FakeResponse {
  /** What the model says. */
  content?: string | null;
  finishReason?: string;
  /** More fields of the message, such as `reasoning_content` or `refusal`. */
  message?: Record<string, unknown>;
  usage?: { prompt_tokens: number; completion_tokens: number };
  status?: number;
  headers?: Record<string, string>;
  /** Replaces the whole body. A string is sent as it is, and anything else as JSON. */
  body?: unknown;
  /** Never sends the headers, or never finishes the body. */
  stall?: 'headers' | 'body';
  /** Breaks the connection. */
  drop?: boolean;
}

export type FakeReply = string | FakeResponse;

export interface FakeEndpointOptions {
  reply(request: FakeRequest): FakeReply | Promise<FakeReply>;
  /** Requests beyond this many at once are refused with 429. */
  maxInFlight?: number;
  /** Sent as Retry-After with those refusals. */
  retryAfter?: string;
  latencyMs?: number;
  /** Any other key is refused with 401. */
  key?: string;
  /** Listed at `/models`. Any other model is refused with 404. */
  models?: string[];
  /** More JSON to serve by path, such as Ollama's `/api/ps`. */
  routes?: Record<string, unknown>;
}

export interface FakeEndpoint {
  /** The base URL, ending in `/v1`. */
  url: string;
  /** The requests that reached `reply`, oldest first. */
  requests: FakeRequest[];
  /** `refused` counts requests turned away for their key, their model or `maxInFlight`. */
  load: { inFlight: number; peak: number; refused: number };
  close(): Promise<void>;
}

function failure(status: number, code: string, message: string, headers: Record<string, string> = {}): FakeResponse {
  return { status, headers, body: { error: { message, type: 'invalid_request_error', code } } };
}

function completion(request: FakeRequest, reply: FakeResponse): Record<string, unknown> {
  const content = reply.content === undefined ? '' : reply.content;
  const message = { role: 'assistant', content, ...reply.message };
  const chat = request.path.endsWith('/chat/completions');
  const said = chat ? { [request.body.stream ? 'delta' : 'message']: message } : { text: content };
  return {
    id: `fake-${request.index}`,
    model: request.model,
    choices: [{ index: 0, ...said, finish_reason: reply.finishReason ?? 'stop' }],
    usage: reply.usage ?? { prompt_tokens: request.prompt.length, completion_tokens: content?.length ?? 0 },
  };
}

function send(response: ServerResponse, reply: FakeResponse): void {
  if (reply.stall === 'headers') return;
  if (reply.drop) {
    response.destroy();
    return;
  }
  const body = typeof reply.body === 'string' ? reply.body : JSON.stringify(reply.body ?? {});
  response.writeHead(reply.status ?? 200, { 'content-type': 'application/json', ...reply.headers });
  if (reply.stall === 'body') response.write(body.slice(0, body.length / 2));
  else response.end(body);
}

function withBody(request: FakeRequest, reply: FakeResponse): FakeResponse {
  if (reply.body !== undefined || (reply.status ?? 200) !== 200) return reply;
  const body = completion(request, reply);
  if (!request.body.stream) return { ...reply, body };
  const events = `: processing\n\ndata: ${JSON.stringify(body)}\n\ndata: [DONE]\n\n`;
  return { ...reply, headers: { 'content-type': 'text/event-stream', ...reply.headers }, body: events };
}

/** An OpenAI-compatible endpoint on loopback that says whatever a test scripts. */
export async function startFakeEndpoint(options: FakeEndpointOptions): Promise<FakeEndpoint> {
  const requests: FakeRequest[] = [];
  const load = { inFlight: 0, peak: 0, refused: 0 };

  function refuse(reply: FakeResponse): FakeResponse {
    load.refused += 1;
    return reply;
  }

  async function answer(incoming: IncomingMessage): Promise<FakeResponse> {
    const { url: path = '', headers } = incoming;
    const body = (incoming.method === 'POST' ? await json(incoming) : {}) as Record<string, unknown>;
    if (options.routes && path in options.routes) return { body: options.routes[path] };
    if (options.key && headers.authorization !== `Bearer ${options.key}`) {
      return refuse(failure(401, 'invalid_api_key', 'Incorrect API key provided.'));
    }
    if (path === '/v1/models') return { body: { data: (options.models ?? []).map((id) => ({ id })) } };
    if (!/^\/v1(\/chat)?\/completions$/.test(path)) return { status: 404, body: '404 page not found' };

    const model = String(body.model);
    if (options.models && !options.models.includes(model)) {
      return refuse(failure(404, 'model_not_found', `The model ${model} does not exist.`));
    }
    if (load.inFlight >= (options.maxInFlight ?? Number.POSITIVE_INFINITY)) {
      const wait = options.retryAfter ? { 'retry-after': options.retryAfter } : undefined;
      return refuse(failure(429, 'rate_limit_exceeded', 'Too many requests.', wait));
    }
    const messages = body.messages as { content: string }[] | undefined;
    const prompt = messages?.map((message) => message.content).join('\n') ?? String(body.prompt);
    const request = { path, model, prompt, body, headers, index: requests.length };
    requests.push(request);
    load.inFlight += 1;
    load.peak = Math.max(load.peak, load.inFlight);
    try {
      if (options.latencyMs) await sleep(options.latencyMs);
      const reply = await options.reply(request);
      return withBody(request, typeof reply === 'string' ? { content: reply } : reply);
    } finally {
      load.inFlight -= 1;
    }
  }

  const server = createServer((incoming, response) => {
    answer(incoming).then(
      (reply) => send(response, reply),
      (error: unknown) => send(response, failure(500, 'script_failed', String(error))),
    );
  });
  await new Promise<void>((resolve) => server.listen(0, '127.0.0.1', resolve));

  return {
    url: `http://127.0.0.1:${(server.address() as AddressInfo).port}/v1`,
    requests,
    load,
    close: () =>
      new Promise((resolve) => {
        server.close(() => resolve());
        server.closeAllConnections();
      }),
  };
}
