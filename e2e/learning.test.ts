import { expect, test } from 'vitest';
import { agreementChange } from '../shared/statistics/paired-agreement';
import { seededRandom } from '../shared/statistics/random';
import { learningSummary } from './support/simulated-learning';

test.each([false, true])(
  'a judge that answers at random shows no gain in at least 99 studies of 100 (timed audit: %s)',
  (timed) => {
    const summary = learningSummary('answers at random', 100, { timed, cases: 24 });
    // The test's own risk is 1 in 400, and no test on a sample can make it 0.
    expect(summary.gainClaimed).toBeLessThanOrEqual(0.01);
    expect(summary.gainCovered).toBeGreaterThanOrEqual(0.92);
    expect(summary.scoresFromOldAudit).toBe(0);
    expect(summary.scoreCovered).toBeGreaterThanOrEqual(0.92);
  },
);

test('a real gain is found, and the new audit covers the true scores', () => {
  const { gainClaimed, scoreCovered } = learningSummary('learns a lot', 30);
  expect(gainClaimed).toBeGreaterThan(0.7);
  expect(scoreCovered).toBeGreaterThanOrEqual(0.92);
});

const decisions = (cases: number, each: number, changeOf: (family: number) => object) =>
  Array.from({ length: cases }, (_, family) =>
    Array(each).fill({ family: `${family}`, weight: 1, ...changeOf(family) }),
  ).flat();

test('many claims of a few cases prove nothing', () => {
  const mended = () => ({ before: false, after: true });
  expect(agreementChange(decisions(7, 100, mended))).toBeNull();
  expect(agreementChange(decisions(19, 1, mended))).toBeNull();
  expect(agreementChange(decisions(8, 3, mended)).finding).toBe('gain');
  expect(agreementChange(decisions(8, 3, () => ({ before: true, after: false }))).finding).toBe('loss');
  expect(agreementChange(decisions(12, 100, (family) => ({ before: family > 2, after: true }))).finding).toBe(
    'unclear',
  );
});

test('where whole cases change at random, a gain is claimed in under 1 study of 100', () => {
  const random = seededRandom(1);
  const chance = () => ({ before: random() < 0.5, after: random() < 0.5, weight: 1 + 9 * random() });
  const findings = Array.from({ length: 2000 }, () => agreementChange(decisions(30, 4, chance)).finding);
  expect(findings.filter((finding) => finding === 'gain').length).toBeLessThan(20);
});
