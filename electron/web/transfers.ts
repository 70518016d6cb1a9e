import { createHash, randomUUID } from 'node:crypto';
import { constants, createReadStream, existsSync } from 'node:fs';
import { copyFile, mkdir, mkdtemp, readdir, rm, stat, writeFile } from 'node:fs/promises';
import { basename, dirname, extname, join } from 'node:path';
import { messageOf, UserError } from '../../shared/errors';
import { safeFileName } from '../../shared/file-names';
import { hostMessages } from '../../shared/messages/hosts';
import { renamePatiently } from '../engine/files/rename';
import { firstUnused, numbered } from './unused-names';

export interface KeptFile {
  path: string;
  /** False when an identical file was there already. */
  copied: boolean;
}

/** Files on their way between a browser, which has only bytes, and the engine, which takes paths. */
export class Transfers {
  private readonly batches = new Map<string, string>();
  private readonly uploads = new Set<string>();
  private readonly outputs = new Set<string>();

  private constructor(private readonly folder: string) {}

  static async create(dataFolder: string): Promise<Transfers> {
    const root = join(dataFolder, 'transfers');
    await mkdir(root, { recursive: true });
    // A launch that was killed could not clear up, and what it left may be confidential.
    for (const name of await readdir(root)) {
      if (!isRunning(Number.parseInt(name, 10))) await rm(join(root, name), { recursive: true, force: true });
    }
    return new Transfers(await mkdtemp(join(root, `${process.pid}-`)));
  }

  async receive(batch: string, name: string, bytes: AsyncIterable<Buffer>): Promise<string> {
    const folder = this.batches.get(batch) ?? join(this.folder, randomUUID());
    this.batches.set(batch, folder);
    const partial = join(this.folder, randomUUID());
    try {
      await mkdir(folder, { recursive: true });
      await writeFile(partial, bytes);
      const path = firstUnused(join(folder, safeFileName(name)));
      renamePatiently(partial, path);
      this.uploads.add(path);
      return path;
    } catch (error) {
      await rm(partial, { force: true });
      throw error instanceof UserError ? error : cannotStore(name, this.folder, error);
    }
  }

  isUpload(path: string): boolean {
    return this.uploads.has(path);
  }

  /** Copies an upload to a folder that is kept after the app stops, never over another file. */
  async keep(upload: string, folder: string, extension: string): Promise<KeptFile> {
    const first = join(folder, basename(upload, extname(upload)) + extension);
    try {
      await mkdir(folder, { recursive: true });
      for (let number = 1; ; number++) {
        const path = numbered(first, number);
        if (!existsSync(path)) {
          await copyFile(upload, path, constants.COPYFILE_EXCL | constants.COPYFILE_FICLONE);
          return { path, copied: true };
        }
        if (await haveSameBytes(upload, path)) return { path, copied: false };
      }
    } catch (error) {
      throw cannotStore(basename(upload), folder, error);
    }
  }

  async discard(upload: string): Promise<void> {
    this.uploads.delete(upload);
    await rm(upload, { force: true });
  }

  async reserveOutput(name: string): Promise<string> {
    const path = join(this.folder, randomUUID(), safeFileName(name));
    await mkdir(dirname(path));
    this.outputs.add(path);
    return path;
  }

  isWrittenOutput(path: string): boolean {
    return this.outputs.has(path) && existsSync(path);
  }

  close(): Promise<void> {
    return rm(this.folder, { recursive: true, force: true, maxRetries: 3 });
  }
}

function cannotStore(name: string, folder: string, error: unknown): UserError {
  return new UserError(hostMessages.cannotStore(name, folder, messageOf(error)), 'stopped');
}

function isRunning(pid: number): boolean {
  try {
    return process.kill(pid, 0);
  } catch {
    return false;
  }
}

async function haveSameBytes(one: string, other: string): Promise<boolean> {
  if ((await stat(one)).size !== (await stat(other)).size) return false;
  return (await digest(one)) === (await digest(other));
}

async function digest(path: string): Promise<string> {
  const hash = createHash('sha256');
  for await (const chunk of createReadStream(path)) hash.update(chunk);
  return hash.digest('hex');
}
