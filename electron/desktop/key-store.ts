import { createHash, randomUUID } from 'node:crypto';
import { mkdir, readFile, rm, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { safeStorage } from 'electron';
import { messageOf, UserError } from '../../shared/errors';
import { desktopMessages } from '../../shared/messages/hosts';
import type { KeyStore } from '../engine';
import { renamePatiently } from '../engine/files/rename';

/** Keys encrypted by the system, one file each. Undefined on Linux with no keyring to protect them. */
export async function systemKeyStore(folder: string, platform: NodeJS.Platform): Promise<KeyStore | undefined> {
  // Other systems always have a store, and testing it on macOS would prompt even a user who has no key.
  if (platform === 'linux' && !(await hasLinuxKeyring())) return undefined;
  const pathOf = (name: string): string => join(folder, createHash('sha256').update(name).digest('hex'));

  async function set(name: string, key: string): Promise<void> {
    try {
      const encrypted = await safeStorage.encryptStringAsync(key);
      const partial = join(folder, randomUUID());
      await mkdir(folder, { recursive: true });
      await writeFile(partial, encrypted, { mode: 0o600 });
      renamePatiently(partial, pathOf(name));
    } catch (error) {
      throw new UserError(desktopMessages.keyNotStored(messageOf(error)));
    }
  }

  return {
    kind: 'system',
    set,
    async get(name): Promise<string | undefined> {
      // A key that cannot be read, as after a move to another machine, is a missing key: the app asks again.
      const stored = await readFile(pathOf(name))
        .then((encrypted) => safeStorage.decryptStringAsync(encrypted))
        .catch(() => undefined);
      if (stored?.shouldReEncrypt) await set(name, stored.result);
      return stored?.result;
    },
    delete: (name) => rm(pathOf(name), { force: true }),
  };
}

/** Without a keyring, Chromium encrypts with a fixed password, and marks what it so encrypts with "v10". */
async function hasLinuxKeyring(): Promise<boolean> {
  if (safeStorage.getSelectedStorageBackend() === 'basic_text') return false;
  const probe = await safeStorage.encryptStringAsync('probe').catch(() => null);
  return probe !== null && !probe.toString('latin1').startsWith('v10');
}
