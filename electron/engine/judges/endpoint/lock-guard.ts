import { messageOf } from '../../../../shared/errors';
import { localOnlyErrors } from '../../../../shared/messages/local-only';
import { isRecord } from '../../../../shared/validation';
import type { TextOwner } from '../contract';
import type { AttemptFailure, Endpoint, Judge } from '../judge';
import { ollamaAddress } from './address';
import { failureInTransit } from './errors';
import type { Network } from './network';

const LIST_WITHIN_MS = 20_000;

/** Keeps a locked review's text on this computer. It is asked before each request, since the lock may come at any time. */
export class LockGuard {
  private lookup: Promise<string | null> | undefined;

  constructor(
    private readonly owner: TextOwner | null,
    private readonly judge: Judge,
    private readonly endpoint: Endpoint,
    private readonly network: Network,
  ) {}

  /** Null when the request may go. */
  async obstacle(): Promise<AttemptFailure | null> {
    if (!this.owner?.localOnly) return null;
    const { id, host, local } = this.judge;
    try {
      const elsewhere = local ? await this.passedOnTo() : host;
      return elsewhere === null ? null : { type: 'halt', reason: localOnlyErrors.remoteModel(id, elsewhere) };
    } catch (error) {
      // A server that has not said where the model runs gets no text.
      this.lookup = undefined;
      return failureInTransit({ type: 'lost', cause: 'unreachable', detail: messageOf(error) }, this.endpoint);
    }
  }

  private passedOnTo(): Promise<string | null> {
    this.lookup ??= this.askOllama();
    return this.lookup;
  }

  /** One of Ollama's cloud models can be copied under any name, and then only Ollama's list gives it away. */
  private async askOllama(): Promise<string | null> {
    const { url, key } = this.endpoint;
    const response = await this.network.fetch(ollamaAddress(url, 'tags'), {
      headers: key ? { authorization: `Bearer ${key}` } : {},
      redirect: 'manual',
      signal: AbortSignal.timeout(LIST_WITHIN_MS),
    });
    const body: unknown = await response.json().catch((error: unknown) => {
      // Another kind of server has no such list, and may answer with anything.
      if (!(error instanceof SyntaxError)) throw error;
    });
    const listed = isRecord(body) && Array.isArray(body.models) ? body.models.filter(isRecord) : [];
    const wanted = this.judge.model.toLowerCase();
    const found = listed.find(({ name }) => [wanted, `${wanted}:latest`].includes(String(name).toLowerCase()));
    if (!found?.remote_host) return null;
    const remote = String(found.remote_host);
    return (URL.canParse(remote) && new URL(remote).host) || remote;
  }
}
