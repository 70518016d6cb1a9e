import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';

/**
 * Electron's binary, if its npm package has downloaded it. This is a plain module, since Playwright's settings load it too.
 * @param {string} packageFolder
 * @returns {string | null}
 */
export function installedElectron(packageFolder) {
  const pathFile = join(packageFolder, 'path.txt');
  if (!existsSync(pathFile)) return null;
  const binary = join(packageFolder, 'dist', readFileSync(pathFile, 'utf8').trim());
  return existsSync(binary) ? binary : null;
}
