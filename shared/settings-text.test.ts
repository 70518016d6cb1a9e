import { expect, test } from 'vitest';
import { parseYaml, settingsEncoding } from './settings-text';

const source = 'scoring:\n  名前: 5\n';
const marked = Buffer.from(`\ufeff${source}`, 'utf16le');

test.each([
  ['UTF-8', Buffer.from(source)],
  ['UTF-8 with a mark', Buffer.from(`\ufeff${source}`)],
  ['UTF-16', marked],
  ['big-endian UTF-16', Buffer.from(marked).swap16()],
  ['no-break spaces', Buffer.from(source.replaceAll(' ', '\u00a0'))],
  ['carriage returns', Buffer.from(source.replaceAll('\n', '\r'))],
])('settings saved with %s read alike', (_, bytes) => {
  expect(parseYaml(new TextDecoder(settingsEncoding(bytes)).decode(bytes))).toEqual({ scoring: { 名前: 5 } });
});

test('a fault is named by its line, without the words on it', () => {
  expect(() => parseYaml('a: 1\nkey: sk-secret: x')).toThrow(/^(?!.*secret).* at line 2, column \d+\.$/s);
});
