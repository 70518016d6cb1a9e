import { expect, test } from 'vitest';
import { typedDecision } from './typed-decision';

test.each([
  ['met', ['Met', ' MET ', 'met.', 'Y', 'ｙ', 'yes', '是', '满足', '該当', 'はい', '○', '✔️', 'TRUE', '1']],
  [
    'not_met',
    ['Not Met', 'not_met', 'not-met', 'Not\u00a0met', 'N', 'no', '否', '未满足', '非該当', '×', 'false', '0'],
  ],
  ['S3', ['S3', 'ｓ３']],
  [null, ['', ' ', '\u200b']],
  [undefined, ['maybe', 'met?', 'x', '-', '-1', '0.1', 'partly met', 'N/A', 'Y/N', '不确定', 'constructor', '.']],
])('%s', (value, cells) => {
  for (const cell of cells) expect(typedDecision(cell), cell).toBe(value);
});
