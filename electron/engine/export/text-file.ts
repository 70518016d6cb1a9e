import { open } from 'node:fs/promises';
import { pipeline } from 'node:stream/promises';

/** Writes pieces of text as UTF-8, taking each only when the disk is ready for it. */
export async function writeText(path: string, pieces: Iterable<string>): Promise<void> {
  // Opened first, or an early failure could be cleared up before the file appears.
  const file = await open(path, 'w');
  await pipeline(pieces, file.createWriteStream({ highWaterMark: 1 << 20 }));
}
