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
