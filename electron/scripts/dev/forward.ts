import { type IncomingMessage, type ServerResponse, request as send } from 'node:http';
import { pipeline } from 'node:stream';
import { UserError } from '../../../shared/errors';
import { hostMessages } from '../../../shared/messages/hosts';
import { createToken, requireOwnOrigin, requireToken } from '../../web/guards';
import { sendFailure } from '../../web/http';
import { securityHeaders } from '../../web/renderer-files';

export interface Forwarder {
  /** The page's token. Each engine makes a new one of its own, which the page never sees. */
  token: string;
  /** Marks Vite's inline script as ours. */
  nonce: string;
  handle(request: IncomingMessage, response: ServerResponse, toVite: () => void): void;
}

/** Checks each request as the released host does, then passes calls to the engine and the rest to Vite. */
export function createForwarder(engine: { address: Promise<URL | null> }): Forwarder {
  const [token, nonce] = [createToken(), createToken()];

  async function handle(request: IncomingMessage, response: ServerResponse, toVite: () => void): Promise<void> {
    for (const [name, value] of Object.entries(securityHeaders)) {
      response.setHeader(name, value.replace('script-src', `script-src 'nonce-${nonce}'`));
    }
    requireOwnOrigin(request);
    const url = new URL(request.url ?? '', 'http://127.0.0.1');
    const isCall = url.pathname.startsWith('/api/');
    if (isCall || url.pathname === '/') requireToken(url, token);
    if (!isCall) return toVite();

    const address = await engine.address;
    const fail = (): void => sendFailure(request, response, new UserError(hostMessages.disconnected, 'stopped'));
    if (!address) return fail();
    url.searchParams.set('token', address.searchParams.get('token') ?? '');
    const headers = { ...request.headers, host: address.host, origin: address.origin };
    const onward = send(address, { method: request.method, path: url.pathname + url.search, headers }, (reply) => {
      pipeline(reply, response.writeHead(reply.statusCode ?? 500, reply.headers), () => undefined);
    });
    request.pipe(onward.on('error', fail));
  }

  return {
    token,
    nonce,
    handle: (request, response, toVite) =>
      void handle(request, response, toVite).catch((error) => sendFailure(request, response, error)),
  };
}
