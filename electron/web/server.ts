import { once } from 'node:events';
import { createServer, type IncomingMessage, type ServerResponse } from 'node:http';
import type { AddressInfo } from 'node:net';
import { hostMessages } from '../../shared/messages/hosts';
import type { Engine } from '../engine';
import { EventStreams } from './event-streams';
import { createToken, requireOwnOrigin, requireToken } from './guards';
import { Refusal, sendFailure } from './http';
import { readRendererFile, securityHeaders } from './renderer-files';
import { createRoutes } from './routes';
import { Transfers } from './transfers';

export interface BrowserHost {
  /** Holds the launch token. */
  url: string;
  /** Has the first tab open a file that the user named outside the browser. */
  open(path: string): void;
  /** Also closes the engine. */
  close(): Promise<void>;
}

/** Serves the built renderer and an engine's calls and events on a free loopback port. */
export async function serve(engine: Engine): Promise<BrowserHost> {
  const token = createToken();
  const transfers = await Transfers.create(engine.host.dataFolder);
  const events = new EventStreams();
  const routes = createRoutes(engine, transfers, events);
  const unsubscribe = engine.subscribe((event) => events.push({ from: 'engine', event }));

  async function answer(request: IncomingMessage, response: ServerResponse): Promise<void> {
    requireOwnOrigin(request);
    const url = URL.parse(request.url ?? '', 'http://127.0.0.1');
    if (!url) throw new Refusal(400, hostMessages.badRequest);
    // The assets are the app's published code, and the page's script tags cannot carry the token.
    if (!url.pathname.startsWith('/assets/')) requireToken(url, token);
    const route = routes.get(`${request.method} ${url.pathname}`);
    if (route) return route(request, response, url.searchParams);
    const file = request.method === 'GET' && (await readRendererFile(engine.host.buildFolder, url.pathname));
    if (!file) throw new Refusal(404, hostMessages.notFound);
    response.writeHead(200, { 'content-type': file.type }).end(file.body);
  }

  // No deadline on requests, since uploading a model can take many minutes.
  const server = createServer({ requestTimeout: 0, keepAliveTimeout: 120_000 }, (request, response) => {
    for (const [name, value] of Object.entries(securityHeaders)) response.setHeader(name, value);
    answer(request, response).catch((error) => sendFailure(request, response, error));
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');

  return {
    url: `http://127.0.0.1:${(server.address() as AddressInfo).port}/?token=${token}`,
    open(path) {
      engine.grant(path, 'read');
      events.push({ from: 'host', event: { type: 'open', paths: [path] } });
    },
    async close() {
      unsubscribe();
      server.close();
      server.closeAllConnections();
      await engine.close();
      await transfers.close();
    },
  };
}
