import { net, session } from 'electron';
import type { RequestInit as DirectInit, Dispatcher } from 'undici';
import { messageOf } from '../../shared/errors';

/** Chromium's fetch, which follows the system's proxy, PAC script and certificates. Call it once the app is ready. */
export function systemFetch(): typeof fetch {
  const { defaultSession } = session;
  const redirects = new Map<string, ResponseInit>();
  // A header outside Latin-1 makes net.fetch throw where nothing can catch it, and hang (electron/electron#42244).
  defaultSession.webRequest.onHeadersReceived({ urls: ['http://*/*', 'https://*/*'] }, (details, answer) => {
    const headers = Object.entries(details.responseHeaders ?? {});
    const readable = headers.filter(([name, values]) => !/[\u0100-\uffff]/.test(name + values.join()));
    // A redirect's other headers count too: a model's checksum comes in one.
    if (readable.some(([name]) => name.toLowerCase() === 'location')) {
      const joined = Object.fromEntries(readable.map(([name, values]) => [name, values.join(', ')]));
      redirects.set(details.url, { status: details.statusCode, headers: joined });
    }
    answer(readable.length === headers.length ? {} : { responseHeaders: Object.fromEntries(readable) });
  });

  let direct: Dispatcher | undefined;
  return async (input, init) => {
    const url = new URL(String(input));
    // net.fetch would also read file: addresses.
    if (url.protocol !== 'http:' && url.protocol !== 'https:') throw new TypeError(`Not a web address: ${url}`);
    // Chromium opens only six plain connections to a host, too few to keep a hospital's own server busy.
    if (url.protocol === 'http:' && (await defaultSession.resolveProxy(url.href)) === 'DIRECT') {
      const undici = await import('undici');
      direct ??= new undici.Agent({ headersTimeout: 0, bodyTimeout: 0 });
      return (await undici.fetch(url, { ...(init as DirectInit), dispatcher: direct })) as Response;
    }
    try {
      return await net.fetch(url.href, init);
    } catch (error) {
      // net.fetch rejects a manual redirect, where fetch returns it (electron/electron#43715).
      const redirect = messageOf(error).includes('Redirect was cancelled') && redirects.get(url.href);
      if (!redirect) throw error;
      return new Response(null, redirect);
    }
  };
}
