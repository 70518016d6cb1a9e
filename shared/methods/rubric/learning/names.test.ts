import { expect, test } from 'vitest';
import { nameHider } from './names';

const hide = nameHider(
  ['Dr. Ada Graves', '王示例'],
  ['gpt_5', 'gpt_5_answer', 'm1', 'answer', '2024', 'c++(x', '通义'],
);

test.each([
  ['GPT-5 and gpt_5_answer differ, says Graves.', '[model] and [model] differ, says [person].'],
  ['王示例认为通义和gpt5都不对', '[person]认为[model]和[model]都不对'],
  ['m1 misses M1 disease', '[model] misses M1 disease'],
  ['The answer cites the 2024 adaptation, Dr.', 'The answer cites the 2024 adaptation, Dr.'],
])('in a comment: %s', (comment, shown) => expect(hide.inComment(comment)).toBe(shown));

test('an answer keeps its eponyms, and loses the name of its model', () => {
  expect(hide.inAnswer('As GPT 5, I suspect Graves disease.')).toBe('As [model], I suspect Graves disease.');
});

test.each([
  ['Dr. Mei-Ling O’Brien', "o'brien, MEI-LING and Dr O'Brien", '[person], [person] and Dr [person]'],
  ['ada graves', 'Ada and GRAVES agree', '[person] and [person] agree'],
  ['Ali Long', 'Ali finds ALI too long', '[person] finds ALI too long'],
  ['王示例', '王医生说王不留行无效', '[person]医生说王不留行无效'],
  ['田中例子', '田中先生の意見', '[person]先生の意見'],
])('a part of the name %s, as people write it', (name, comment, shown) =>
  expect(nameHider([name], []).inComment(comment)).toBe(shown),
);
