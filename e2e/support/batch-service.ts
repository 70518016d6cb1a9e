import { readFileSync, writeFileSync } from 'node:fs';
import { createServer, type IncomingMessage } from 'node:http';
import type { AddressInfo } from 'node:net';
import { buffer } from 'node:stream/consumers';

export interface RequestLine {
  custom_id: string;
  method: string;
  url: string;
  body: Record<string, unknown>;
}

export interface ResultLine {
  id: string;
  custom_id: string;
  response: { status_code: number; body: unknown } | null;
  error: unknown;
}

export const parseLines = <Line>(text: string): Line[] =>
  text
    .split('\n')
    .filter(Boolean)
    .map((line) => JSON.parse(line));
export const requestsIn = (path: string): RequestLine[] => parseLines(readFileSync(path, 'utf8'));
export const joinLines = (lines: unknown[]): string => lines.map((line) => `${JSON.stringify(line)}\n`).join('');

/** Answers request lines as a batch runner does, by asking the live endpoint at `upstream`. The order is reversed. */
export async function answerLines(upstream: string, requests: RequestLine[]): Promise<ResultLine[]> {
  const results: ResultLine[] = [];
  for (const { custom_id, url, body } of requests) {
    const headers = { 'content-type': 'application/json' };
    const reply = await fetch(upstream + url.replace(/^\/v\d/, ''), {
      method: 'POST',
      headers,
      body: JSON.stringify(body),
    });
    const response = { status_code: reply.status, body: await reply.json() };
    results.push({ id: `result-${results.length}`, custom_id, response, error: null });
  }
  return results.reverse();
}

/** Runs a file of requests, and gives the path of its results. */
export async function answerFile(upstream: string, path: string, spoil = joinLines): Promise<string> {
  const output = path.replace(/\.jsonl$/, '.results.jsonl');
  writeFileSync(output, spoil(await answerLines(upstream, requestsIn(path))));
  return output;
}

export interface FakeBatch {
  id: string;
  status: string;
  input_file_id: string;
  metadata: unknown;
  output_file_id?: string;
  error_file_id?: string;
  errors?: unknown;
  request_counts: { total: number; completed: number; failed: number };
  requests: RequestLine[];
}

/** `expired` and `cancelled` answer half of the requests. */
export type Fate = 'waits' | 'completed' | 'expired' | 'cancelled' | 'failed' | 'too many tokens';

export interface BatchServiceOptions {
  /** The live endpoint that answers, and to which live requests are passed on. */
  upstream: string;
  key?: string;
  /** Decides, each time that a waiting batch is looked at, how it ends. By default it completes. */
  fate?(batch: FakeBatch, index: number): Fate;
  /** Called with a route such as "POST /batches". Throwing breaks the connection, and a number is a status to answer with. */
  before?(route: string): Promise<number | undefined> | number | undefined;
  /** The same, once the request has taken effect. */
  after?(route: string): Promise<unknown> | unknown;
  /** Changes a file as it is downloaded. */
  download?(content: string): string;
}

export interface BatchService {
  url: string;
  batches: FakeBatch[];
  files: Map<string, { filename: string; content: string }>;
  /** The bodies of the live requests. */
  live: Record<string, unknown>[];
  /** Each request that was answered in a batch, and so would be billed. */
  billed: RequestLine[];
  close(): Promise<void>;
}

