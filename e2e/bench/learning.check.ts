import { expect, test } from 'vitest';
import { rate } from '../../shared/statistics/format';
import { learningSummary, teachings } from '../support/simulated-learning';

const STUDIES = 200;

test('true gain, gain claimed and covered, and the score covered by a new audit and by the old one', () => {
  for (const name of Object.keys(teachings)) {
    for (const timed of [false, true]) {
      const { scoresFromOldAudit, ...found } = learningSummary(name, STUDIES, { timed });
      const shares = [found.trueGain, found.gainClaimed, found.gainCovered, found.scoreCovered, found.coveredIfReused];
      console.log(`| ${name} | ${timed ? 'timed' : 'share'} | ${shares.map(rate).join(' | ')} |`);
      expect.soft(scoresFromOldAudit).toBe(0);
      expect.soft(Math.min(found.gainCovered, found.scoreCovered)).toBeGreaterThanOrEqual(0.93);
    }
  }
});
