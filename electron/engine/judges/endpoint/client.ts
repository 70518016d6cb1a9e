import OpenAI, { type ClientOptions } from 'openai';
import type { Endpoint } from '../judge';

/** The longest that a timer can wait. Deadlines are the caller's, since they change while a request is in flight. */
const NO_TIMEOUT = 2 ** 31 - 1;

type RequestOptions = Parameters<OpenAI['buildRequest']>[0];

/** The OpenAI SDK, for an endpoint that may be anyone's and may need no key. It takes nothing from `OPENAI_*` variables. */
export class EndpointClient extends OpenAI {
  private readonly hasKey: boolean;

  constructor({ url, key, preset, workspace }: Endpoint, fetch: ClientOptions['fetch']) {
    super({
      baseURL: url.origin + url.pathname,
      defaultQuery: Object.fromEntries(url.searchParams),
      // The SDK refuses to start without a key, unless it is given a way to ask for one.
      apiKey: async () => key ?? '',
      adminAPIKey: null,
      organization: null,
      project: null,
      maxRetries: 0,
      timeout: NO_TIMEOUT,
      logLevel: 'off',
      fetch,
    });
    this.hasKey = Boolean(key);
    // Set here, since the constructor would add OPENAI_CUSTOM_HEADERS to them. Null says that no key is meant.
    this._options.defaultHeaders = {
      'user-agent': 'second-opinion',
      ...(!key && { authorization: null }),
      ...(workspace && preset.workspace && { [preset.workspace.header]: workspace }),
    };
  }

  protected override async prepareOptions(options: RequestOptions): Promise<void> {
    if (this.hasKey) await super.prepareOptions(options);
  }

  /** The SDK describes the user's computer in headers of its own, which no endpoint needs. */
  protected override async prepareRequest(request: RequestInit): Promise<void> {
    const headers = request.headers as Headers;
    for (const name of [...headers.keys()]) if (name.startsWith('x-stainless-')) headers.delete(name);
  }
}
