import type { Dispatcher } from 'undici';
import type { Host } from '../../host';
import { isLoopback } from './address';

export interface Outgoing {
  method?: string;
  headers?: Record<string, string>;
  body?: string | Uint8Array<ArrayBuffer>;
  redirect: 'manual' | 'follow';
  signal: AbortSignal;
}

/** Deadlines are ours to set: undici's own five minutes are too few for a slow local judge. */
const noTimeouts = { headersTimeout: 0, bodyTimeout: 0 };

/** The way out: loopback directly, the rest through the proxy in the environment, or else the host's own fetch. */
export class Network {
  private direct: Dispatcher | undefined;
  private proxied: Dispatcher | undefined;

  constructor(private readonly host: Pick<Host, 'env' | 'fetch'>) {}

  async fetch(url: URL, init: Outgoing): Promise<Response> {
    const httpProxy = this.proxy('http_proxy');
    const httpsProxy = this.proxy('https_proxy');
    const remote = !isLoopback(url);
    const viaProxy = remote && Boolean(httpProxy || httpsProxy);
    if (remote && !viaProxy && this.host.fetch) return this.host.fetch(url.href, init);

    const undici = await import('undici');
    if (viaProxy) {
      const proxies = { httpProxy, httpsProxy, noProxy: this.variable('no_proxy'), proxyTunnel: false };
      this.proxied ??= new undici.EnvHttpProxyAgent({ ...proxies, ...noTimeouts });
    } else this.direct ??= new undici.Agent(noTimeouts);
    return (await undici.fetch(url, { ...init, dispatcher: viaProxy ? this.proxied : this.direct })) as Response;
  }

  async close(): Promise<void> {
    await Promise.all([this.direct?.destroy(), this.proxied?.destroy()]);
  }

  private variable(name: string): string {
    return (this.host.env[name] || this.host.env[name.toUpperCase()] || '').trim();
  }

  private proxy(name: string): string {
    const address = this.variable(name);
    return address && !address.includes('://') ? `http://${address}` : address;
  }
}
