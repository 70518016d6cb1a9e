import { createHash } from 'node:crypto';
import { appendFileSync, readFileSync } from 'node:fs';
import type { LibraryDocument } from '../import/documents/document';

// A source's documents are a JSON list with a document on each line, so that no step holds a corpus as one string.

const BATCH = 500;
const NEWLINE = 0x0a;

/** Equal to `hashOf(name, documents)`, which stored reviews know their sources by. */
export function sourceIdOf(name: string, documents: readonly LibraryDocument[]): string {
  const hash = createHash('sha256').update(`[${JSON.stringify(name)},[`);
  for (const [at, document] of documents.entries()) hash.update(`${at > 0 ? ',' : ''}${JSON.stringify(document)}`);
  return hash.update(']]').digest('hex').slice(0, 16);
}

export function writeDocuments(path: string, documents: readonly LibraryDocument[]): void {
  for (let start = 0; start < documents.length; start += BATCH) {
    const lines = documents.slice(start, start + BATCH).map((document) => JSON.stringify(document));
    appendFileSync(path, `${start === 0 ? '[' : ',\n'}${lines.join(',\n')}`);
  }
  appendFileSync(path, ']');
}

/** Each document, with the share of the file that came before it. The first release wrote them all on one line. */
export function* storedDocuments(path: string): Generator<[document: LibraryDocument, done: number]> {
  const bytes = readFileSync(path);
  for (let start = 1; start < bytes.length; ) {
    const found = bytes.indexOf(NEWLINE, start);
    const end = found === -1 ? bytes.length : found;
    const documents: LibraryDocument[] = JSON.parse(`[${bytes.toString('utf8', start, end - 1)}]`);
    for (const [at, document] of documents.entries())
      yield [document, (start + ((end - start) * at) / documents.length) / bytes.length];
    start = end + 1;
  }
}