/** OpenAI's files and batches on loopback. Its lists have two entries a page. */
export async function startBatchService(options: BatchServiceOptions): Promise<BatchService> {
  const state: Omit<BatchService, 'url' | 'close'> = { batches: [], files: new Map(), live: [], billed: [] };
  const { batches, files } = state;
  const ending = new Map<FakeBatch, Promise<void>>();
  let fileCount = 0;
  const addFile = (filename: string, content: string): string => {
    files.set(`file-${++fileCount}`, { filename, content });
    return `file-${fileCount}`;
  };
  const shown = ({ requests: _, ...batch }: FakeBatch): object => batch;
  const refusal = (status: number, message: string): Response => Response.json({ error: { message } }, { status });

  async function end(batch: FakeBatch, fate: Fate): Promise<void> {
    if (fate === 'failed' || fate === 'too many tokens') {
      const code = fate === 'failed' ? 'server_error' : 'token_limit_exceeded';
      Object.assign(batch, { status: 'failed', errors: { data: [{ code, message: `Scripted ${code}.` }] } });
      return;
    }
    const run = batch.requests.slice(0, fate === 'completed' ? undefined : Math.floor(batch.requests.length / 2));
    const results = await answerLines(options.upstream, run);
    const good = results.filter(({ response }) => response?.status_code === 200);
    const unrun = batch.requests
      .slice(run.length)
      .map(({ custom_id }) => ({ id: 'unrun', custom_id, response: null, error: { code: `batch_${fate}` } }));
    const bad = [...results.filter((result) => !good.includes(result)), ...unrun];
    state.billed.push(...run);
    batch.output_file_id = good.length > 0 ? addFile('output', joinLines(good)) : undefined;
    batch.error_file_id = bad.length > 0 ? addFile('errors', joinLines(bad)) : undefined;
    Object.assign(batch.request_counts, { completed: good.length, failed: bad.length });
    batch.status = fate;
  }

  function page(all: { id: string }[], url: URL): Response {
    const from = all.findIndex(({ id }) => id === url.searchParams.get('after')) + 1;
    return Response.json({ data: all.slice(from, from + 2), has_more: from + 2 < all.length });
  }

  async function carryOut(
    route: string,
    id: string,
    url: URL,
    incoming: IncomingMessage,
    body: Buffer,
  ): Promise<Response> {
    const headers = { 'content-type': incoming.headers['content-type'] ?? '' };
    const [batch, file] = [batches.find((it) => it.id === id), files.get(id)];
    if (route.endsWith('/completions') || route === 'GET /models') {
      if (body.length > 0) state.live.push(JSON.parse(String(body)));
      const init = { method: incoming.method, headers, body: body.length > 0 ? String(body) : undefined };
      return fetch(options.upstream + route.split(' ')[1], init);
    }
    if (route === 'POST /files') {
      const form = await new Response(new Uint8Array(body), { headers }).formData();
      const upload = form.get('file') as File;
      if (form.get('purpose') !== 'batch') return refusal(400, 'Wrong purpose.');
      return Response.json({ id: addFile(upload.name, await upload.text()) });
    }
    if (route === 'POST /batches') {
      const { input_file_id, endpoint, completion_window, metadata } = JSON.parse(String(body));
      const requests = parseLines<RequestLine>(files.get(input_file_id)?.content ?? '');
      const ids = new Set(requests.map(({ custom_id }) => custom_id).filter((it) => /^[\w-]{1,64}$/.test(it)));
      const uniform = requests.every((it) => it.url === endpoint && it.body.model === requests[0]?.body.model);
      if (ids.size === 0 || ids.size < requests.length || !uniform || completion_window !== '24h')
        return refusal(400, 'Bad batch.');
      const request_counts = { total: requests.length, completed: 0, failed: 0 };
      const made = {
        id: `batch-${batches.length + 1}`,
        status: 'in_progress',
        input_file_id,
        metadata,
        request_counts,
        requests,
      };
      batches.push(made);
      return Response.json(shown(made));
    }
    if (route === 'GET /batches') return page(batches.map(shown) as FakeBatch[], url);
    if (route === 'GET /files')
      return page(
        [...files].map(([id, { filename }]) => ({ id, filename })),
        url,
      );
    if (batch) {
      const fate = route.endsWith('/cancel')
        ? 'cancelled'
        : (options.fate?.(batch, batches.indexOf(batch)) ?? 'completed');
      if (fate !== 'waits' && !ending.has(batch)) ending.set(batch, end(batch, fate));
      await ending.get(batch);
      return Response.json(shown(batch));
    }
    if (file && route === 'DELETE /files/ID') return Response.json({ deleted: files.delete(id) });
    return file ? new Response(options.download?.(file.content) ?? file.content) : refusal(404, 'No such object.');
  }

  async function answer(incoming: IncomingMessage): Promise<Response> {
    const url = new URL(incoming.url ?? '', 'http://localhost');
    const body = await buffer(incoming);
    const [id = ''] = /(?:file|batch)-\d+/.exec(url.pathname) ?? [];
    const route = `${incoming.method} ${url.pathname.slice('/v1'.length).replace(/(?:file|batch)-\d+/, 'ID')}`;
    if (options.key && incoming.headers.authorization !== `Bearer ${options.key}`)
      return refusal(401, 'Incorrect API key.');
    const status = await options.before?.(route);
    if (status) return refusal(status, 'Scripted refusal.');
    const response = await carryOut(route, id, url, incoming, body);
    await options.after?.(route);
    return response;
  }

  const server = createServer((incoming, outgoing) => {
    answer(incoming)
      .then(async (response) => outgoing.writeHead(response.status).end(await response.text()))
      .catch(() => outgoing.destroy());
  });
  await new Promise<void>((resolve) => server.listen(0, '127.0.0.1', resolve));
  return {
    ...state,
    url: `http://127.0.0.1:${(server.address() as AddressInfo).port}/v1`,
    close: () =>
      new Promise((resolve) => {
        server.close(() => resolve());
        server.closeAllConnections();
      }),
  };
}
