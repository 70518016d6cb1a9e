import { basename } from 'node:path';
import type { DoubtfulFile } from '../../../shared/api/encodings';
import { decodeBytes } from '../../../shared/decode-text';
import { isUnicode } from '../../../shared/encoding-name';
import { readBytes } from '../import/bytes';
import { isProperText, misfitAt } from '../import/text';

/** Workbooks, Word files, PDFs and reviews, which are too large to decode for nothing. */
const packedFile = /^(PK..\W|\xd0\xcf|%PDF|SQLite format)/s;
const EXCERPT_WORDS = 6;

/** The first few words that are not ASCII, since the start of a file may be all English. */
function excerptOf(text: string): string {
  const words = new Set<string>();
  for (const [word] of text.matchAll(/[a-z]{0,12}[^\p{ASCII}]{1,16}[a-z]{0,12}/giu)) {
    if (words.add(word).size === EXCERPT_WORDS) break;
  }
  return [...words].join(' … ');
}

export async function doubtfulFiles({
  paths,
  encoding,
}: {
  paths: string[];
  encoding?: string;
}): Promise<DoubtfulFile[]> {
  const files: DoubtfulFile[] = [];
  for (const path of paths) {
    // The call that reads the file says why it cannot be read.
    const bytes = await readBytes(path).catch(() => null);
    if (!bytes || packedFile.test(bytes.toString('latin1', 0, 16))) continue;
    const decoded = decodeBytes(bytes, { encoding, amongOthers: paths.length > 1 });
    const plain = isUnicode(decoded.detected) && isUnicode(decoded.encoding) && misfitAt(bytes, decoded) === -1;
    if (plain || !isProperText(decoded.text)) continue;
    files.push({ name: basename(path), encoding: decoded.encoding, excerpt: excerptOf(decoded.text) });
  }
  return files;
}
