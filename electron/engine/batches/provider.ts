import { createWriteStream, openAsBlob } from 'node:fs';
import { pipeline } from 'node:stream/promises';
import { z } from 'zod';
import { messageOf, UserError } from '../../../shared/errors';
import { parseStrictly } from '../../../shared/judges/reply-json';
import { batchMessages } from '../../../shared/messages/batches';
import { failureMessages, withDetail } from '../../../shared/messages/judges';
import type { Text } from '../../../shared/text';
import { explainWriteError } from '../files/files';
import { failureInTransit, failureOfError, readError, summarise } from '../judges/endpoint/errors';
import type { Network } from '../judges/endpoint/network';
import type { Endpoint } from '../judges/judge';

const ANSWER_WITHIN_MS = 60_000;
const TRANSFER_WITHIN_MS = 30 * 60_000;
const MOST_PAGES = 100;

/** A request to a batch service that did not succeed. */
export class ProviderFault extends UserError {
  constructor(
    reason: Text,
    /** Null where no answer came, so the request may have been carried out all the same. */
    readonly status: number | null,
    /** It may succeed later with no change. */
    readonly passing: boolean,
  ) {
    super(reason, 'stopped');
  }
}

const optional = <Schema extends z.ZodType>(schema: Schema): z.ZodCatch<z.ZodOptional<Schema>> =>
  schema.optional().catch(undefined);
const identified = z.object({ id: z.string().min(1) });
const remoteBatch = identified.extend({
  status: z.string().catch(''),
  input_file_id: optional(z.string()),
  output_file_id: optional(z.string().min(1)),
  error_file_id: optional(z.string().min(1)),
  metadata: optional(z.record(z.string(), z.unknown())),
  request_counts: optional(z.object({ completed: z.number().catch(0), failed: z.number().catch(0) })),
  errors: optional(
    z.object({ data: z.array(z.object({ code: optional(z.string()), message: optional(z.string()) })) }),
  ),
});
export type RemoteBatch = z.infer<typeof remoteBatch>;

interface Sending {
  method?: string;
  query?: Record<string, string>;
  headers?: Record<string, string>;
  body?: string | Uint8Array<ArrayBuffer>;
  withinMs?: number;
}

const fileNameOf = (batchId: string): string => `second-opinion-${batchId}.jsonl`;

/** OpenAI's files and batches, at any provider that has them. Nothing is retried here, since creating twice bills twice. */
export class Provider {
  constructor(
    private readonly network: Network,
    readonly endpoint: Endpoint,
    private readonly signal: AbortSignal,
  ) {}

  async upload(batchId: string, path: string): Promise<string> {
    const form = new FormData();
    form.set('purpose', 'batch');
    form.set('file', await openAsBlob(path, { type: 'application/jsonl' }), fileNameOf(batchId));
    // As bytes, since a form is understood only by the `fetch` that it came with.
    const encoded = new Response(form);
    const headers = { 'content-type': encoded.headers.get('content-type') ?? '' };
    const body = new Uint8Array(await encoded.arrayBuffer());
    return (await this.json('files', identified, { method: 'POST', headers, body, withinMs: TRANSFER_WITHIN_MS })).id;
  }

  create(batchId: string, fileId: string, endpoint: string): Promise<RemoteBatch> {
    const batch = { input_file_id: fileId, endpoint, completion_window: '24h', metadata: { second_opinion: batchId } };
    const headers = { 'content-type': 'application/json' };
    return this.json('batches', remoteBatch, { method: 'POST', headers, body: JSON.stringify(batch) });
  }

  look(remoteId: string): Promise<RemoteBatch> {
    return this.json(`batches/${encodeURIComponent(remoteId)}`, remoteBatch);
  }

  async cancel(remoteId: string): Promise<void> {
    await this.send(`batches/${encodeURIComponent(remoteId)}/cancel`, { method: 'POST' }, (it) => it.text());
  }

  /** The batch that a request created whose answer was never saved. */
  findBatch(batchId: string, fileId: string | undefined): Promise<RemoteBatch | undefined> {
    const isOurs = ({ metadata, input_file_id }: RemoteBatch): boolean =>
      metadata?.second_opinion === batchId || (fileId !== undefined && input_file_id === fileId);
    return this.find('batches', remoteBatch, isOurs);
  }

