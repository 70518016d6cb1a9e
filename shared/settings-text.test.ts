import iconv from 'iconv-lite';
import { expect, test } from 'vitest';
import { decodeSettings, parseYaml } from './settings-text';

const source = 'scoring:\n  名前: 5\n';
const marked = Buffer.from(`\ufeff${source}`, 'utf16le');

test.each([
  ['UTF-8', Buffer.from(source)],
  ['UTF-8 with a mark', Buffer.from(`\ufeff${source}`)],
  ['UTF-16', marked],
  ['big-endian UTF-16', Buffer.from(marked).swap16()],
  ['no-break spaces', Buffer.from(source.replaceAll(' ', '\u00a0'))],
  ['carriage returns', Buffer.from(source.replaceAll('\n', '\r'))],
])('settings saved with %s read alike', async (_, bytes) => {
  const { text, warnings } = await decodeSettings(bytes, 'config.yaml');
  expect(parseYaml(text)).toEqual({ scoring: { 名前: 5 } });
  expect(warnings).toEqual([]);
});

test('settings in an older encoding are read, with a warning that names it', async () => {
  const { text, warnings } = await decodeSettings(
    iconv.encode('# 评分标准的设置\ncolumn: 问题\n', 'gbk'),
    'config.yaml',
  );
  expect(parseYaml(text)).toEqual({ column: '问题' });
  expect(warnings).toMatchObject([{ en: expect.stringMatching(/config.yaml.*Chinese \(GBK\).*UTF-8/) }]);
});

test('a fault is named by its line, without the words on it', () => {
  expect(() => parseYaml('a: 1\nkey: sk-secret: x')).toThrow(/^(?!.*secret).* at line 2, column \d+\.$/s);
});
