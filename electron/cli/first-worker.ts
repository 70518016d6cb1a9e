import type { Worker } from 'node:worker_threads';
import { startWorker } from '../engine/head-start';

export let firstWorker: Worker | undefined;

/** Starts the worker that reads a workbook before the rest of the command is loaded, so that the two load side by side. */
export function startFirstWorker(): void {
  // Whatever ends this one also ends the next, whose job reports it.
  firstWorker = startWorker(__dirname, 'import.create').on('error', () => {
    firstWorker = undefined;
  });
  firstWorker.unref();
}
