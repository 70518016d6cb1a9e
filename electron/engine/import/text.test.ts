import fc from 'fast-check';
import iconv from 'iconv-lite';
import { expect, test } from 'vitest';
import { codeOf } from '../../../shared/text';
import { decodeText } from './text';

const english = (rows: number) => 'What is the first test for chest pain?,Record an ECG at once.\n'.repeat(rows);

test.each([
  ['shift_jis', 'Shift-JIS', '質問,回答\n胸痛の初期対応は？,心電図をとる'],
  ['shift_jis', 'Shift-JIS', 'question,category\nChest pain?,循環器'],
  ['shift_jis', 'Shift-JIS', 'question,回答\nﾍﾊﾟﾘﾝの量は？,ﾍﾊﾟﾘﾝを投与する。出血に注意する'],
  ['euc-jp', 'EUC-JP', '質問,回答\n胸痛の初期対応は？,心電図をとる'],
  ['euc-kr', 'EUC-KR', '질문,답변\n흉통의 초기 대응은?,심전도를 먼저 시행합니다'],
  ['gbk', 'GBK', 'question,分类\nChest pain?,G1'],
  ['gbk', 'GBK', '问题,回答\n肺结节如何随访？,低剂量CT'],
  ['gbk', 'GBK', 'BMI是评估肥胖的常用指标。'],
  ['gbk', 'GBK', `${english(50)}Cough?,呼吸内科\n${english(50)}Fever?,急诊医学\n${english(50)}`],
  ['gbk', 'GBK', 'Records an ECG at once,是\nGives a beta blocker,否\n'.repeat(50)],
  ['gbk', 'GBK', `${english(5000)}肺结节如何随访？,低剂量CT`],
  [
    'big5',
    'Big5',
    '問題,回答\n肺結節如何追蹤？,建議每年做一次低劑量電腦斷層，並且戒菸。如果結節變大，就要進一步檢查。',
  ],
  ['windows-1252', 'Windows-1252', 'question,answer\nThe patient’s café visit?,Give 5 µg – no more'],
  ['windows-1252', 'Windows-1252', 'Frage,Antwort\nGröße?,Übergrößen für Männer'],
  ['windows-1251', 'Windows-1251', 'вопрос,ответ\nБоль в груди?,Сделать ЭКГ'],
])('reads %s, says that it assumed %s, and says nothing once that is chosen: %#', (encoding, name, text) => {
  const bytes = iconv.encode(text, encoding);
  const detected = decodeText(bytes, 'a.csv');
  expect(detected).toMatchObject({ text, warning: { en: expect.stringContaining(name) } });
  expect(codeOf(detected.warning)).toBe('encoding.assumed');
  expect(decodeText(bytes, 'a.csv', { encoding })).toEqual({ text, warning: null });
});

test('reads Unicode with no warning, however few and late its other characters are', () => {
  const odd = fc.string({ unit: fc.constantFrom(...'µé’°肺あ😀\ufffd'), maxLength: 2 });
  const form = fc.record({ encoding: fc.constantFrom('utf8', 'utf16le', 'utf16be'), addBOM: fc.boolean() });
  fc.assert(
    fc.property(odd, fc.constantFrom(0, 1, 5000), fc.nat(2), form, (letters, before, after, { encoding, addBOM }) => {
      const text = `BMI,answer\n${english(before)}${letters}${english(after)}`;
      expect(decodeText(iconv.encode(text, encoding, { addBOM }), 'a.csv')).toEqual({ text, warning: null });
    }),
    { seed: 1, numRuns: 50 },
  );
});

test.each(['utf8', 'utf16le'])('reads a long text in %s wherever a character falls in it', (encoding) => {
  for (const start of ['', 'a', 'ab', 'abc']) {
    const text = start + '肺😀é, '.repeat(20_000);
    const bytes = iconv.encode(text, encoding, { addBOM: encoding === 'utf16le' });
    expect(decodeText(bytes, 'a.txt')).toEqual({ text, warning: null });
  }
});

test.each(['Give\0 5 mg', 'Give\0 at once a dose of 5 µg', 'Give 5 mg\0\0\0\0', 'Give 5 µg\0'])(
  'a stray zero does not make UTF-16 of %j',
  (words) => {
    for (const text of [english(3) + words, english(100) + words]) {
      expect(decodeText(Buffer.from(text), 'a.txt')).toEqual({ text, warning: null });
    }
  },
);

test('never reads an older encoding wrongly in silence, and always rightly once it is chosen', () => {
  const words = fc.string({ unit: fc.constantFrom(...'肺胃心血管内科外手足'), minLength: 1, maxLength: 4 });
  fc.assert(
    fc.property(words, fc.constantFrom('gbk', 'shift_jis', 'euc-jp'), (word, encoding) => {
      const text = `question,category\nChest pain?,${word}。\n`;
      const bytes = iconv.encode(text, encoding);
      expect(decodeText(bytes, 'a.csv').warning).not.toBeNull();
      expect(decodeText(bytes, 'a.csv', { encoding }).text).toBe(text);
    }),
    { seed: 2, numRuns: 100 },
  );
});

test('a choice is obeyed, but not over a byte-order mark, nor for a Unicode file among others', () => {
  // These two characters in GBK happen to be valid UTF-8.
  const either = decodeText(iconv.encode('医院', 'gbk'), 'a.csv', { encoding: 'gbk' });
  expect(either).toMatchObject({ text: '医院', warning: { en: expect.stringContaining('seems to be UTF-8') } });
  const read = { text: '5 µg', warning: null };
  for (const encoding of ['utf8', 'utf16le', 'utf16be', 'utf32le']) {
    expect(decodeText(iconv.encode('5 µg', encoding, { addBOM: true }), 'a.csv', { encoding: 'gbk' })).toEqual(read);
  }
  expect(decodeText(Buffer.from('5 µg'), 'a.csv', { encoding: 'gbk', amongOthers: true })).toEqual(read);
});

test('names the line of bytes that do not fit the chosen encoding', () => {
  const damaged = Buffer.concat([Buffer.from('问题,回答\r\n肺结节,随访\r\n'), Buffer.from([0xff]), Buffer.from(',x')]);
  expect(() => decodeText(damaged, 'a.csv', { encoding: 'utf-8' })).toThrow(/line 3.*UTF-8.*encoding/);
  expect(() => decodeText(damaged, 'a.csv')).toThrow(/a.csv, line \d.*Choose another encoding/);
});

test.each(['klingon', 'base64', ''])('%j is no encoding', (encoding) => {
  expect(() => decodeText(Buffer.from('a'), 'a.csv', { encoding })).toThrow(/not a known text encoding.*gbk/);
});
