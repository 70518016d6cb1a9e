import { existsSync } from 'node:fs';
import { homedir } from 'node:os';
import { dirname, join } from 'node:path';
import type { Host, KeyStore } from '../host';

const APP_FOLDER = 'Second Opinion';

/** The same folder that Electron would choose, so that the app and the commands share their settings. */
function systemDataFolder(env: Host['env']): string {
  if (process.platform === 'win32') return env.APPDATA ?? join(homedir(), 'AppData', 'Roaming');
  if (process.platform === 'darwin') return join(homedir(), 'Library', 'Application Support');
  return env.XDG_CONFIG_HOME || join(homedir(), '.config');
}

function packageFolder(from: string): string {
  return existsSync(join(from, 'package.json')) || dirname(from) === from ? from : packageFolder(dirname(from));
}

function keysForOneLaunch(): KeyStore {
  const keys = new Map<string, string>();
  return {
    kind: 'launch',
    get: async (name) => keys.get(name),
    set: async (name, key) => void keys.set(name, key),
    delete: async (name) => void keys.delete(name),
  };
}

export function completeHost(given: Partial<Host>): Host {
  const env = given.env ?? process.env;
  const root = packageFolder(__dirname);
  return {
    env,
    dataFolder: given.dataFolder ?? (env.SECOND_OPINION_HOME || join(systemDataFolder(env), APP_FOLDER)),
    // Not Electron's Documents: commands cannot get it, it throws when OneDrive is missing, and it is often synced.
    reviewsFolder: given.reviewsFolder ?? (env.SECOND_OPINION_REVIEWS || join(homedir(), 'Documents', APP_FOLDER)),
    keys: given.keys ?? keysForOneLaunch(),
    fetch: given.fetch,
    moveToBin: given.moveToBin,
    reveal: given.reveal,
    firstWorker: given.firstWorker,
    fileAccess: given.fileAccess ?? 'any',
    buildFolder: given.buildFolder ?? join(root, 'dist', 'node'),
    assetsFolder: given.assetsFolder ?? join(root, 'assets'),
  };
}
