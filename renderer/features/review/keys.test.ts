import { expect, test } from 'vitest';
import { nameOfPress } from './keys';

const plain = { shiftKey: false, ctrlKey: false, metaKey: false, altKey: false };

test.each([
  ['a letter', { key: 'm', code: 'KeyM' }, 'M'],
  ['Caps Lock', { key: 'J', code: 'KeyJ' }, 'J'],
  ['Shift', { key: 'J', code: 'KeyJ', shiftKey: true }, 'Shift+J'],
  ['a Chinese input method', { key: 'Process', code: 'KeyN' }, 'N'],
  ['a digit under an input method', { key: 'Process', code: 'Digit3' }, '3'],
  ['Enter under an input method', { key: 'Process', code: 'Enter' }, 'Enter'],
  ['kana input', { key: 'も', code: 'KeyM' }, 'M'],
  ['full-width letters', { key: 'ｍ', code: 'KeyM' }, 'M'],
  ['a full-width question mark', { key: '？', code: 'Slash', shiftKey: true }, '?'],
  ['a question mark under an input method', { key: 'Process', code: 'Slash', shiftKey: true }, '?'],
  ["the French layout's M", { key: 'm', code: 'Semicolon' }, 'M'],
  ["the French layout's comma, where others have M", { key: ',', code: 'KeyM' }, null],
  ["the French layout's digits", { key: '2', code: 'Digit2', shiftKey: true }, '2'],
  ['Command', { key: 'z', code: 'KeyZ', metaKey: true, shiftKey: true }, 'Ctrl+Shift+Z'],
  ['a menu short cut', { key: 'm', code: 'KeyM', altKey: true }, null],
  ['a modifier alone', { key: 'Shift', code: 'ShiftLeft', shiftKey: true }, null],
])('names %s', (_, press, name) => {
  expect(nameOfPress({ ...plain, ...press })).toBe(name);
});
