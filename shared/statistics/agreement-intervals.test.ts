import { expect, test } from 'vitest';
import { seededRandom } from './random';
import { RaterTally } from './raters';

/** A case is its claims, and a claim is one character for each reviewer. A dot is no decision. */
function agreementIn(cases: string[][]) {
  const tally = new RaterTally();
  cases.forEach((claims, caseId) => {
    for (const claim of claims) {
      const ratings = [...claim].map((value, seat) => [`Reviewer ${'ABC'[seat]}`, value] as const);
      tally.add(new Map(ratings.filter(([, value]) => value !== '.')), caseId);
    }
  });
  return tally.finish();
}

const times = (count: number, claim: string): string[] => Array(count).fill(claim);

test("the intervals equal a jackknife of statsmodels' kappa and the krippendorff package's alpha", () => {
  const { pairs, alpha, alphaInterval } = agreementIn(
    [
      '111 111 110 000 1.1',
      '000 000 010 111 001',
      '111 111 111 111 111',
      '100 011 101 010 110',
      '000 000 111 00. 111',
      '111 101 000 000 .11',
      '110 110 001 111 000',
      '111 000 000 111 111',
    ].map((claims) => claims.split(' ')),
  );
  expect(pairs[0].agreementInterval).toEqual({ low: expect.closeTo(0.597217, 5), high: 1 });
  expect(pairs[0].kappa).toBeCloseTo(0.676136, 5);
  expect(pairs[0].kappaInterval).toEqual({ low: expect.closeTo(0.177205, 5), high: 1 });
  expect(alpha).toBeCloseTo(0.582233, 5);
  expect(alphaInterval).toEqual({ low: expect.closeTo(0.182061, 5), high: expect.closeTo(0.982405, 5) });
});

test("with one claim a case, kappa's interval is within 0.01 of the large-sample one that statsmodels gives", () => {
  const claims = [...times(220, '11'), ...times(40, '10'), ...times(30, '01'), ...times(110, '00')];
  const [{ kappaInterval }] = agreementIn(claims.map((claim) => [claim])).pairs;
  expect(Math.abs(kappaInterval.low - 0.5417)).toBeLessThan(0.01);
  expect(Math.abs(kappaInterval.high - 0.7015)).toBeLessThan(0.01);
});

test('full agreement on a few claims is not taken as certain', () => {
  const [pair] = agreementIn(Array(10).fill(['11', '11', '00', '00'])).pairs;
  expect(pair.agreementInterval).toEqual({ low: expect.closeTo(0.912378, 5), high: 1 });
  expect(pair.kappaInterval).toEqual({ low: expect.closeTo(0.824757, 5), high: 1 });
});

test('one case, or one value throughout, gives no interval; a figure that rests on one case says nothing', () => {
  expect(agreementIn([['11', '10', '00']]).alphaInterval).toBeNull();
  expect(agreementIn([['11'], ['11']]).pairs[0].kappaInterval).toBeNull();
  expect(agreementIn([['11'], ['11'], ['00']]).pairs[0].kappaInterval).toEqual({ low: -1, high: 1 });
});

test.each([
  [12, 0.02, 0.3],
  [30, 0.02, 0.3],
  [12, 0.01, 0.01],
])(
  'the intervals cover the truth on %i cases where reviewers err at %f, or at %f in hard cases',
  (count, easy, hard) => {
    const random = seededRandom(5);
    const differ = (error: number) => 2 * error * (1 - error);
    // Half of all decisions are Met, so chance agreement is a half, and kappa and alpha have the same true value.
    const truth = 1 - 2 * (0.7 * differ(easy) + 0.3 * differ(hard));
    const covered = { kappa: 0, alpha: 0 };
    const draws = 400;
    for (let draw = 0; draw < draws; draw++) {
      const cases = Array.from({ length: count }, () => {
        const error = random() < 0.3 ? hard : easy;
        return Array.from({ length: 12 }, () => {
          const met = random() < 0.5;
          return [0, 1, 2].map(() => Number(met !== random() < error)).join('');
        });
      });
      const { pairs, alphaInterval } = agreementIn(cases);
      const holds = ({ low, high }) => Number(low <= truth && truth <= high);
      covered.kappa += holds(pairs[0].kappaInterval) / draws;
      covered.alpha += holds(alphaInterval) / draws;
    }
    if (process.env.SHOW_FIGURES) console.log(count, hard, covered);
    expect(covered.kappa).toBeGreaterThan(0.9);
    expect(covered.alpha).toBeGreaterThan(0.9);
  },
);
