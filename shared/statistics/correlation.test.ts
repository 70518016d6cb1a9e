import { expect, test } from 'vitest';
import { rankCorrelation } from './correlation';

const lengths = [120, 340, 340, 510, 90, 760, 430, 280];
const scores = [0.25, 0.5, 0.75, 0.75, 0, 1, 0.25, 0.5];
const points = lengths.map((length, at) => [length, scores[at]] as const);

// The estimate is SciPy 1.17's spearmanr. The ends are tanh(atanh(r) ± 1.96 √((1 + r²/2) / 5)), worked in Python.
test('the rank correlation matches SciPy, with ties on both sides', () => {
  expect(rankCorrelation(points)).toEqual({
    estimate: expect.closeTo(0.7683498199278325, 12),
    low: expect.closeTo(0.018749346813213223, 12),
    high: expect.closeTo(0.9649912246497246, 12),
  });
});

test('there is none for few points or a constant, and a perfect one is a number', () => {
  expect(rankCorrelation(points.slice(0, 5))).toBeNull();
  expect(rankCorrelation(lengths.map((length) => [length, 1]))).toBeNull();
  expect(rankCorrelation(lengths.map((length) => [length, -length]))).toEqual({ estimate: -1, low: -1, high: -1 });
});
