import { expect, test } from 'vitest';
import { DEFAULT_PACE, measuredPace, readingSeconds, workSeconds } from './reading-time';

test('Chinese and Japanese are read by the character, and other texts by the word', () => {
  expect(readingSeconds('肺癌'.repeat(100), 'EGFR 阳性，'.repeat(50))).toBe(60);
  expect(readingSeconds('がんです。'.repeat(60))).toBe(30);
  expect(readingSeconds('one  word\n'.repeat(124), 'lung 肺')).toBe(60);
  expect(readingSeconds('', null)).toBe(0);
  expect([workSeconds(60, 3), workSeconds(60, 0)]).toEqual([90, 0]);
});

/** A reviewer who reads in half the default time, takes 6 seconds a claim, and goes to lunch twice. */
function decisions(answers: number) {
  let at = 0;
  return Array.from({ length: answers * 5 }, (_, index) => {
    at += 1000 * (6 + (index % 5 === 0 ? 50 : 0) + (index === 7 || index === 15 ? 3600 : 0));
    return { answerId: Math.floor(index / 5), at, reading: 100 };
  });
}

test('her pace leaves out breaks, and waits for enough work', () => {
  expect(measuredPace(decisions(6))).toEqual({ reading: 0.5, secondsPerClaim: 6, measured: true });
  expect(measuredPace(decisions(3))).toEqual(DEFAULT_PACE);
});
