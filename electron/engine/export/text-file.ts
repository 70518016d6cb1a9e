import { createWriteStream } from 'node:fs';
import { pipeline } from 'node:stream/promises';

/** Writes pieces of text as UTF-8, taking each only when the disk is ready for it. */
export async function writeText(path: string, pieces: Iterable<string>): Promise<void> {
  await pipeline(pieces, createWriteStream(path, { highWaterMark: 1 << 20 }));
}
