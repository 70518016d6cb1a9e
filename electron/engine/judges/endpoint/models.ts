import { UserError } from '../../../../shared/errors';
import { parseStrictly } from '../../../../shared/judges/reply-json';
import { setupMessages } from '../../../../shared/messages/judges';
import { isRecord } from '../../../../shared/validation';
import type { Endpoint } from '../judge';
import { failureInTransit, failureOfError, readError } from './errors';
import { exchange } from './exchange';
import type { Network } from './network';

export interface ListedModel {
  id: string;
  owner: string;
}

/** Throws a `UserError` that says why there is no list. */
export async function listModels(network: Network, endpoint: Endpoint, withinMs: number): Promise<ListedModel[]> {
  const { host } = endpoint.url;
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
  if (!Array.isArray(listed)) throw new UserError(setupMessages.noModelList(host));
  return listed
    .filter(isRecord)
    .flatMap(({ id, owned_by }) => (typeof id === 'string' ? [{ id, owner: String(owned_by) }] : []))
    .sort((a, b) => a.id.localeCompare(b.id));
}
