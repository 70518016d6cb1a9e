import { estimateTokens } from '../../electron/engine/judges/tokens';
import { sumOf } from '../../shared/collections';
import { endpointForTest } from '../support/judged-review';
import { scriptedPanel } from '../support/scripted-panel';

/** Fewer tokens than the engine sets aside for a request, so that it can always keep within a budget. */
export const usage = { prompt_tokens: 200, completion_tokens: 0 };
/** One request costs 1. */
export const price = { input: 1e6 / usage.prompt_tokens, output: 0 };

/** Each judge's fixed opinion, which differs by judge, claim and answer. */
export function voteOf(claim: string, answer: string, model: string): boolean {
  return (
    [...`${model}${answer}${claim}`].reduce((hash, letter) => (hash * 31 + letter.charCodeAt(0)) % 1009, 7) % 3 > 0
  );
}

/** Names that never resolve. The engine passes such addresses to its host's `fetch`, as it does not those on loopback. */
export const addresses = ['https://one.invalid/v1', 'https://two.invalid/v1', 'https://three.invalid/v1'];

/** A host's `fetch` that takes every request to one real endpoint, and holds its reply until a test lets it through. */
export async function heldNetwork(onRequest: (url: string, model: string) => void, onDropped: (cost: number) => void) {
  const panel = scriptedPanel({ met: voteOf });
  const endpoint = await endpointForTest({ reply: (request) => ({ content: panel(request), usage }) });
  const held = new Set<() => void>();

  async function heldFetch(url, init) {
    onRequest(url, JSON.parse(init.body).model);
    const response = await fetch(new URL(new URL(url).pathname, endpoint.url), init);
    const body = await response.text();
    await new Promise<void>((resolve, reject) => {
      const release = () => {
        held.delete(release);
        resolve();
      };
      init.signal.throwIfAborted();
      held.add(release);
      init.signal.addEventListener('abort', () => {
        held.delete(release);
        reject(init.signal.reason);
      });
    });
    return new Response(body, response);
  }

  /** A request that is dropped costs its estimate. */
  const chargedFetch = (url, init) =>
    heldFetch(url, init).catch((error) => {
      const tokens = sumOf(JSON.parse(init.body).messages, ({ content }) => estimateTokens(content));
      if (init.signal.aborted) onDropped(tokens / usage.prompt_tokens);
      throw error;
    });

  return { fetch: chargedFetch, held };
}
