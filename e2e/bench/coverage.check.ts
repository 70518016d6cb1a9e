import { join } from 'node:path';
import { expect, test } from 'vitest';
import { hasOutsideData, outsideFolder } from '../support/command';
import * as simulated from '../support/simulated-audit';

const { inventLabels, judgings, seedsFor, shareAudits, summaryOf, timedAudits } = simulated;
const HOURS = [1, 2, 4, 8];
/** Each kind of judge is invented anew so many times, and each set of labels is audited so many times. */
const SETS = 5;
const DRAWS = 200;
const cases = simulated.simulatedCases();

const rate = (share: number): string => `${(100 * share).toFixed(1)}%`;

function cell(outcomes: simulated.Outcome[]): string {
  const { halfWidth, coverage, leastCoverage } = summaryOf(outcomes);
  return `±${halfWidth.toFixed(3)}, ${rate(coverage)} (${rate(leastCoverage)})`;
}

function check(name: string, labels: (set: string) => simulated.LabelledAnswer[]): void {
  const sets = seedsFor(`table ${name}`, SETS).map((set) => ({ labels: labels(set), seeds: seedsFor(set, DRAWS) }));
  const share = sets.flatMap((set) => shareAudits(set.labels, set.seeds));
  const timed = sets.flatMap((set) => timedAudits(set.labels, HOURS, set.seeds));
  const byTime = HOURS.map((time) => timed.filter(({ hours }) => hours === time));
  console.log(`| ${name} | ${summaryOf(share).hours.toFixed(1)} h: ${[share, ...byTime].map(cell).join(' | ')} |`);
  for (const outcomes of byTime) expect.soft(summaryOf(outcomes).coverage).toBeGreaterThanOrEqual(0.93);
}

test('half-width and coverage (and that of the least covered model) of a 10% share, and at 1, 2, 4 and 8 hours', () => {
  for (const [name, judging] of Object.entries(judgings)) check(name, (set) => inventLabels(cases, judging, set));
  const clustered = judgings['errors cluster by answer']!;
  check('the same, one model', (set) => inventLabels(cases, clustered, set).filter(({ modelId }) => modelId === 0));
});

test.skipIf(!hasOutsideData)('the same on the DevAI labels (skipped without them)', () => {
  check('DevAI', () => simulated.devAiLabels(join(outsideFolder, 'data/labels/devai.csv')));
});

test('looking after every answer for 8 hours seldom finds a lead between equal models', () => {
  const seeds = seedsFor('lead', 300);
  const falseLeads = seeds.filter((seed) => {
    const labels = inventLabels(cases, judgings['errors cluster by answer']!, seed);
    return simulated.claimsFalseLead(
      labels.filter(({ modelId }) => modelId === 0),
      8,
      seed,
    );
  });
  console.log(`A false lead was claimed in ${falseLeads.length} of ${seeds.length} audits.`);
  expect(falseLeads.length / seeds.length).toBeLessThanOrEqual(0.05);
});
