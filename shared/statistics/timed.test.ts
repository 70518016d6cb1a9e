import fc from 'fast-check';
import { expect, test } from 'vitest';
import { sumOf } from '../collections';
import { DEFAULT_PACE } from '../reading-time';
import { seededRandom } from './random';
import { leads, sampledInterval, sampledScores } from './timed-estimate';
import { sampleIn, timedOrder } from './timed-order';
import { stretchOf } from './timed-stretch';

const claim = fc.record({
  weight: fc.constantFrom(-0.3, 0, 0.05, 0.2),
  votes: fc.constantFrom(0, 1 / 3, 0.5, 1),
  doubt: fc.constantFrom(0.03, 0.5),
  decision: fc.constantFrom(0, 1),
});
const reviews = fc
  .array(
    fc.record({
      modelId: fc.constantFrom(1, 2),
      reading: fc.nat(300),
      known: fc.constantFrom(-0.2, 0, 0.3),
      claims: fc.array(claim, { minLength: 1, maxLength: 12 }),
    }),
    { minLength: 1, maxLength: 14, size: 'max' },
  )
  .map((answers) =>
    answers.map((answer, answerId) => ({
      ...{ ...answer, answerId },
      claims: answer.claims.map((each, claimId) => ({ ...each, claimId })),
    })),
  );

test('every beginning gives a possible score, and the whole order gives the true one', () => {
  fc.assert(
    fc.property(reviews, fc.nat(), (answers, seed) => {
      const order = timedOrder(answers, seededRandom(seed));
      expect(sumOf(order, ({ claims }) => claims.length)).toBe(sumOf(answers, ({ claims }) => claims.length));
      for (let length = 0; length <= order.length; length++) {
        for (const [modelId, score] of sampledScores(answers, order.slice(0, length), true)) {
          const own = answers.filter((answer) => answer.modelId === modelId);
          const scores = own.map(({ known, claims }) => known + sumOf(claims, (it) => it.weight * it.decision));
          const truth = sumOf(scores, (each) => Math.max(0, each)) / own.length;
          const { low, estimate, high } = sampledInterval(score);
          expect(low <= estimate && estimate <= high).toBe(true);
          expect(score.least - 1e-9 <= truth && truth <= score.most + 1e-9).toBe(true);
          if (length === order.length)
            expect([low, high]).toEqual([expect.closeTo(truth, 9), expect.closeTo(truth, 9)]);
        }
      }
    }),
    { seed: 1, numRuns: 60 },
  );
});

const uneven = Array.from({ length: 12 }, (_, answerId) => ({
  ...{ answerId, modelId: answerId % 2, reading: 5 + 8 * answerId, known: 0 },
  claims: Array.from({ length: 8 }, (_claim, claimId) => ({ claimId, weight: (1 + claimId) / 36, doubt: 0.1 })),
}));

test('the stated chances are the true ones: weighted by them, each claim is drawn once on average', () => {
  const DRAWS = 4000;
  const weighted = uneven.map(({ claims }) => claims.map(() => 0));
  for (let seed = 0; seed < DRAWS; seed++) {
    for (const [answerId, { chance, claims }] of sampleIn(timedOrder(uneven, seededRandom(seed)).slice(0, 7))) {
      for (const [claimId, within] of claims) weighted[answerId]![claimId]! += 1 / (chance * within) / DRAWS;
    }
  }
  for (const each of weighted.flat()) expect(Math.abs(each - 1)).toBeLessThan(0.15);
});

test('a stretch fits its time, holds at least one answer, and passes over what is decided', () => {
  const order = timedOrder(uneven, seededRandom(1), true).map((step) => ({ ...step, reading: 20 }));
  const within = (seconds: number, more = {}) => stretchOf(order, { from: 2, seconds, pace: DEFAULT_PACE, ...more });
  expect(within(350)).toEqual({ from: 2, to: 5, answers: 3, claims: 24, seconds: 300 });
  expect(within(1)).toMatchObject({ to: 3, seconds: 100 });
  expect(within(100, { waiting: (step: object) => (step === order[2] ? 0 : 8) })).toMatchObject({ to: 4, answers: 1 });
});

test('a lead needs more than a 95% interval that misses 0, unless nothing else is possible', () => {
  const score = (value: number, more = {}) => ({ value, variance: 0.005, freedom: 1000, least: 0, most: 1, ...more });
  expect(leads(score(0.65), score(0.4))).toBe(false);
  expect(leads(score(0.7), score(0.4))).toBe(true);
  expect(leads(score(0.55, { least: 0.5 }), score(0.4, { most: 0.45 }))).toBe(true);
  expect(leads(score(0.5, { variance: 0 }), score(0.5, { variance: 0 }))).toBe(false);
});
