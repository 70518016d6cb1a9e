import { expect, test } from 'vitest';
import { bootstrapMean, pairedDifference, wilsonInterval } from './intervals';

test.each([
  [81, 263, 0.2552885198782742, 0.36620957698280004],
  [0, 20, 0, 0.1611251580528194],
  [29, 29, 0.8830302015002592, 1],
])('the Wilson interval of %d in %d is that of statsmodels', (successes, trials, low, high) => {
  expect(wilsonInterval(successes, trials)).toMatchObject({
    low: expect.closeTo(low, 12),
    high: expect.closeTo(high, 12),
  });
});

const scores = Array.from({ length: 60 }, (_, index) => ((index * 37) % 101) / 100);

test("the bootstrap matches SciPy's percentile interval, whatever the order of the cases", () => {
  const interval = bootstrapMean(scores);
  expect(interval).toEqual({
    estimate: expect.closeTo(0.495167, 5),
    low: expect.closeTo(0.4213, 2),
    high: expect.closeTo(0.5687, 2),
  });
  expect(bootstrapMean(scores.toReversed())).toEqual(interval);
  expect(bootstrapMean([0.5])).toBeNull();
});

test('pairing finds a small steady lead, and none in noise', () => {
  const shifted = (by: (index: number) => number) => new Map(scores.map((score, index) => [index, score + by(index)]));
  const base = shifted(() => 0);
  const steady = shifted((index) => 0.01 + (index % 3) / 100);
  const noisy = shifted((index) => (index % 2 ? 0.21 : -0.2));
  steady.delete(0);
  expect(pairedDifference(steady, base)).toMatchObject({ cases: 59, distinguishable: true });
  expect(pairedDifference(noisy, base)?.distinguishable).toBe(false);
  expect(pairedDifference(base, base)?.distinguishable).toBe(false);
});

test.each([
  [2, false],
  [5, false],
  [6, true],
])('a lead in all of %d cases tells two models apart: %s', (count, apart) => {
  const all = (score: number) => new Map(Array.from({ length: count }, (_, index) => [index, score]));
  expect(pairedDifference(all(1), all(0))?.distinguishable).toBe(apart);
});
