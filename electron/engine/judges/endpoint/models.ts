import { UserError } from '../../../../shared/errors';
import { parseStrictly } from '../../../../shared/judges/reply-json';
import { setupMessages } from '../../../../shared/messages/judges';
import type { Text } from '../../../../shared/text';
import { isRecord } from '../../../../shared/validation';
import type { Endpoint } from '../judge';
import { failureInTransit, failureOfError, readError } from './errors';
import { exchange } from './exchange';
import type { Network } from './network';

export interface ListedModel {
  id: string;
  owner: string;
}

interface Page {
  models: ListedModel[];
  /** The model after which the next page starts. Anthropic lists 20 at a time. */
  continuesAfter: string | null;
}

const MOST_PAGES = 50;

/** Null where the address has no list. */
async function readPage(network: Network, endpoint: Endpoint, withinMs: number): Promise<Page | null> {
  const watch = { signal: new AbortController().signal, deadlineMs: () => withinMs, stalledBodyMs: withinMs };
  const received = await exchange(network, endpoint, null, watch);
  if (received.type === 'lost' || (received.status >= 300 && received.status < 400)) {
    throw new UserError(failureInTransit(received, endpoint).reason);
  }
  if (received.status >= 400 && received.status !== 404) {
    throw new UserError(failureOfError(readError(received, endpoint), endpoint, '').reason);
  }
  const body = parseStrictly(received.body);
  // Together sends a bare list, and an Ollama with no models sends null.
  const listed = isRecord(body) && 'data' in body ? (body.data ?? []) : body;
  if (!Array.isArray(listed)) return null;
  const models = listed
    .filter(isRecord)
    .flatMap(({ id, owned_by }) => (typeof id === 'string' ? [{ id, owner: String(owned_by) }] : []));
  const hasMore = isRecord(body) && body.has_more === true;
  return { models, continuesAfter: hasMore ? (models.at(-1)?.id ?? null) : null };
}

/** Tells an address that lacks its last part from a server that has no list, by asking the same host with that part. */
async function whyNoList(network: Network, endpoint: Endpoint, withinMs: number): Promise<Text> {
  const url = new URL(endpoint.url);
  const path = url.pathname.replace(/\/$/, '');
  if (/\/v\d[^/]*$/.test(path)) return setupMessages.noModelList(url.host);
  const [usual] = endpoint.preset.urls.map((address) => new URL(address).pathname);
  const whole = endpoint.preset.id === 'azure' ? '/openai/v1' : (usual ?? '');
  const ending = (whole.startsWith(`${path}/`) && whole.slice(path.length).replace(/\/$/, '')) || '/v1';
  url.pathname = path + ending;
  const page = await readPage(network, { ...endpoint, url }, withinMs).catch(() => null);
  return page ? setupMessages.addressLacksEnding(url.host, ending) : setupMessages.noModelList(url.host);
}

/** Throws a `UserError` that says why there is no list. */
export async function listModels(network: Network, endpoint: Endpoint, withinMs: number): Promise<ListedModel[]> {
  let page = await readPage(network, endpoint, withinMs);
  if (!page) throw new UserError(await whyNoList(network, endpoint, withinMs));
  const { models } = page;
  for (let pages = 1; page?.continuesAfter && pages < MOST_PAGES; pages++) {
    const url = new URL(endpoint.url);
    url.searchParams.set('after_id', page.continuesAfter);
    page = await readPage(network, { ...endpoint, url }, withinMs);
    models.push(...(page?.models ?? []));
  }
  return models.sort((a, b) => a.id.localeCompare(b.id));
}
