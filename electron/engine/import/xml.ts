import { SaxesParser } from 'saxes';
import { UserError } from '../../../shared/errors';
import { tableMessages as messages } from '../../../shared/messages/tables';
import { limits } from './limits';
import type { Zip } from './zip';

export type Attributes = Readonly<Record<string, string | undefined>>;

/** Names come without their prefix, since writers choose their own. */
export interface XmlVisitor {
  open?(name: string, attributes: Attributes, parent: string): void;
  text?(text: string, element: string, parent: string): void;
  close?(name: string): void;
  /** Asked after each chunk. */
  hasEnough?(): boolean;
}

/** Written as character references, the longest text that a cell may hold is this long. */
const LONGEST_RUN = limits.cellCharacters * 10;

function localName(name: string): string {
  return name.slice(name.indexOf(':') + 1);
}

function encodingOf(start: Buffer): string {
  if (start[0] === 0xff) return 'utf-16le';
  return start[0] === 0xfe ? 'utf-16be' : 'utf-8';
}

/** Streams one part of a workbook. No entity is ever expanded but XML's own. */
export async function walkXml(zip: Zip, part: string, visitor: XmlVisitor): Promise<void> {
  const parser = new SaxesParser({ position: false });
  const path: string[] = [];
  let run = 0;
  const onText = (text: string): void => visitor.text?.(text, path[path.length - 1] ?? '', path[path.length - 2] ?? '');
  parser.on('opentag', (tag) => {
    run = 0;
    const name = localName(tag.name);
    visitor.open?.(name, tag.attributes as Attributes, path[path.length - 1] ?? '');
    if (path.push(name) > limits.nesting) throw zip.damaged();
  });
  parser.on('closetag', () => {
    const name = path.pop() ?? '';
    visitor.close?.(name);
  });
  parser.on('text', onText);
  parser.on('cdata', onText);
  parser.on('error', (error) => {
    // Careless writers leave control characters in text, which does no harm.
    if (!error.message.includes('disallowed character.')) throw zip.damaged();
  });
  let decoder: InstanceType<typeof TextDecoder> | undefined;
  for await (const chunk of zip.read(part)) {
    decoder ??= new TextDecoder(encodingOf(chunk));
    const text = decoder.decode(chunk, { stream: true });
    run += text.length;
    if (run > LONGEST_RUN) throw new UserError(messages.cellTooLong(zip.fileName, part, limits.cellCharacters));
    parser.write(text);
    if (visitor.hasEnough?.()) return;
  }
  parser.close();
}
