import { createReadStream } from 'node:fs';
import { stat } from 'node:fs/promises';
import type { IncomingMessage, ServerResponse } from 'node:http';
import { basename } from 'node:path';
import { pipeline } from 'node:stream/promises';
import { type Result, UserError } from '../../shared/errors';
import type { Text } from '../../shared/text';

/** A request that the host itself turns away, before the engine hears of it. */
export class Refusal extends UserError {
  constructor(
    readonly status: number,
    message: Text,
  ) {
    super(message);
  }
}

/** The request's body, refused as soon as it is known to pass the limit. */
export async function* bodyWithin(request: IncomingMessage, limit: number, tooLarge: Text): AsyncGenerator<Buffer> {
  if (Number(request.headers['content-length']) > limit) throw new Refusal(413, tooLarge);
  let size = 0;
  // The request must outlive the loop, or the refusal could not be sent.
  for await (const chunk of request.iterator({ destroyOnReturn: false })) {
    size += chunk.length;
    if (size > limit) throw new Refusal(413, tooLarge);
    yield chunk;
  }
}

export function sendResult(response: ServerResponse, result: Result<unknown>, status = 200): void {
  const body = JSON.stringify(result);
  response.writeHead(status, { 'content-type': 'application/json; charset=utf-8' }).end(body);
}

export async function sendDownload(response: ServerResponse, path: string): Promise<void> {
  const name = [...Buffer.from(basename(path))].map((byte) => `%${byte.toString(16).padStart(2, '0')}`).join('');
  response.writeHead(200, {
    'content-type': 'application/octet-stream',
    'content-length': (await stat(path)).size,
    'content-disposition': `attachment; filename*=UTF-8''${name}`,
  });
  await pipeline(createReadStream(path), response);
}
