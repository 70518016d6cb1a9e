import { readFileSync } from 'node:fs';
import { strFromU8, unzipSync } from 'fflate';
import { SaxesParser } from 'saxes';

/** A Word file's text, a paragraph to a line. It throws unless every part is well-formed XML. */
export function wordText(path: string): string {
  let words = '';
  for (const [name, bytes] of Object.entries(unzipSync(readFileSync(path)))) {
    if (!/\.(xml|rels)$/.test(name)) continue;
    const parser = new SaxesParser();
    if (name === 'word/document.xml') {
      parser.on('text', (text) => (words += text));
      parser.on('closetag', (tag) => (words += tag.name === 'w:p' || tag.name === 'w:br' ? '\n' : ''));
    }
    parser.write(strFromU8(bytes)).close();
  }
  return words;
}
