// `npm run dev`: the browser app with hot reload, on data folders of its own.
import { join, resolve } from 'node:path';
import { parseArgs } from 'node:util';
import { giveUp, installIfStale, root } from './checkout.mjs';
import { endWithParent } from './launch.mjs';

/** @returns {{ data?: string, reviews?: string, 'no-open'?: boolean }} */
function readFlags() {
  try {
    return parseArgs({
      options: { data: { type: 'string' }, reviews: { type: 'string' }, 'no-open': { type: 'boolean' } },
    }).values;
  } catch (error) {
    return giveUp(`${error}\nUsage: npm run dev -- [--data FOLDER] [--reviews FOLDER] [--no-open]`);
  }
}

const flags = readFlags();
/** @type {(name: 'data' | 'reviews') => string} */
const folder = (name) => resolve(process.env.INIT_CWD ?? '.', flags[name] || join(root, '.cache/dev', name));

installIfStale();
// Loaded only now, since a fresh clone has no Vite until it is installed.
const { startDevServer } = await import('./dev/server.mjs');

// The shell's own values of these two are overridden: they name the folders of real reviews.
const folders = { SECOND_OPINION_HOME: folder('data'), SECOND_OPINION_REVIEWS: folder('reviews') };
const url = await startDevServer({ ...process.env, ...folders });
endWithParent();
console.error(`Reviews are kept in ${folder('reviews')}, and settings in ${folder('data')}. Press Ctrl+C to stop.`);
console.log(url);

if (!flags['no-open']) {
  const { default: open } = await import('open');
  (await open(url)).on('error', () => console.error('No browser could be started. Paste the address into one.'));
}
