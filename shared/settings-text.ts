import { parseDocument } from 'yaml';
import { messageOf } from './errors';

/** Notepad and PowerShell may save a settings file as UTF-16, which they mark. */
export function settingsEncoding([first, second]: Uint8Array): string {
  if (first === 0xff && second === 0xfe) return 'utf-16le';
  return first === 0xfe && second === 0xff ? 'utf-16be' : 'utf-8';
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
