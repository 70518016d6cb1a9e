import { createHash, randomUUID } from 'node:crypto';
import {
  accessSync,
  closeSync,
  constants,
  existsSync,
  fsyncSync,
  mkdirSync,
  opendirSync,
  openSync,
  realpathSync,
  rmSync,
  statSync,
  writeFileSync,
} from 'node:fs';
import { basename, dirname, extname, join, resolve } from 'node:path';
import { UserError } from '../../../shared/errors';
import { stemFor } from '../../../shared/file-names';
import { fileMessages } from '../../../shared/messages/engine';
import { ownPrefix, removeLeftoverPartials } from './leftovers';
import { renamePatiently } from './rename';

/** One spelling for one file, also through links, and also before it exists. */
export function realPath(path: string): string {
  const absolute = resolve(path);
  if (existsSync(absolute)) return realpathSync.native(absolute);
  const folder = dirname(absolute);
  return folder === absolute ? absolute : join(realPath(folder), basename(absolute));
}

export function isSameFile(a: string, b: string): boolean {
  if (!existsSync(a) || !existsSync(b)) return realPath(a) === realPath(b);
  const [first, second] = [statSync(a, { bigint: true }), statSync(b, { bigint: true })];
  // Some network file systems number every file 0.
  return first.ino === 0n ? realPath(a) === realPath(b) : first.dev === second.dev && first.ino === second.ino;
}

/** Throws unless `output` can be a file that is none of the inputs. */
export function checkOutput(output: string, inputs: readonly string[]): void {
  if (existsSync(output) && statSync(output).isDirectory()) throw new UserError(fileMessages.isFolder(output));
  if (inputs.some((input) => isSameFile(input, output))) throw new UserError(fileMessages.overInput(output));
}

/** Puts a file system's error in the user's terms. */
export function explainWriteError(error: unknown, path: string): unknown {
  const code = error instanceof Error && 'code' in error ? String(error.code) : '';
  if (['ENOSPC', 'EDQUOT', 'EFBIG', 'EIO'].includes(code)) return new UserError(fileMessages.diskFull(path), 'stopped');
  if (['EACCES', 'EPERM', 'EBUSY', 'EROFS', 'ENOTDIR', 'EEXIST', 'EISDIR', 'ENAMETOOLONG'].includes(code)) {
    return new UserError(fileMessages.unwritable(path), 'stopped');
  }
  return error;
}

/** Whether the error says that a file could not be written, whichever file it names. */
export function isWriteFailure(error: unknown): error is UserError {
  return error instanceof UserError && (error.code === 'file.diskFull' || error.code === 'file.unwritable');
}

/** The same error, naming the file that the user knows in place of a temporary one. */
export function renamedIn(error: unknown, temporary: string, path: string): unknown {
  if (!(error instanceof UserError)) return error;
  const { en, zh, ja } = error.text;
  const named = (message: string): string => message.split(temporary).join(path);
  return new UserError({ en: named(en), zh: named(zh), ja: named(ja) }, error.kind, error.code);
}

/**
 * Where a file is built before it takes its name. It keeps the extension, by which writers choose a format.
 * Writers that may overlap in one process each give a `writer` of their own.
 */
export function partialPath(path: string, writer = ''): string {
  const key = createHash('sha256')
    .update(`${writer}/${basename(path)}`)
    .digest('hex')
    .slice(0, 12);
  return join(dirname(path), `.${ownPrefix}${key}.partial${extname(path)}`);
}

export function removePartial(partial: string): void {
  for (const leftover of [partial, `${partial}-journal`].filter(existsSync)) rmSync(leftover, { force: true });
}

export function preparePartial(partial: string): string {
  const folder = dirname(resolve(partial));
  mkdirSync(folder, { recursive: true });
  removeLeftoverPartials(folder);
  removePartial(partial);
  return partial;
}

export function finishPartial(partial: string, path: string): void {
  const descriptor = openSync(partial, 'r+');
  try {
    fsyncSync(descriptor);
  } finally {
    closeSync(descriptor);
  }
  renamePatiently(partial, path);
}

/** Clears up after a write that failed, and returns the error to show. */
export function abandonPartial(partial: string, path: string, error: unknown): unknown {
  removePartial(partial);
  return renamedIn(explainWriteError(error, path), partial, path);
}

export function canWrite(place: string): boolean {
  try {
    accessSync(place, constants.W_OK);
    return true;
  } catch {
    return false;
  }
}

/** A folder that is not there yet has nothing to list, which is no fault. */
export function cannotBeListed(folder: string): boolean {
  try {
    opendirSync(folder).closeSync();
    return false;
  } catch (error) {
    return (error as NodeJS.ErrnoException).code !== 'ENOENT';
  }
}

/** A file is written through a journal beside it, so its folder must be writable too. */
export function isWritable(path: string): boolean {
  return canWrite(path) && canWrite(dirname(path));
}

/** Throws now if `writeWhole` would be refused later. */
export function checkWritable(path: string): void {
  const partial = partialPath(path, randomUUID());
  try {
    closeSync(openSync(preparePartial(partial), 'w'));
    removePartial(partial);
    // On Windows, a file that is open in Excel can be neither opened for writing nor replaced.
    if (statSync(path, { throwIfNoEntry: false })?.isFile() && canWrite(path)) closeSync(openSync(path, 'r+'));
  } catch (error) {
    throw explainWriteError(error, path);
  }
}

/** Writes `path` whole or not at all. `write` is given a temporary name of its own in the same folder. */
export async function writeWhole<Result>(
  path: string,
  write: (partial: string) => Result | Promise<Result>,
): Promise<Result> {
  const partial = partialPath(path, randomUUID());
  try {
    const result = await write(preparePartial(partial));
    finishPartial(partial, path);
    return result;
  } catch (error) {
    throw abandonPartial(partial, path, error);
  }
}

/** Writes a settings file whole. The app and a command may both be writing it, so each has its own draft. */
export function writeSettings(path: string, settings: object): void {
  const draft = `${path}.${process.pid}.partial`;
  try {
    mkdirSync(dirname(path), { recursive: true });
    writeFileSync(draft, JSON.stringify(settings, null, 2), { flush: true });
    renamePatiently(draft, path);
  } catch (error) {
    if (existsSync(draft)) rmSync(draft);
    throw explainWriteError(error, path);
  }
}

/** A path in `folder` that no file has yet: "Name.review", then "Name 2.review". */
export function unusedPath(folder: string, name: string, extension: string): string {
  const stem = stemFor(name) || 'Review';
  for (let attempt = 1; ; attempt += 1) {
    const path = join(folder, `${stem}${attempt === 1 ? '' : ` ${attempt}`}.${extension}`);
    if (!existsSync(path)) return path;
  }
}
