import { createRequire } from 'node:module';
import { join } from 'node:path';
import { root } from './checkout.mjs';

/**
 * Runs the built `second-opinion open` in this process, with this process's arguments.
 * @returns {void}
 */
export function openApp() {
  const bin = join(root, 'dist/node/cli.js');
  process.argv.splice(1, 1, bin, 'open');
  createRequire(import.meta.url)(bin);
}

const parent = process.ppid;

/**
 * Killing npm ends only the shell between us, which would leave the app running unseen, with its review locked.
 * @returns {void}
 */
export function endWithParent() {
  const watch = setInterval(() => {
    if (process.ppid === parent) return;
    clearInterval(watch);
    process.kill(process.pid, 'SIGTERM');
  }, 1000).unref();
}
