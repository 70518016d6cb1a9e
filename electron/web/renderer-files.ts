import { readFile } from 'node:fs/promises';
import { extname, join } from 'node:path';

/** Answers are untrusted, so the page may run only its own scripts and reach only its own host. */
const contentSecurityPolicy = [
  "default-src 'none'",
  "script-src 'self'",
  "style-src 'self' 'unsafe-inline'",
  "img-src 'self' data:",
  "font-src 'self' data:",
  "connect-src 'self'",
  "base-uri 'none'",
  "form-action 'none'",
  "frame-ancestors 'none'",
].join('; ');

export const securityHeaders: Readonly<Record<string, string>> = {
  'content-security-policy': contentSecurityPolicy,
  'cross-origin-opener-policy': 'same-origin',
  'cross-origin-resource-policy': 'same-origin',
  'x-content-type-options': 'nosniff',
  'x-dns-prefetch-control': 'off',
  'referrer-policy': 'no-referrer',
  'cache-control': 'no-store',
};

const mediaTypes: Readonly<Record<string, string>> = {
  '.html': 'text/html; charset=utf-8',
  '.js': 'text/javascript; charset=utf-8',
  '.css': 'text/css; charset=utf-8',
  '.svg': 'image/svg+xml',
  '.png': 'image/png',
  '.woff2': 'font/woff2',
};

export interface RendererFile {
  body: Uint8Array<ArrayBuffer>;
  type: string;
}

/** The built page or one of its assets. Only a flat, plain name is accepted, so no address leads out of the folder. */
export async function readRendererFile(buildFolder: string, pathname: string): Promise<RendererFile | null> {
  const name = pathname === '/' ? 'index.html' : /^\/(assets\/[\w-][\w.-]*)$/.exec(pathname)?.[1];
  const type = name && mediaTypes[extname(name)];
  if (!name || !type) return null;
  const body = await readFile(join(buildFolder, '..', 'renderer', name)).catch(() => null);
  return body && { body: new Uint8Array(body), type };
}
