import fc from 'fast-check';
import { expect, test } from 'vitest';
import { worstOf } from './worst-of-k';

// Worked in Python with exact fractions and no formula: the mean of min(c) over itertools.combinations(scores, k).
test('worst-of-k matches values worked by listing every choice', () => {
  const scores = [0.9, 0.2, 0.55, -0.25, 0.55, 1];
  const worked = [59 / 120, 16 / 75, 9 / 200, -23 / 300, -7 / 40, -1 / 4];
  expect(worked.map((_, at) => worstOf(at + 1, scores))).toEqual(worked.map((value) => expect.closeTo(value, 12)));
  expect([worstOf(0, scores), worstOf(7, scores), worstOf(1, [])]).toEqual([null, null, null]);
});

test('worst-of-k is the mean of the lowest score of every choice of k', () => {
  const score = fc.integer({ min: -8, max: 8 }).map((eighths) => eighths / 8);
  fc.assert(
    fc.property(fc.array(score, { minLength: 1, maxLength: 9 }), fc.nat(), (scores, pick) => {
      const k = (pick % scores.length) + 1;
      const choices = Array.from({ length: 2 ** scores.length }, (_, bits) =>
        scores.filter((_, at) => (bits >> at) & 1),
      );
      const lowest = choices.filter(({ length }) => length === k).map((chosen) => Math.min(...chosen));
      expect(worstOf(k, scores)).toBeCloseTo(lowest.reduce((a, b) => a + b) / lowest.length, 12);
    }),
    { seed: 16 },
  );
});
