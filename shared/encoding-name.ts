import iconv from 'iconv-lite';
import { UserError } from './errors';
import { encodingMessages } from './messages/encodings';

/** An encoding's name as iconv-lite takes it. Python and jschardet call UTF-8 with a byte-order mark "utf-8-sig". */
export function encodingName(given: string): string {
  const name = given.toLowerCase().replace(/[-_]sig$/, '');
  // iconv-lite also knows two ways to write bytes, which are no encodings of text.
  if (!iconv.encodingExists(name) || /base.?64|hex/.test(name)) throw new UserError(encodingMessages.unknown(given));
  return name;
}

export function isUnicode(name: string): boolean {
  return /^(utf|ucs)/.test(name);
}
