// `npm start`: from a fresh clone to the open app. Arguments after `--` go to `second-opinion open`.
import { createRequire } from 'node:module';
import { join } from 'node:path';
import { buildIfStale, installIfStale, root } from './checkout.mjs';

installIfStale();
buildIfStale();

// npm moves to the package's folder, but a file name means what it meant where the user typed it.
process.chdir(process.env.INIT_CWD ?? '.');
const bin = join(root, 'dist/node/cli.js');
process.argv.splice(1, 1, bin, 'open');
createRequire(import.meta.url)(bin);

// Killing npm ends only the shell between us, which would leave the app running unseen, with its review locked.
const parent = process.ppid;
const watch = setInterval(() => {
  if (process.ppid === parent) return;
  clearInterval(watch);
  process.kill(process.pid, 'SIGTERM');
}, 1000).unref();
