import { expect, test } from 'vitest';
import { agreementOf } from './agreement';
import { RaterTally } from './raters';

// The expected values were worked with scikit-learn 1.9.1 and the krippendorff package 0.9.0.

test.each([
  [15_933, 5_481, 3_871, 4_225, 0.6830904778041342, 0.2504225706718153, 0.6238873019183544],
  [37.5, 12.25, 4, 20, 0.7796610169491526, 0.5391400485495229, 0.7665144596651445],
])('a judge against the reviewer: %d, %d, %d, %d', (tp, fp, fn, tn, agreement, kappa, macroF1) => {
  expect(agreementOf({ truePositive: tp, falsePositive: fp, falseNegative: fn, trueNegative: tn })).toEqual({
    agreement: expect.closeTo(agreement, 12),
    kappa: expect.closeTo(kappa, 12),
    macroF1: expect.closeTo(macroF1, 12),
  });
});

test('figures that are undefined are null', () => {
  const none = { truePositive: 0, falsePositive: 0, falseNegative: 0, trueNegative: 0 };
  expect(agreementOf(none)).toEqual({ agreement: null, kappa: null, macroF1: null });
  expect(agreementOf({ ...none, truePositive: 9 })).toEqual({ agreement: 1, kappa: null, macroF1: null });
  expect(agreementOf({ ...none, truePositive: 3, falseNegative: 1 })).toEqual({
    agreement: 0.75,
    kappa: 0,
    macroF1: null,
  });
  expect(new RaterTally().finish()).toEqual({
    raters: [],
    pairs: [],
    sharedItems: 0,
    alpha: null,
    alphaInterval: null,
  });
});

test("Krippendorff's example of four raters who overlap in part", () => {
  const raters = { A: '123321412...', B: '1233224125.3', C: '.3332342251.', D: '12332441251.' };
  const tally = new RaterTally();
  for (let unit = 0; unit < 12; unit++) {
    const ratings = Object.entries(raters).map(([name, values]) => [name, values.charAt(unit)] as const);
    tally.add(new Map(ratings.filter(([, value]) => value !== '.')));
  }
  const { alpha, pairs, sharedItems } = tally.finish();
  expect(alpha).toBeCloseTo(0.743421052631579, 12);
  expect(sharedItems).toBe(11);
  expect(pairs).toHaveLength(6);
  expect([pairs[0], pairs[1], pairs[5]]).toMatchObject([
    { first: 'A', second: 'B', items: 9, kappa: expect.closeTo(0.8448275862068966, 12) },
    { first: 'A', second: 'C', items: 8, kappa: expect.closeTo(0.4782608695652174, 12) },
    { first: 'C', second: 'D', items: 10, kappa: expect.closeTo(0.6153846153846154, 12) },
  ]);
});
