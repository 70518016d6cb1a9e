import { createHash } from 'node:crypto';
import { createReadStream, existsSync, statSync } from 'node:fs';
import { mkdir, open, rm } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import type { Download } from '../../../../shared/api/judges';
import { messageOf, UserError } from '../../../../shared/errors';
import { builtinMessages, withDetail } from '../../../../shared/messages/judges';
import type { Text } from '../../../../shared/text';
import { renamePatiently } from '../../files/rename';
import type { Host } from '../../host';
import { parseAddress } from '../endpoint/address';
import type { Network } from '../endpoint/network';
import { isGguf } from './model-file';
import { checkWindowsRuntime } from './windows-runtime';

export const recommendedModel = {
  name: 'Qwen3 4B',
  repository: 'Qwen/Qwen3-4B-GGUF',
  file: 'Qwen3-4B-Q4_K_M.gguf',
  /** Shown until the server tells the exact size. */
  aboutBytes: 2.5e9,
};

const REPORT_EVERY_MS = 250;
const STALLED_AFTER_MS = 60_000;

/** Fetches the recommended model into the data folder. What has arrived survives a pause, a fault or a restart. */
export class ModelDownload {
  readonly path: string;
  private readonly partial: string;
  private running: { controller: AbortController; done: Promise<void> } | null = null;
  private total = recommendedModel.aboutBytes;
  private problem: Text | null = null;

  constructor(
    private readonly host: Host,
    private readonly network: Network,
    private readonly listener: { changed(download: Download): void; finished(path: string): void },
  ) {
    this.path = join(host.dataFolder, 'models', recommendedModel.file);
    this.partial = `${this.path}.partial`;
  }

  /** `HF_ENDPOINT` names a mirror, as it does for Hugging Face's own tools. */
  get source(): URL {
    const hub = parseAddress(this.host.env.HF_ENDPOINT || 'https://huggingface.co', 'HF_ENDPOINT');
    return new URL(
      `${hub.href.replace(/\/$/, '')}/${recommendedModel.repository}/resolve/main/${recommendedModel.file}`,
    );
  }

  get status(): Download {
    const { total, problem } = this;
    if (!this.running && existsSync(this.path)) return { state: 'done', received: total, total, problem };
    const received = this.received();
    const resting = received > 0 ? 'paused' : 'none';
    return { state: this.running ? 'running' : resting, received, total, problem };
  }

  start(): void {
    if (this.running) return;
    this.problem = null;
    const { host } = this.source;
    const controller = new AbortController();
    const done = this.fetchRest(controller)
      .then(() => this.listener.finished(this.path))
      .catch((error: unknown) => {
        if (controller.signal.reason === 'paused') return;
        this.problem =
          error instanceof UserError ? error.text : withDetail(builtinMessages.downloadFailed(host), messageOf(error));
      })
      .finally(() => {
        this.running = null;
        this.listener.changed(this.status);
      });
    this.running = { controller, done };
    this.listener.changed(this.status);
  }

  async pause(): Promise<void> {
    this.running?.controller.abort('paused');
    await this.running?.done;
  }

  private received(): number {
    return statSync(this.partial, { throwIfNoEntry: false })?.size ?? 0;
  }

  private async fetchRest(controller: AbortController): Promise<void> {
    if (existsSync(this.path)) return;
    checkWindowsRuntime(this.host);
    await mkdir(dirname(this.path), { recursive: true });
    const { signal } = controller;
    const stall = setTimeout(() => controller.abort(new Error('No data for a minute.')), STALLED_AFTER_MS);
    const reports = setInterval(() => this.listener.changed(this.status), REPORT_EVERY_MS);
    try {
      const checksum = await this.publishedChecksum(signal);
      const from = this.received();
      const headers = { 'accept-encoding': 'identity', ...(from > 0 && { range: `bytes=${from}-` }) };
      const response = await this.network.fetch(this.source, { headers, redirect: 'follow', signal });
      // 416 says that there is nothing after what we hold.
      if (!response.ok && response.status !== 416) throw new Error(`HTTP ${response.status}`);
      const size = Number(
        response.headers.get('content-range')?.split('/')[1] ?? response.headers.get('content-length'),
      );
      if (size > 0) this.total = size;
      if (response.ok) await this.store(response, () => stall.refresh());
      clearTimeout(stall);
      if (this.received() < size) throw new Error('The connection closed early.');
      await this.verify(size, checksum, signal);
      renamePatiently(this.partial, this.path);
    } finally {
      clearTimeout(stall);
      clearInterval(reports);
    }
  }

  /** The hub gives a large file's SHA-256 on its redirect. A mirror or a proxy may not. */
  private async publishedChecksum(signal: AbortSignal): Promise<string | undefined> {
    const head = await this.network
      .fetch(this.source, { method: 'HEAD', redirect: 'manual', signal })
      .catch(() => null);
    return /\b[0-9a-f]{64}\b/.exec(head?.headers.get('x-linked-etag') ?? '')?.[0];
  }

  private async store(response: Response, onData: () => void): Promise<void> {
    const file = await open(this.partial, response.status === 206 ? 'a' : 'w');
    try {
      for await (const chunk of response.body ?? []) {
        await file.writeFile(chunk);
        onData();
      }
    } finally {
      await file.close();
    }
  }

  private async verify(size: number, checksum: string | undefined, signal: AbortSignal): Promise<void> {
    let sound = !(size > 0 && this.received() > size) && (await isGguf(this.partial));
    if (sound && checksum) {
      const hash = createHash('sha256');
      for await (const chunk of createReadStream(this.partial, { signal })) hash.update(chunk);
      sound = hash.digest('hex') === checksum;
    }
    if (sound) return;
    await rm(this.partial, { force: true });
    throw new UserError(builtinMessages.downloadDamaged);
  }
}
