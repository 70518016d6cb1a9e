import { posix, win32 } from 'node:path';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { safeFileName, stemFor } from './file-names';

test.each([
  ['肺癌 (第2版).xlsx', '肺癌 (第2版).xlsx'],
  ['../../notes.txt', '_.._notes.txt'],
  ['C:\\cases\\a.csv', 'C__cases_a.csv'],
  ['..', 'file'],
  ['', 'file'],
  ['NUL.xlsx', '_NUL.xlsx'],
  ['a\r\nb.csv. ', 'a__b.csv'],
  [`${'肺'.repeat(200)}.review`, `${'肺'.repeat(60)}.review`],
])('%j is stored as %j', (name, stored) => {
  expect(safeFileName(name)).toBe(stored);
});

test.each([
  ['Is 5 mg/kg safe?', 'Is 5 mg kg safe'],
  ['...', ''],
  ['aux', '_aux'],
  ['🫁'.repeat(70), '🫁'.repeat(45)],
])('the title %j names a file %j', (title, stem) => {
  expect(stemFor(title)).toBe(stem);
});

test('any name becomes one short segment inside the folder', () => {
  const piece = fc.oneof(
    fc.constantFrom('..', '/', '\\', '.', '\0', ' '),
    fc.string({ unit: 'binary', maxLength: 80 }),
  );
  fc.assert(
    fc.property(fc.array(piece), (pieces) => {
      const name = safeFileName(pieces.join(''));
      expect(posix.dirname(posix.join('/in', name))).toBe('/in');
      expect(win32.dirname(win32.join('C:\\in', name))).toBe('C:\\in');
      expect(Buffer.byteLength(name)).toBeLessThan(200);
    }),
    { seed: 1 },
  );
});
