import iconv from 'iconv-lite';
import { chardet } from 'jschardet';
import { encodingName, isUnicode } from './encoding-name';

export interface EncodingChoice {
  /** The user's choice. A byte-order mark beats it. */
  encoding?: string;
  /** The one choice covers other files too, so this file keeps its own encoding if that is Unicode. */
  amongOthers?: boolean;
}

export interface Decoded {
  text: string;
  /** The encoding that was used. */
  encoding: string;
  /** The one that the bytes suggest. */
  detected: string;
}

/** What Excel and Notepad write where the app is used. Rarer candidates would win on short files by chance. */
const candidates = [
  ...['utf-8', 'utf-8-sig', 'utf-16', 'utf-16-le', 'utf-16-be', 'utf-32'],
  ...['gb18030', 'big5hkscs', 'cp932', 'euc_jis_2004', 'cp949', 'cp1252', 'cp1251'],
];
const SAMPLE_BYTES = 200_000;
const CONTEXT_BYTES = 8;

/**
 * The stretches that are not plain ASCII, since only they tell encodings apart. Given the file itself, jschardet weighs
 * its first 16 KB, and takes English cases with Chinese categories for Western text. Bytes go in pairs, for UTF-16.
 */
function sampleOf(bytes: Uint8Array): Uint8Array {
  const isPlain = (byte = 1): boolean => byte > 0 && byte < 0x80;
  const sample: number[] = [];
  let taken = 0;
  for (let at = 0; at < bytes.length && sample.length < SAMPLE_BYTES; at++) {
    if (isPlain(bytes[at])) continue;
    const from = Math.max(taken, (at - CONTEXT_BYTES) & ~1);
    // Or a text that begins with "BMI" would be taken for a bitmap.
    if (taken === 0 && isPlain(bytes[from])) sample.push(0x20, 0x20);
    taken = (at + 4) & ~1;
    sample.push(...bytes.subarray(from, taken));
  }
  return Uint8Array.from(sample);
}

/** The one place where a user's file becomes text. Bytes that do not fit the encoding become U+FFFD. */
export function decodeBytes(bytes: Uint8Array, { encoding: chosen, amongOthers }: EncodingChoice = {}): Decoded {
  const found = chardet.detect(sampleOf(bytes), { includeEncodings: candidates }).encoding;
  const detected = encodingName(found ?? 'utf-8');
  const marked = /^UTF-(8-SIG|16|32)$/.test(found ?? '');
  const keepsOwn = marked || (amongOthers && found !== null && isUnicode(detected));
  const encoding = chosen === undefined || keepsOwn ? detected : encodingName(chosen);
  return { text: iconv.decode(bytes, encoding), encoding, detected };
}
