// `npm run build`: the app, the bin and the library with its types.
import { chmodSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { buildIfStale, giveUp, installIfStale, root, runTool } from './checkout.mjs';

// As `prepare`, this runs at the end of an installation that is npm's own.
if (process.env.npm_lifecycle_event !== 'prepare') installIfStale();
buildIfStale();
chmodSync(join(root, 'dist/node/cli.js'), 0o755);

rmSync(join(root, 'dist/types'), { recursive: true, force: true });
if (!runTool('typescript', ['-p', 'electron/tsconfig.library.json'], { stdio: ['ignore', 2, 2] })) {
  giveUp("The library's types could not be written; the cause is above.");
}
