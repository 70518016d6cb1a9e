import { parentPort, workerData } from 'node:worker_threads';
import { messageOf } from '../../../../shared/errors';
import { Generator } from './generator';
import type { FromWorker, ToWorker, WorkerSettings } from './protocol';

const generator = new Generator(workerData as WorkerSettings);
let current = new AbortController();
let working = Promise.resolve();

parentPort?.on('message', (message: ToWorker) => {
  if (message.type === 'generate') {
    current = new AbortController();
    working = generator
      .generate(message.generation, current.signal)
      .catch((error: unknown): FromWorker => ({ type: 'failed', cause: messageOf(error) }))
      .then((reply) => parentPort?.postMessage(reply));
    return;
  }
  current.abort();
  // Ending the thread under running native code would take the whole process with it.
  if (message.type === 'close') void working.then(() => generator.close()).finally(() => process.exit());
});
