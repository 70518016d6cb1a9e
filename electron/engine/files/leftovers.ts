import { mkdirSync, mkdtempSync, readdirSync, rmSync } from 'node:fs';
import { hostname, tmpdir } from 'node:os';
import { join } from 'node:path';
import { makerOf, temporaryPrefix } from './temporary-names';

const computer = hostname();
export const ownPrefix = temporaryPrefix(computer, process.pid);

function hasEnded(pid: number): boolean {
  try {
    process.kill(pid, 0);
    return false;
  } catch (error) {
    return (error as NodeJS.ErrnoException).code === 'ESRCH';
  }
}

/** The names in a folder, or none if it is missing or may not be listed. */
export function namesIn(folder: string): string[] {
  try {
    return readdirSync(folder);
  } catch {
    return [];
  }
}

/** Removes the private folders of killed processes, which may hold a whole copy of a confidential review. */
export function removeLeftoverFolders(dataFolder?: string): void {
  for (const folder of dataFolder ? [tmpdir(), dataFolder] : [tmpdir()]) removeLeftovers(folder, /-\d+-[a-zA-Z\d]{6}$/);
}

/** Removes the half-written files of killed processes. The folder is the user's, so a name must match in full. */
export function removeLeftoverPartials(folder: string): void {
  removeLeftovers(folder, /^\..*-\d+-[a-f\d]{12}\.partial/);
}

function removeLeftovers(folder: string, shape: RegExp): void {
  for (const name of namesIn(folder).filter((name) => shape.test(name))) {
    const pid = makerOf(name, computer);
    try {
      if (pid && hasEnded(pid)) rmSync(join(folder, name), { recursive: true, force: true });
    } catch {
      // It is another user's, and their next launch removes it.
    }
  }
}

/** A private folder that the caller removes. If its process is killed first, the next engine to start removes it. */
export function makeTemporaryFolder(): string {
  return mkdtempSync(join(tmpdir(), ownPrefix));
}

/** The same for a folder that may be needed for weeks, which is longer than systems leave temporary files alone. */
export function makeWorkingFolder(dataFolder: string): string {
  try {
    mkdirSync(dataFolder, { recursive: true });
    return mkdtempSync(join(dataFolder, ownPrefix));
  } catch {
    // A command in a container may have no home to write to.
    return makeTemporaryFolder();
  }
}
