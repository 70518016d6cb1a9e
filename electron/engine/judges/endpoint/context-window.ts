import { isRecord } from '../../../../shared/validation';
import type { Endpoint } from '../judge';
import { isLoopback, ollamaAddress } from './address';
import type { Completion } from './completion';
import type { Network } from './network';

/** Servers keep a few tokens of the front when they cut, so a cut prompt lands near a round size, not on it. */
const slack = 16;
/** Tokenisers differ, but a count below this share of our estimate calls for a second look. */
const SUSPICIOUS_SHARE = 0.7;
const SMALLEST_WINDOW = 256;

function near(count: number, size: number): boolean {
  return Math.abs(count - size) <= slack;
}

/**
 * Notices a server that cuts a long prompt without saying so. Ollama cuts to about half its window, so being "near
 * the limit" is no test. Where the counts leave doubt, the prompt is sent again with more text: a count that does not
 * grow proves the cut.
 */
export class ContextWindow {
  size: number | null = null;
  private lookup: Promise<number | null> | undefined;
  private longestWhole = 0;
  private readonly provenCuts = new Set<number>();

  constructor(
    private readonly network: Network,
    private readonly endpoint: Endpoint,
    private readonly model: string,
  ) {}

  async wasCut(completion: Completion, estimate: number, countPadded: () => Promise<number | null>): Promise<boolean> {
    const count = completion.promptTokens;
    const low = count !== null && count < estimate * SUSPICIOUS_SHARE;
    const ollama = completion.fromOllama || this.endpoint.preset.id === 'ollama';
    if (ollama || (low && isLoopback(this.endpoint.url))) {
      this.lookup ??= this.askOllama();
      this.size = await this.lookup;
      if (this.size === null && ollama) this.lookup = undefined;
    }
    const { size } = this;
    if (count === null) return size !== null && estimate > size;
    if (size !== null && (count + (completion.completionTokens ?? 0) > size || (low && estimate > size))) return true;

    const round = 2 ** Math.round(Math.log2(count));
    const doubtful =
      size === null
        ? (low || ollama) && round >= SMALLEST_WINDOW && near(count, round) && count > this.longestWhole
        : near(count, size / 2) || near(count, size);
    if (doubtful) {
      if (this.provenCuts.has(count) && low) return true;
      const padded = await countPadded();
      if (padded === null) return low;
      if (padded <= count) {
        this.provenCuts.add(count);
        return true;
      }
    }
    this.longestWhole = Math.max(this.longestWhole, count + (doubtful ? slack * 2 : 0));
    return false;
  }

  /** Ollama tells a model's window only once the model is loaded. */
  private async askOllama(): Promise<number | null> {
    try {
      const url = ollamaAddress(this.endpoint.url, 'ps');
      const response = await this.network.fetch(url, { redirect: 'manual', signal: AbortSignal.timeout(5000) });
      const body: unknown = await response.json();
      const loaded = isRecord(body) && Array.isArray(body.models) ? body.models.filter(isRecord) : [];
      const names = [this.model, `${this.model}:latest`];
      const size = loaded.find((model) => names.includes(String(model.name ?? model.model)))?.context_length;
      return typeof size === 'number' && size > 0 ? size : null;
    } catch {
      return null;
    }
  }
}
