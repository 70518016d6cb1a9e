import { existsSync } from 'node:fs';
import { join, parse } from 'node:path';

const longestStemBytes = 180;

/** A name that came from the window, made into one harmless path segment on every system. */
export function safeFileName(name: string): string {
  const cleaned = name.replace(/[\p{Cc}<>:"/\\|?*]/gu, '_').replace(/^[.\s]+|[.\s]+$/g, '');
  const [, stem = '', extension = ''] = /^(.*?)(\.\w{1,16})?$/su.exec(cleaned) ?? [];
  const letters = [...stem].slice(0, longestStemBytes);
  while (Buffer.byteLength(letters.join('')) > longestStemBytes) letters.pop();
  const short = letters.join('') || 'file';
  const isWindowsDevice = /^(con|prn|aux|nul|com\d|lpt\d)(\.|$)/i.test(short);
  return `${isWindowsDevice ? '_' : ''}${short}${extension}`;
}

/** `cases.xlsx`, then `cases (2).xlsx`, and so on. */
export function numbered(path: string, number: number): string {
  const { dir, name, ext } = parse(path);
  return number === 1 ? path : join(dir, `${name} (${number})${ext}`);
}

export function firstUnused(path: string): string {
  let number = 1;
  while (existsSync(numbered(path, number))) number++;
  return numbered(path, number);
}
