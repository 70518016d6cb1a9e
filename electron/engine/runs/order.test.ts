import fc from 'fast-check';
import { expect, test } from 'vitest';
import { endingEvenly } from './order';

const tasksOf = (lengths) => lengths.map((outputTokens, id) => ({ id, expected: [{ outputTokens }] }));

test('every task is kept, and only the last fifth can move', () => {
  const lengths = fc.array(fc.nat(20), { maxLength: 300, size: 'max' });
  fc.assert(
    fc.property(lengths, fc.integer({ min: 1, max: 64 }), (each, concurrency) => {
      const tasks = tasksOf(each);
      const ordered = endingEvenly(tasks, concurrency);
      const fixed = Math.ceil(tasks.length * 0.8);
      expect(ordered.toSorted((a, b) => a.id - b.id)).toEqual(tasks);
      expect(ordered.slice(0, fixed)).toEqual(tasks.slice(0, fixed));
    }),
    { seed: 1 },
  );
});

test('the last round runs from a long reply to the shortest', () => {
  const ordered = endingEvenly(tasksOf(Array.from({ length: 100 }, (_, at) => at)), 4);
  expect(ordered.slice(-4).map(({ id }) => id)).toEqual([98, 96, 94, 92]);
});
