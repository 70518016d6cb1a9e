import {
  accessSync,
  closeSync,
  constants,
  existsSync,
  fsyncSync,
  mkdirSync,
  openSync,
  realpathSync,
  renameSync,
  rmSync,
  statSync,
  writeFileSync,
} from 'node:fs';
import { basename, dirname, extname, join, resolve } from 'node:path';
import { UserError } from '../../../shared/errors';
import { stemFor } from '../../../shared/file-names';
import { fileMessages } from '../../../shared/messages/engine';

/** One spelling for one file, also through links, and also before it exists. */
export function realPath(path: string): string {
  const absolute = resolve(path);
  if (existsSync(absolute)) return realpathSync.native(absolute);
  const folder = dirname(absolute);
  return folder === absolute ? absolute : join(realPath(folder), basename(absolute));
}

function isSameFile(a: string, b: string): boolean {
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

/** Where a file is built before it takes its name. It keeps the extension, by which writers choose a format. */
function partialPath(path: string): string {
  return join(dirname(path), `.${basename(path, extname(path))}.partial${extname(path)}`);
}

export function removePartial(path: string): void {
  const partial = partialPath(path);
  for (const leftover of [partial, `${partial}-journal`].filter(existsSync)) rmSync(leftover, { force: true });
}

export function preparePartial(path: string): string {
  mkdirSync(dirname(resolve(path)), { recursive: true });
  removePartial(path);
  return partialPath(path);
}

export function finishPartial(path: string): void {
  const descriptor = openSync(partialPath(path), 'r+');
  try {
    fsyncSync(descriptor);
  } finally {
    closeSync(descriptor);
  }
  renameSync(partialPath(path), path);
}

/** A file is written through a journal beside it, so its folder must be writable too. */
export function isWritable(path: string): boolean {
  try {
    for (const place of [path, dirname(path)]) accessSync(place, constants.W_OK);
    return true;
  } catch {
    return false;
  }
}

export function checkWritable(path: string): void {
  try {
    closeSync(openSync(preparePartial(path), 'w'));
    removePartial(path);
  } catch (error) {
    throw explainWriteError(error, path);
  }
}

/** Writes `path` whole or not at all. `write` is given a temporary name in the same folder. */
export async function writeWhole<Result>(
  path: string,
  write: (partial: string) => Result | Promise<Result>,
): Promise<Result> {
  try {
    const result = await write(preparePartial(path));
    finishPartial(path);
    return result;
  } catch (error) {
    removePartial(path);
    throw explainWriteError(error, path);
  }
}

/** Writes a settings file whole. The app and a command may both be writing it, so each has its own draft. */
export function writeSettings(path: string, settings: object): void {
  const draft = `${path}.${process.pid}.partial`;
  try {
    mkdirSync(dirname(path), { recursive: true });
    writeFileSync(draft, JSON.stringify(settings, null, 2), { flush: true });
    renameSync(draft, path);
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
