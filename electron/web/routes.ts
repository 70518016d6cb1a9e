import type { IncomingMessage, ServerResponse } from 'node:http';
import { extname, join } from 'node:path';
import { json } from 'node:stream/consumers';
import { z } from 'zod';
import { routes } from '../../shared/bridge';
import { type Result, toResult, unwrap } from '../../shared/errors';
import { hostMessages } from '../../shared/messages/hosts';
import type { Engine } from '../engine';
import type { EventStreams } from './event-streams';
import { bodyWithin, Refusal, sendDownload, sendResult } from './http';
import type { Transfers } from './transfers';

const CALL_MEGABYTES = 32;
const UPLOAD_GIGABYTES = 8;
const MODEL_GIGABYTES = 128;

const callSchema = z.object({ name: z.string(), input: z.unknown().optional() });
const pathSchema = z.object({ path: z.string() });
const maskedInputSchema = pathSchema.extend({ identifiers: z.object({}) });

export type Route = (request: IncomingMessage, response: ServerResponse, query: URLSearchParams) => Promise<void>;

/** The routes behind the launch token, keyed by method and path. */
export function createRoutes(engine: Engine, transfers: Transfers, events: EventStreams): Map<string, Route> {
  /** A review is copied in only when it is opened, so that packets chosen for merging don't clutter Home. */
  async function openUploadedReview(upload: string): Promise<unknown> {
    const { path, copied } = await transfers.keep(upload, engine.host.reviewsFolder, '.review');
    engine.grant(path, 'read');
    const result = await engine.dispatch('review.open', { path });
    const text = copied ? hostMessages.copiedIn(path) : hostMessages.alreadyCopied(path);
    if (result.ok) events.push({ from: 'host', event: { type: 'notice', text } });
    else if (copied) await transfers.discard(path);
    return unwrap(result);
  }

  /** An upload is our copy of her file, and holds what she has just masked. */
  async function readAndDiscard(name: string, input: unknown, upload: string): Promise<Result<unknown>> {
    const result = await engine.dispatch(name, input);
    if (result.ok) await transfers.discard(upload);
    return result;
  }

  function dispatch(name: string, input: unknown): Promise<Result<unknown>> {
    const masked = ['import.create', 'answers.add'].includes(name)
      ? maskedInputSchema.safeParse(input).data
      : undefined;
    if (masked && transfers.isUpload(masked.path)) return readAndDiscard(name, input, masked.path);
    const path = name === 'review.open' ? pathSchema.safeParse(input).data?.path : undefined;
    return path && transfers.isUpload(path) ? toResult(() => openUploadedReview(path)) : engine.dispatch(name, input);
  }

  const call: Route = async (request, response) => {
    const body = bodyWithin(request, CALL_MEGABYTES * 2 ** 20, hostMessages.requestTooLarge(`${CALL_MEGABYTES} MB`));
    const { name, input } = await json(body)
      .then((value) => callSchema.parse(value))
      .catch((error) => Promise.reject(error instanceof Refusal ? error : new Refusal(400, hostMessages.badRequest)));
    sendResult(response, await dispatch(name, input));
  };

  const upload: Route = async (request, response, query) => {
    const name = query.get('name') ?? '';
    const isModel = extname(name).toLowerCase() === '.gguf';
    const gigabytes = isModel ? MODEL_GIGABYTES : UPLOAD_GIGABYTES;
    const body = bodyWithin(request, gigabytes * 2 ** 30, hostMessages.tooLarge(name, `${gigabytes} GB`));
    let path = await transfers.receive(query.get('batch') ?? '', name, body);
    if (isModel) {
      // A saved judge names its model by path, so that file must be kept after the app stops.
      const kept = await transfers.keep(path, join(engine.host.dataFolder, 'models'), '.gguf');
      await transfers.discard(path);
      path = kept.path;
    }
    engine.grant(path, 'read');
    sendResult(response, { ok: true, value: path });
  };

  const output: Route = async (_request, response, query) => {
    const path = await transfers.reserveOutput(query.get('name') ?? '');
    engine.grant(path, 'write');
    sendResult(response, { ok: true, value: path });
  };

  const download: Route = async (_request, response, query) => {
    const path = query.get('output') ?? '';
    if (!transfers.isWrittenOutput(path)) throw new Refusal(404, hostMessages.notFound);
    await sendDownload(response, path);
  };

  return new Map<string, Route>([
    [`POST ${routes.call}`, call],
    [`POST ${routes.upload}`, upload],
    [`POST ${routes.output}`, output],
    [`GET ${routes.download}`, download],
    [`GET ${routes.events}`, async (_request, response) => events.attach(response)],
  ]);
}
