import { isUtf8 } from 'node:buffer';
import { basename } from 'node:path';
import { analyse } from 'chardet';
import iconv from 'iconv-lite';
import { UserError } from '../../../shared/errors';
import { tableMessages as messages } from '../../../shared/messages/tables';
import type { Text } from '../../../shared/text';
import { readBytes } from './bytes';

export interface DecodedText {
  /** Without a byte-order mark, and with every line ending as "\n". */
  text: string;
  encoding: string;
  /** Set when the encoding is a guess that the user should check. */
  warning: Text | null;
}

const SAMPLE_BYTES = 200_000;
const LOST = '\ufffd';

const marks: [bytes: number[], encoding: string][] = [
  [[0xff, 0xfe, 0, 0], 'UTF-32LE'],
  [[0, 0, 0xfe, 0xff], 'UTF-32BE'],
  [[0xff, 0xfe], 'UTF-16LE'],
  [[0xfe, 0xff], 'UTF-16BE'],
  [[0xef, 0xbb, 0xbf], 'UTF-8'],
];

/** Each legacy encoding, with a test for the byte pairs that everyday text in it uses. */
const doubleByte: Record<string, (lead: number, trail: number) => boolean> = {
  GB18030: (lead, trail) => trail >= 0xa1 && ((lead >= 0xa1 && lead <= 0xa3) || (lead >= 0xb0 && lead <= 0xd7)),
  Shift_JIS: (lead) => lead >= 0x81 && lead <= 0x98,
  Big5: (lead) => lead >= 0xa1 && lead <= 0xc6,
  'EUC-JP': (lead, trail) => trail >= 0xa1 && lead >= 0xa1 && lead <= 0xcf,
  'EUC-KR': (lead, trail) => trail >= 0xa1 && lead >= 0xa1 && lead <= 0xc8,
};

function markedEncoding(bytes: Buffer): string | null {
  const marked = marks.find(([mark]) => mark.every((byte, index) => bytes[index] === byte));
  if (marked) return marked[1];
  // Unmarked UTF-16 shows in the zero halves of its ASCII characters.
  let even = 0;
  let odd = 0;
  for (let index = 0; index + 1 < Math.min(bytes.length, 4096); index += 2) {
    if (bytes[index] === 0) even++;
    if (bytes[index + 1] === 0) odd++;
  }
  if (odd > 3 * even + 2) return 'UTF-16LE';
  return even > 3 * odd + 2 ? 'UTF-16BE' : null;
}

function count(text: string, pattern: RegExp): number {
  return text.match(pattern)?.length ?? 0;
}

function everydayShare(sample: Buffer, encoding: string): number {
  if (iconv.decode(sample, encoding).slice(0, -1).includes(LOST)) return 0;
  let pairs = 0;
  let everyday = 0;
  for (let index = 0; index + 1 < sample.length; index++) {
    const lead = sample.readUInt8(index);
    if (lead < 0x80) continue;
    const halfWidthKana = encoding === 'Shift_JIS' && lead >= 0xa1 && lead <= 0xdf;
    pairs += halfWidthKana ? 0.3 : 1;
    if (!halfWidthKana && doubleByte[encoding]?.(lead, sample.readUInt8(++index))) everyday++;
  }
  return everyday / Math.max(pairs, 1);
}

/** chardet alone is unreliable on the short, mostly ASCII files that we get, so it ranks only what is plausible. */
function legacyEncoding(bytes: Buffer): { encoding: string; sure: boolean } {
  const start = bytes.findIndex((byte) => byte >= 0x80);
  const sample = bytes.subarray(Math.max(0, start - 100), start + SAMPLE_BYTES);
  const raw = sample.toString('latin1');
  const high = count(raw, /[\x80-\xff]/g);
  const western = count(raw, /(?<![\x80-\xff].?)[\x80-\xff](?!.?[\x80-\xff])/g) / high > 0.6;
  const ranked = analyse(sample).filter((match) => iconv.encodingExists(match.name));
  const confidence = (encoding: string): number => ranked.find((match) => match.name === encoding)?.confidence ?? 0;
  const [best] = Object.keys(doubleByte)
    .map((encoding) => ({ encoding, share: everydayShare(sample, encoding) }))
    .filter(({ encoding, share }) => share >= 0.7 && !(western && encoding !== 'GB18030'))
    .map(({ encoding, share }, order) => ({ encoding, rank: share + confidence(encoding) / 100 - order / 10 }))
    .sort((a, b) => b.rank - a.rank);
  if (best) return { encoding: best.encoding, sure: high >= 40 && confidence(best.encoding) >= 50 };
  const cyrillic = count(raw, /[\xc0-\xff]{4,}/g) * 12 > high;
  if (!western && everydayShare(sample, 'GB18030') > 0.4 && !cyrillic) return { encoding: 'GB18030', sure: false };
  return { encoding: cyrillic ? 'windows-1251' : 'windows-1252', sure: false };
}

function chooseEncoding(bytes: Buffer): { encoding: string; sure: boolean } {
  const marked = markedEncoding(bytes);
  if (marked) return { encoding: marked, sure: true };
  if (isUtf8(bytes)) return { encoding: 'UTF-8', sure: true };
  // UTF-8 with a few broken bytes is damage, which another encoding would turn into nonsense.
  const lenient = bytes.toString('utf8');
  const lost = count(lenient, /\ufffd/g);
  if (count(lenient, /[\u0080-\ufffc]/g) > 4 * lost) return { encoding: 'UTF-8', sure: true };
  return legacyEncoding(bytes);
}

export function lineAt(text: string, index: number): number {
  let line = 1;
  for (let at = text.indexOf('\n'); at !== -1 && at < index; at = text.indexOf('\n', at + 1)) line++;
  return line;
}

export function decodeText(bytes: Buffer, fileName: string): DecodedText {
  const { encoding, sure } = chooseEncoding(bytes);
  const decoded = iconv.decode(bytes, encoding);
  const sample = decoded.slice(0, 4096);
  if (sample.startsWith('%PDF') || count(sample, /[^\P{Cc}\s]/gu) > 2 + sample.length / 50) {
    throw new UserError(messages.unknownFormat(fileName));
  }
  // DOS programs end a file with Ctrl+Z, and joined files carry a mark each.
  const text = (decoded.endsWith('\x1a') ? decoded.slice(0, -1) : decoded)
    .replace(/\r\r?\n|\r/g, '\n')
    .replace(/^\ufeff+/gm, '');
  const broken = encoding === 'UTF-8' ? !isUtf8(bytes) : !encoding.startsWith('UTF') && text.includes(LOST);
  if (broken) throw new UserError(messages.brokenEncoding(fileName, lineAt(text, text.indexOf(LOST))));
  return { text, encoding, warning: sure ? null : messages.guessedEncoding(fileName, encoding) };
}

/** Data that was copied from a chat, without the code fence round it. Its lines keep their numbers. */
export function unfenced(text: string): string {
  const end = text.lastIndexOf('\n```');
  return /^```\w*\n/.test(text) && text.slice(end + 4).trim() === '' ? text.slice(text.indexOf('\n'), end) : text;
}

/** A text file in UTF-8, UTF-16, GBK, Shift-JIS or another common encoding. */
export async function readText(path: string): Promise<DecodedText> {
  return decodeText(await readBytes(path), basename(path));
}
