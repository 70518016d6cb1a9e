import { join } from 'node:path';
import { Worker } from 'node:worker_threads';
import { messageOf } from '../../../../shared/errors';
import { builtinMessages, failureMessages, withDetail } from '../../../../shared/messages/judges';
import type { Host } from '../../host';
import { grammarSchema } from '../grammar-schema';
import { type Attempt, type Channel, generousLimit, type Judge } from '../judge';
import type { FromWorker, Generation, ToWorker, WorkerSettings } from './protocol';

/** The built-in judge's thread. One serves the whole engine, one request at a time, since models fill the memory. */
export class BuiltinRunner {
  private worker: Worker | undefined;
  private queue: Promise<unknown> = Promise.resolve();

  constructor(private readonly host: Host) {}

  channel(judge: Judge, modelFile: string): Channel {
    return {
      endpoint: 'builtin',
      concurrency: 1,
      send: async (request, history, signal): Promise<Attempt> => {
        const { prompt, expectedOutputTokens } = request;
        const temperature = request.defaultTemperature ?? 0;
        const maxTokens = request.maxTokens ?? generousLimit(request, history);
        const schema = grammarSchema(request);
        const generation = { modelFile, prompt, schema, temperature, maxTokens, expectedOutputTokens };
        const reply = await this.enqueue(() => this.generate(generation, signal));
        signal.throwIfAborted();
        const settings = { temperature, max_tokens: maxTokens, ...(schema && { response_format: 'grammar' }) };
        const attempt = { modelVersion: judge.model, requests: 1, settings, inputTokens: 0, outputTokens: 0 };
        if (reply.type === 'words') {
          const { inputTokens, outputTokens, ...words } = reply;
          return { ...attempt, inputTokens, outputTokens, result: { ...words, reasoning: '' } };
        }
        if (reply.type === 'too-long') {
          return { ...attempt, result: { type: 'no-vote', kind: 'too-long', reason: failureMessages.tooLong } };
        }
        return {
          ...attempt,
          result: { type: 'halt', reason: withDetail(builtinMessages.failed(judge.model), reply.cause) },
        };
      },
    };
  }

  /** Frees the model's memory once the requests before it are done. A later request starts the thread again. */
  rest(): Promise<void> {
    return this.enqueue(async () => {
      const { worker } = this;
      if (!worker) return;
      await new Promise((resolve) => worker.once('exit', resolve).postMessage({ type: 'close' } satisfies ToWorker));
    });
  }

  private enqueue<T>(work: () => Promise<T>): Promise<T> {
    const result = this.queue.then(work);
    this.queue = result.catch(() => {});
    return result;
  }

  private start(): Worker {
    const threads = Math.floor(Number(this.host.env.SECOND_OPINION_THREADS));
    const workerData: WorkerSettings = { threads: threads > 0 ? threads : undefined };
    const worker = new Worker(join(this.host.buildFolder, 'builtin-judge.js'), { workerData });
    const forget = (): void => {
      if (this.worker === worker) this.worker = undefined;
    };
    return worker.on('error', forget).on('exit', forget);
  }

  private generate(generation: Generation, signal: AbortSignal): Promise<FromWorker> {
    signal.throwIfAborted();
    this.worker ??= this.start();
    const { worker } = this;
    return new Promise((resolve) => {
      const abort = (): void => worker.postMessage({ type: 'abort' } satisfies ToWorker);
      const fail = (cause: unknown): void => finish({ type: 'failed', cause: messageOf(cause) });
      function finish(reply: FromWorker): void {
        signal.removeEventListener('abort', abort);
        worker.off('message', finish).off('error', fail).off('exit', fail);
        resolve(reply);
      }
      signal.addEventListener('abort', abort);
      worker.on('message', finish).on('error', fail).on('exit', fail);
      worker.postMessage({ type: 'generate', generation } satisfies ToWorker);
    });
  }
}
