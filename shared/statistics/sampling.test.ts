import fc from 'fast-check';
import { expect, test } from 'vitest';
import { Z_95 } from './intervals';
import { seededRandom } from './random';
import { correctionFrom, drawChances, expectedMargin } from './sampling';

test('a correction worked by hand', () => {
  const { shift, variance } = correctionFrom([
    { weight: 0.02, chance: 0.5, error: -1 },
    { weight: -0.01, chance: 0.25, error: -1 },
    { weight: 0.03, chance: 0.2, error: 1 },
    { weight: 0.01, chance: 0.1, error: 0 },
    { weight: 0.05, chance: 1, error: 1 },
  ]);
  expect(shift).toBeCloseTo(-0.04 + 0.04 + 0.15 + 0.05, 12);
  expect(variance).toBeCloseTo(0.0008 + 0.0012 + 0.018 + (2 * (0.0008 + 0.0012 + 0.018 + 0.009)) / 4, 12);
});

test('every claim has a chance, and the chances add up to the share', () => {
  const unit = fc.record({
    weight: fc.integer({ min: -4, max: 50 }),
    doubt: fc.double({ min: 0, max: 1, noNaN: true }),
  });
  fc.assert(
    fc.property(fc.array(unit, { minLength: 1 }), fc.integer({ min: 1, max: 100 }), (units, hundredths) => {
      const chances = drawChances(units, hundredths / 100);
      expect(chances.every((chance) => chance > 0 && chance <= 1)).toBe(true);
      expect(chances.reduce((sum, chance) => sum + chance)).toBeCloseTo((units.length * hundredths) / 100, 8);
    }),
    { seed: 1 },
  );
});

/** One model's claims, with three judges who each give the answer a wrong credit or a wrong blame at these rates. */
function invent(cases: number, credit: number, blame: number) {
  const random = seededRandom(`${cases}:${credit}:${blame}`);
  return Array.from({ length: cases }).flatMap(() => {
    const points = Array.from({ length: 10 + Math.floor(random() * 18) }, (_, place) =>
      place === 0 ? 5 : ([5, 5, 3, 3, 3, 1, 1, -2, -4][Math.floor(random() * 9)] ?? 0),
    );
    const most = points.reduce((sum, value) => sum + Math.max(0, value), 0);
    return points.map((value) => {
      const good = random() < (value > 0 ? 0.55 : 0.9);
      const misled = random() < (good ? blame : credit);
      const truth = Number(good === value > 0);
      // Half of the wrong verdicts are unanimous, so the draw cannot see them coming.
      const split = random() < (misled ? 0.5 : 0.1);
      return { weight: value / most / cases, doubt: split ? 0.35 : 0.05, truth, verdict: misled ? 1 - truth : truth };
    });
  });
}

const DRAWS = 2000;

test.each([
  ['lenient', 92, 0.1, 0.22, 0.02],
  ['strict', 92, 0.1, 0.02, 0.16],
  ['nearly perfect', 92, 0.1, 0.015, 0.003],
  ['lenient, in a small review', 12, 0.2, 0.22, 0.02],
  ['lenient, with half drawn', 92, 0.5, 0.22, 0.02],
])('the interval covers the truth at least 93 times in 100: %s', (_name, cases, share, credit, blame) => {
  const units = invent(cases, credit, blame);
  const truth = units.reduce((sum, unit) => sum + unit.weight * (unit.truth - unit.verdict), 0);
  const chances = drawChances(units, share);
  const observations = units.map((unit, index) => ({
    weight: unit.weight,
    chance: chances[index] ?? 1,
    error: unit.truth - unit.verdict,
  }));
  const random = seededRandom(7);
  let covered = 0;
  let bias = 0;
  let meanMargin = 0;
  for (let draw = 0; draw < DRAWS; draw++) {
    const { shift, variance } = correctionFrom(observations.filter(({ chance }) => random() < chance));
    const margin = Z_95 * Math.sqrt(variance);
    if (Math.abs(shift - truth) <= margin) covered++;
    bias += (shift - truth) / DRAWS;
    meanMargin += margin / DRAWS;
  }
  expect(covered / DRAWS).toBeGreaterThanOrEqual(0.93);
  expect(Math.abs(bias)).toBeLessThan(0.004);
  expect(meanMargin).toBeLessThan(1.35 * expectedMargin(units, chances));
});
