import { randomBytes, timingSafeEqual } from 'node:crypto';
import type { IncomingMessage } from 'node:http';
import { hostMessages } from '../../shared/messages/hosts';
import { Refusal } from './http';

export function createToken(): string {
  return randomBytes(24).toString('hex');
}

/** Another site can point its own name at 127.0.0.1, or post from its own page. Its Host or Origin then is not ours. */
export function requireOwnOrigin({ headers: { host, origin }, socket }: IncomingMessage): void {
  const isOwnHost = host === `127.0.0.1:${socket.localPort}` || host === `localhost:${socket.localPort}`;
  const isOwnOrigin = origin === undefined || origin === `http://${host}`;
  if (!isOwnHost || !isOwnOrigin) throw new Refusal(403, hostMessages.foreignCaller);
}

export function requireToken(url: URL, token: string): void {
  const given = Buffer.from(url.searchParams.get('token') ?? '');
  const matches = given.length === token.length && timingSafeEqual(given, Buffer.from(token));
  if (!matches) throw new Refusal(401, hostMessages.badToken);
}