  /** The same for an upload. */
  async findFile(batchId: string): Promise<string | undefined> {
    const file = identified.extend({ filename: optional(z.string()) });
    return (await this.find('files', file, ({ filename }) => filename === fileNameOf(batchId)))?.id;
  }

  async download(fileId: string, path: string): Promise<void> {
    await this.send(`files/${encodeURIComponent(fileId)}/content`, { withinMs: TRANSFER_WITHIN_MS }, (response) =>
      pipeline(response.body ?? [], createWriteStream(path)).catch((error) => {
        throw explainWriteError(error, path);
      }),
    );
  }

  async delete(fileId: string): Promise<void> {
    try {
      await this.send(`files/${encodeURIComponent(fileId)}`, { method: 'DELETE' }, (it) => it.text());
    } catch (error) {
      if (!(error instanceof ProviderFault && error.status === 404)) throw error;
    }
  }

  private async find<Item extends { id: string }>(
    path: string,
    item: z.ZodType<Item>,
    wanted: (item: Item) => boolean,
  ): Promise<Item | undefined> {
    const page = z.object({ data: z.array(item).nullable(), has_more: optional(z.boolean()) });
    let after: string | undefined;
    for (let pages = 0; pages < MOST_PAGES; pages++) {
      const { data, has_more } = await this.json(path, page, { query: { limit: '100', ...(after && { after }) } });
      const found = data?.find(wanted);
      after = data?.at(-1)?.id;
      if (found || !has_more || !after) return found;
    }
    return undefined;
  }

  private async json<Value>(path: string, schema: z.ZodType<Value>, sending: Sending = {}): Promise<Value> {
    const body = await this.send(path, sending, (response) => response.text());
    const parsed = schema.safeParse(parseStrictly(body));
    if (parsed.success) return parsed.data;
    const { url, key } = this.endpoint;
    throw new ProviderFault(withDetail(failureMessages.notAModel(url.host), summarise(body, key)), null, true);
  }

  private async send<Value>(
    path: string,
    sending: Sending,
    read: (response: Response) => Promise<Value>,
  ): Promise<Value> {
    const { endpoint } = this;
    const { method = 'GET', query = {}, body, withinMs = ANSWER_WITHIN_MS } = sending;
    const url = new URL(endpoint.url);
    url.pathname = `${url.pathname.replace(/\/$/, '')}/${path}`;
    for (const [name, value] of Object.entries(query)) url.searchParams.set(name, value);
    const authorization = endpoint.key ? { authorization: `Bearer ${endpoint.key}` } : undefined;
    const headers = { 'user-agent': 'second-opinion', ...authorization, ...sending.headers };
    const late = new AbortController();
    const deadline = setTimeout(() => late.abort(), withinMs);
    try {
      const signal = AbortSignal.any([this.signal, late.signal]);
      const response = await this.network.fetch(url, { method, headers, body, redirect: 'manual', signal });
      if (response.ok) return await read(response);
      throw this.faultOf(response, await response.text(), path);
    } catch (error) {
      this.signal.throwIfAborted();
      if (error instanceof UserError) throw error;
      const detail = messageOf((error instanceof Error && error.cause) || error);
      throw new ProviderFault(
        failureInTransit({ type: 'lost', cause: 'unreachable', detail }, endpoint).reason,
        null,
        true,
      );
    } finally {
      clearTimeout(deadline);
    }
  }

  private faultOf({ status, headers }: Response, body: string, path: string): ProviderFault {
    const { endpoint } = this;
    const received = { type: 'received', status, headers, body } as const;
    if (status < 400) return new ProviderFault(failureInTransit(received, endpoint).reason, status, false);
    if ([404, 405, 501].includes(status)) {
      const reason = batchMessages[path.includes('/') ? 'notFound' : 'noService'](endpoint.url.host);
      return new ProviderFault(withDetail(reason, readError(received, endpoint).detail), status, false);
    }
    const { type, reason } = failureOfError(readError(received, endpoint), endpoint, '');
    return new ProviderFault(reason, status, type === 'passing' || type === 'slow-down');
  }
}
