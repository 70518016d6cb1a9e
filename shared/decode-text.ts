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
  ...['ascii', 'utf-8', 'utf-8-sig', 'utf-16', 'utf-16-le', 'utf-16-be', 'utf-32'],
  ...['gb18030', 'big5hkscs', 'cp932', 'euc_jis_2004', 'cp949', 'cp1252', 'cp1251'],
];
const SAMPLE_BYTES = 50_000;
/** So much plain ASCII ends a stretch. It leaves room for the few bytes that are taken on either side of each. */
const GAP_BYTES = 14;

function isPlain(byte = 0): boolean {
  return byte < 0x80;
}

/**
 * Each stretch that is not plain ASCII, once. Given the file itself, jschardet takes English cases with a few Chinese
 * categories, or a sheet filled in with 是 and 否, for Western text. Cuts are at even places, for UTF-16.
 */
function sampleOf(bytes: Uint8Array): Uint8Array {
  // UTF-16 shows in how many of its bytes are zero, which a sample would distort.
  if (bytes.subarray(0, 4096).includes(0)) return bytes;
  // A text that began with "BMI" would be taken for a bitmap.
  const sample = isPlain(bytes[0]) ? [0x20, 0x20] : [];
  const seen = new Set<string>();
  for (let first = 0; first < bytes.length && sample.length < SAMPLE_BYTES; first++) {
    if (isPlain(bytes[first])) continue;
    let last = first;
    for (let at = first; at < last + GAP_BYTES && last < first + SAMPLE_BYTES; at++) if (!isPlain(bytes[at])) last = at;
    const stretch = bytes.subarray(first, last + 1).join();
    if (!seen.has(stretch))
      for (const byte of bytes.subarray(Math.max(0, first - 8) & ~1, (last + 4) & ~1)) sample.push(byte || 0x20);
    seen.add(stretch);
    first = last;
  }
  return Uint8Array.from(seen.size > 0 ? sample : []);
}

/** The one place where a user's file becomes text. Bytes that do not fit the encoding become U+FFFD. */
export function decodeBytes(bytes: Uint8Array, { encoding: chosen, amongOthers }: EncodingChoice = {}): Decoded {
  const found = chardet.detect(sampleOf(bytes), { includeEncodings: candidates }).encoding;
  const detected = found === null || found === 'ascii' ? 'utf-8' : encodingName(found);
  const marked = /^UTF-(8-SIG|16|32)$/.test(found ?? '');
  const keepsOwn = marked || (amongOthers && found !== null && isUnicode(detected));
  const encoding = chosen === undefined || keepsOwn ? detected : encodingName(chosen);
  return { text: iconv.decode(bytes, encoding), encoding, detected };
}
