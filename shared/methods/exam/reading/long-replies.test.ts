import { expect, test } from 'vitest';
import { mark } from '../marking';
import type { Question } from '../model';

const question: Question = {
  id: '1',
  text: 'Which?',
  choices: ['Aspirin', 'Heparin', 'Warfarin'],
  key: { type: 'choice', choices: [1] },
};
const shown = { order: [0, 1, 2], labelled: true, predicted: false };
const marked = (reply: string) => mark(question, shown, reply);
const loop = 'Let me look at it again. '.repeat(80_000);

test('an answer is read across 50,000 empty lines', () => {
  const gap = '\n'.repeat(50_000);
  expect(marked(`Let me see.${gap}The answer is B.`).reading).toBe('B');
  expect(marked(`The answer is B.${gap}### Instruction: Next?\nThe answer is C.`).reading).toBe('B');
});

test('a looping reply is read at its start and its end, and left for a reviewer to check', () => {
  expect(marked(`The answer is B. ${loop}`)).toMatchObject({ reading: 'B', plain: false });
  expect(marked(`The answer is A. ${loop}The answer is B.`)).toMatchObject({ reading: 'B', plain: false });
  expect(marked(`${loop}The answer is B. ${loop}`).reading).toBeNull();
  const sum: Question = { ...question, choices: [], key: { type: 'number', digits: '21' } };
  expect(mark(sum, shown, `${loop}The answer is 21.`)).toMatchObject({ reading: '21', plain: false });
});

test('a reply that names choices thousands of times is read by its last word, and left for a reviewer', () => {
  const naming = (times) => `${'Not A. '.repeat(times)}The answer is B.`;
  expect(marked(naming(1000))).toMatchObject({ reading: 'B', plain: true });
  expect(marked(naming(3000))).toMatchObject({ reading: 'B', plain: false });
});

test('a sentence that the limit cuts is not read', () => {
  const start = `${'Hm.\n'.repeat(4996)} The answer is A`;
  expect(start).toHaveLength(20_000);
  expect(marked(`${start}ntibiotics. ${loop}`).reading).toBeNull();
});

test('thinking does not count towards the limit', () => {
  expect(marked(`<think>${loop}</think>The answer is B.`)).toMatchObject({ reading: 'B', plain: true });
});

test('Gestalt picks the choice that a looping line repeats', () => {
  expect(marked('Heparin '.repeat(250_000)).harness).toMatchObject({ picked: 'B', gestalt: true, exact: false });
});
