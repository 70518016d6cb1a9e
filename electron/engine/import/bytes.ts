import { readFile, stat } from 'node:fs/promises';
import { basename } from 'node:path';
import { messageOf, UserError } from '../../../shared/errors';
import { tableMessages as messages } from '../../../shared/messages/tables';
import { inMegabytes, limits } from './limits';

/** A whole file, or a `UserError` that says why not. */
export async function readBytes(path: string): Promise<Buffer> {
  const name = basename(path);
  try {
    const entry = await stat(path);
    if (!entry.isFile()) throw new UserError(messages.notAFile(name));
    if (entry.size === 0) throw new UserError(messages.emptyFile(name));
    if (entry.size > limits.fileBytes) {
      throw new UserError(messages.tooLarge(name, inMegabytes(entry.size), inMegabytes(limits.fileBytes)));
    }
    return await readFile(path);
  } catch (error) {
    if (error instanceof UserError) throw error;
    const { code } = error as NodeJS.ErrnoException;
    if (code === 'ENOENT' || code === 'ENOTDIR') throw new UserError(messages.missingFile(path));
    throw new UserError(messages.cannotOpen(name, code ?? messageOf(error)));
  }
}
