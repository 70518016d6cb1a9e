import { parseDocument } from 'yaml';
import { isUnicode } from './encoding-name';
import { messageOf } from './errors';
import { encodingMessages } from './messages/encodings';
import type { Text } from './text';

/** A YAML or .env file. A stray byte in a comment does no harm, so nothing is refused. */
export async function decodeSettings(bytes: Uint8Array, file: string): Promise<{ text: string; warnings: Text[] }> {
  // Loaded only now, since most commands find no settings file.
  const { text, encoding } = (await import('./decode-text')).decodeBytes(bytes);
  return { text, warnings: isUnicode(encoding) ? [] : [encodingMessages.assumedInSettings(file, encoding)] };
}

/** Throws an error of one sentence, which says where the fault is. */
export function parseYaml(source: string): unknown {
  try {
    // Text that is pasted from a web page brings no-break spaces, which YAML does not take for spaces.
    const document = parseDocument(source.replace(/\r\n?/g, '\n').replaceAll('\u00a0', ' '), { merge: true });
    if (document.errors[0]) throw document.errors[0];
    return document.toJS();
  } catch (error) {
    // The lines after the first show the source, which may hold a key.
    const [cause = ''] = messageOf(error).split('\n');
    throw new Error(cause.replace(/:$/, '.'));
  }
}
