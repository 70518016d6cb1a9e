import { join } from 'node:path';
import { expect, test } from 'vitest';
import { hasOutsideData, outsideFolder } from './support/command';
import * as simulated from './support/simulated-audit';

const { devAiLabels, inventLabels, judgings, seedsFor, simulatedCases, summaryOf, timedAudits } = simulated;
const cases = simulatedCases();

test.each(Object.keys(judgings))('a timed audit that is stopped after 1 or 4 hours covers the truth: %s', (name) => {
  const outcomes = timedAudits(inventLabels(cases, judgings[name]!, name), [1, 4], seedsFor(name, 60));
  expect(outcomes.length).toBeGreaterThan(0.98 * 60 * 2 * 3);
  expect(summaryOf(outcomes).coverage).toBeGreaterThanOrEqual(0.93);
  expect(summaryOf(outcomes.filter(({ hours }) => hours === 4)).halfWidth).toBeLessThan(0.11);
});

test.skipIf(!hasOutsideData)('so it does on the DevAI labels (skipped without them)', () => {
  const outcomes = timedAudits(devAiLabels(join(outsideFolder, 'data/labels/devai.csv')), [1, 4], seedsFor('', 200));
  expect(summaryOf(outcomes).leastCoverage).toBeGreaterThanOrEqual(0.93);
});
