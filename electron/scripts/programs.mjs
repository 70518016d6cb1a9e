import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';

/**
 * A Chromium, Chrome or Edge for the journeys: the one that SECOND_OPINION_CHROMIUM names, or else the first found.
 * @param {NodeJS.ProcessEnv} env
 * @returns {string | null}
 */
export function installedChromium(env = process.env) {
  if (env.SECOND_OPINION_CHROMIUM) return env.SECOND_OPINION_CHROMIUM;
  const onPath = ['google-chrome', 'google-chrome-stable', 'chromium', 'chromium-browser', 'microsoft-edge'].flatMap(
    (name) => (env.PATH ?? '').split(delimiter).map((folder) => join(folder, name)),
  );
  const onMac = ['Google Chrome', 'Chromium', 'Microsoft Edge'].map(
    (name) => `/Applications/${name}.app/Contents/MacOS/${name}`,
  );
  const onWindows = ['Google/Chrome/Application/chrome.exe', 'Microsoft/Edge/Application/msedge.exe'].flatMap((name) =>
    [env.PROGRAMFILES, env['PROGRAMFILES(X86)'], env.LOCALAPPDATA].flatMap((root) => (root ? join(root, name) : [])),
  );
  return [...onPath, ...onMac, ...onWindows].find((path) => existsSync(path)) ?? null;
}

/** Without these, Chromium calls its maker's services in the background. */
export const chromiumArguments = [
  '--disable-quic',
  '--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1, EXCLUDE localhost',
];
