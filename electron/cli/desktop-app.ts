import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { createRequire } from 'node:module';
import { dirname, join } from 'node:path';
import { installedElectron } from './electron-binary.mjs';

const REACH_DEADLINE_MS = 4000;
const DOWNLOAD_DEADLINE_MS = 10 * 60_000;

export type DesktopOutcome = { ran: true; exitCode: number } | { ran: false; why: string };

export interface DesktopLaunch {
  /** The folder that holds the built `main.js`. */
  buildFolder: string;
  file?: string;
  env: NodeJS.ProcessEnv;
  say(line: string): void;
}

/** Runs the Electron window until it is closed, or says in a few words why it cannot. */
export async function runDesktopApp(launch: DesktopLaunch): Promise<DesktopOutcome> {
  const { buildFolder, env } = launch;
  if (process.platform === 'linux' && !env.DISPLAY && !env.WAYLAND_DISPLAY) {
    return { ran: false, why: 'there is no display' };
  }
  const folder = electronPackage(buildFolder);
  if (!folder) return { ran: false, why: 'Electron is not part of this installation' };
  const binary = installedElectron(folder) ?? (await download(folder, launch));
  return binary ? run(binary, launch) : { ran: false, why: 'Electron could not be downloaded on this network' };
}

/** Resolved but never loaded: `require('electron')` would start a download that has no deadline. */
function electronPackage(buildFolder: string): string | null {
  try {
    return dirname(createRequire(join(buildFolder, 'main.js')).resolve('electron/package.json'));
  } catch {
    return null;
  }
}

async function download(folder: string, { env, say }: DesktopLaunch): Promise<string | null> {
  if (!(await answers(env.ELECTRON_MIRROR ?? 'https://github.com/electron/electron/releases'))) return null;
  say('Downloading Electron for the desktop window. This happens once; --browser does without it.');
  const installer = spawn(process.execPath, [join(folder, 'install.js')], {
    env: { ELECTRON_GET_USE_PROXY: '1', ...env },
    stdio: 'ignore',
    timeout: DOWNLOAD_DEADLINE_MS,
  });
  await once(installer, 'exit');
  return installedElectron(folder);
}

/** A closed network often drops packets in silence, on which Electron's installer would wait for minutes. */
async function answers(url: string): Promise<boolean> {
  const { EnvHttpProxyAgent, fetch } = await import('undici');
  const dispatcher = new EnvHttpProxyAgent();
  try {
    const signal = AbortSignal.timeout(REACH_DEADLINE_MS);
    const { status } = await fetch(url, { method: 'HEAD', redirect: 'manual', dispatcher, signal });
    return status < 400 || status === 404;
  } catch {
    return false;
  } finally {
    void dispatcher.destroy();
  }
}

/** The shell prints this once its window is up. An exit before that means that Electron cannot run here. */
export const windowShownLine = 'Second Opinion is open in its own window.';

function run(binary: string, { buildFolder, file, env, say }: DesktopLaunch): Promise<DesktopOutcome> {
  // Editors built on Electron set this in their terminals, and it would turn ours into plain Node.
  const { ELECTRON_RUN_AS_NODE: _, ...childEnv } = env;
  const child = spawn(binary, [join(buildFolder, 'main.js'), ...(file ? [file] : [])], { env: childEnv });
  let shown = false;
  let printed = '';
  const hear = (chunk: Buffer): void => {
    if (shown) return;
    printed += chunk;
    shown = printed.includes(windowShownLine);
    if (shown) say(windowShownLine);
  };
  child.stdout.on('data', hear);
  child.stderr.on('data', hear);
  return new Promise((resolve) => {
    const fail = (cause: string): void => resolve({ ran: false, why: `Electron did not start: ${cause}` });
    child.on('error', (error) => fail(error.message));
    child.on('close', (code, signal) => {
      // A second instance hands its file to the first and leaves with 0.
      if (shown || code === 0) resolve({ ran: true, exitCode: code ?? 1 });
      else fail(/\S.*/.exec(printed)?.[0].slice(0, 200) ?? `it ended with ${signal ?? code}`);
    });
  });
}
