import { mkdtempSync, readdirSync, rmSync } from 'node:fs';
import { hostname, tmpdir } from 'node:os';
import { join } from 'node:path';
import { makerOf, temporaryPrefix } from '../../../shared/temporary-names';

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

/** Removes what killed processes left in `folder`, which may be a whole copy of a confidential review. */
export function removeLeftovers(folder = tmpdir()): void {
  for (const name of namesIn(folder)) {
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
