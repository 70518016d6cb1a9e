import { isAscii, isUtf8 } from 'node:buffer';
import { basename } from 'node:path';
import { type Decoded, decodeBytes, type EncodingChoice } from '../../../shared/decode-text';
import { isUnicode } from '../../../shared/encoding-name';
import { UserError } from '../../../shared/errors';
import { encodingMessages } from '../../../shared/messages/encodings';
import { tableMessages as messages } from '../../../shared/messages/tables';
import type { Text } from '../../../shared/text';
import { readBytes } from './bytes';

export interface DecodedText {
  /** Without a byte-order mark, and with every line ending as "\n". */
  text: string;
  /** Set when the user should check the encoding. */
  warning: Text | null;
}

export function lineAt(text: string, index: number): number {
  let line = 1;
  for (let at = text.indexOf('\n'); at !== -1 && at < index; at = text.indexOf('\n', at + 1)) line++;
  return line;
}

/** Any bytes decode as something, but a picture or a PDF is no text. */
export function isProperText(text: string): boolean {
  const start = text.slice(0, 4096);
  return !start.startsWith('%PDF') && (start.match(/[^\P{Cc}\s]/gu)?.length ?? 0) <= 2 + start.length / 50;
}

/** Where the first bytes that do not fit the encoding stand in the text, or -1. Unicode may hold U+FFFD of its own. */
export function misfitAt(bytes: Buffer, { text, encoding }: Decoded): number {
  const sound = /^utf.?8$/.test(encoding) ? isUtf8(bytes) : isUnicode(encoding);
  return sound ? -1 : text.indexOf('\ufffd');
}

function withPlainLines(text: string): string {
  // DOS programs end a file with Ctrl+Z, and joined files carry a mark each.
  return (text.endsWith('\x1a') ? text.slice(0, -1) : text).replace(/\r\r?\n|\r/g, '\n').replace(/^\ufeff+/gm, '');
}

function warningOn(bytes: Buffer, fileName: string, { encoding, detected }: Decoded, chosen: boolean): Text | null {
  if (isUnicode(encoding)) return null;
  if (!chosen) return encodingMessages.assumed(fileName, encoding);
  return detected === 'utf-8' && isUtf8(bytes) && !isAscii(bytes)
    ? encodingMessages.seemsUnicode(fileName, encoding)
    : null;
}

/** Refuses a file that is no text, or of which any part would be lost. */
export function decodeText(bytes: Buffer, fileName: string, choice: EncodingChoice = {}): DecodedText {
  const raw = decodeBytes(bytes, choice);
  if (!isProperText(raw.text)) throw new UserError(messages.unknownFormat(fileName));
  const decoded = { ...raw, text: withPlainLines(raw.text) };
  const { text, encoding } = decoded;
  const misfit = misfitAt(bytes, decoded);
  if (misfit !== -1) throw new UserError(encodingMessages.misfit(fileName, lineAt(text, misfit), encoding));
  return { text, warning: warningOn(bytes, fileName, decoded, choice.encoding !== undefined) };
}

/** Data that was copied from a chat, without the code fence round it. Its lines keep their numbers. */
export function unfenced(text: string): string {
  const end = text.lastIndexOf('\n```');
  return /^```\w*\n/.test(text) && text.slice(end + 4).trim() === '' ? text.slice(text.indexOf('\n'), end) : text;
}

export async function readText(path: string, choice?: EncodingChoice): Promise<DecodedText> {
  return decodeText(await readBytes(path), basename(path), choice);
}
