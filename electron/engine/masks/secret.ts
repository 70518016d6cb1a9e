import { randomBytes } from 'node:crypto';
import { existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';

/**
 * The secret with which masked values are fingerprinted. It stays in the data folder, since with a plain or salted hash
 * whoever holds the review could find a name or a birth date by trying them all.
 */
export function maskingSecret(dataFolder: string): string {
  const path = join(dataFolder, 'masking-secret');
  const fresh = randomBytes(32).toString('hex');
  try {
    mkdirSync(dataFolder, { recursive: true });
    writeFileSync(path, fresh, { flag: 'wx', mode: 0o600, flush: true });
    return fresh;
  } catch {
    // A command in a container may have no home to write to. Its next run is then like one on another computer.
    return (existsSync(path) && readFileSync(path, 'utf8')) || fresh;
  }
}
