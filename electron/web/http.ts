import { createReadStream } from 'node:fs';
import { stat } from 'node:fs/promises';
import type { IncomingMessage, ServerResponse } from 'node:http';
import { basename } from 'node:path';
import { pipeline } from 'node:stream/promises';
import { type Result, toProblem, UserError } from '../../shared/errors';
import { languages, type Text } from '../../shared/text';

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
  // Leaving the loop would otherwise destroy the request, and the refusal could not be sent.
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

export function sendFailure(request: IncomingMessage, response: ServerResponse, error: unknown): void {
  if (response.headersSent) return void response.destroy();
  // A browser reads no reply until it has sent the whole body.
  request.resume();
  const problem = toProblem(error);
  const status = error instanceof Refusal ? error.status : 500;
  if (request.headers.accept?.includes('text/html')) {
    const page = languages.map((language) => problem.text[language]).join('\n\n');
    response.writeHead(status, { 'content-type': 'text/plain; charset=utf-8' }).end(page);
  } else {
    sendResult(response, { ok: false, problem }, status);
  }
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
