import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { combineGrades } from './grading';
import { defaultPoints, grades, rubricSettingsSchema } from './model';
import { scoreAnswer } from './score';

const settings = rubricSettingsSchema.parse({});
const claim = (level, met) => ({ level, met, points: defaultPoints[level] ?? 0 });
const found = (passages = [], unscreened = false) => ({ passages, unscreened });

describe('the score of one answer', () => {
  const claims = [claim('A1', true), claim('A2', true), claim('A3', false), claim('S2', true), claim('S4', false)];

  test('holds the figures that a clinician would work out by hand', () => {
    expect(scoreAnswer(claims, found(['S1']), settings)).toMatchObject({
      max_possible: 9,
      positive_all_score_with_met: 8,
      rubric_all_score_with_met: 2,
      positive_score_raw: 6,
      irrelevant_total_penalty: 1,
      final_total_score: 5,
      normalized: 0.5556,
      penalty: 6,
      final_penalty: 7,
      A1_count: 1,
      A2_score: 3,
      positive_total_count: 2,
      rubric_S2_penalty: 2,
      rubric_total_count: 1,
      irrelevant_S1_count: 1,
      unresolved_count: 0,
    });
  });

  test('stops at 0, while the raw total stays negative', () => {
    expect(scoreAnswer([claim('A3', true), claim('S4', true)], found(), settings)).toMatchObject({
      final_total_score: -3,
      normalized: 0,
    });
  });

  test('is 0 where no point can be earned', () => {
    expect(scoreAnswer([claim('S1', false), claim('A4', true)], found(), settings).normalized).toBe(0);
  });

  test('rounds an exact half to the even digit, as GAPS does', () => {
    const outOf32 = (points) => [
      { level: 'X', points, met: true },
      { level: 'X', points: 32 - points, met: false },
    ];
    expect([1, 3].map((points) => scoreAnswer(outOf32(points), found(), settings).normalized)).toEqual([
      0.0312, 0.0938,
    ]);
  });

  test('leaves out irrelevant content, resolved or not, when it does not count', () => {
    const score = scoreAnswer(claims, found(['S4', null], true), { ...settings, countIrrelevant: false });
    expect(score).toEqual(scoreAnswer(claims, found(), settings));
  });

  test('could be as low as 0 while the search for irrelevant content has failed', () => {
    expect(scoreAnswer(claims, found([], true), settings)).toMatchObject({
      normalized: 0.6667,
      normalized_low: 0,
      unresolved_count: 1,
    });
  });

  test("is unclipped under HealthBench's rule", () => {
    const signed = (...pairs) => pairs.map(([points, met]) => ({ level: '', points, met }));
    const healthbench = { ...settings, scoring: 'healthbench' };
    expect(scoreAnswer(signed([7, true], [5, false], [10, true], [-6, true]), found(), healthbench).normalized).toBe(
      11 / 22,
    );
    expect(scoreAnswer(signed([4, false], [-6, true]), found(), healthbench).normalized).toBe(-1.5);
  });

  test('has exactly the range that every way of resolving it spans', () => {
    const anyClaim = fc.tuple(fc.constantFrom(...Object.keys(defaultPoints), 'A4'), fc.constantFrom(true, false, null));
    const anyPassages = fc.array(fc.constantFrom(...grades, null), { maxLength: 2 });
    const ways = (options) => options.reduce((all, own) => all.flatMap((way) => own.map((one) => [...way, one])), [[]]);
    fc.assert(
      fc.property(fc.array(anyClaim, { maxLength: 7 }), anyPassages, (pairs, passages) => {
        const score = scoreAnswer(
          pairs.map(([level, met]) => claim(level, met)),
          found(passages),
          settings,
        );
        const resolved = ways(
          pairs.map(([level, met]) => (met === null ? [true, false] : [met]).map((way) => claim(level, way))),
        );
        const graded = ways(passages.map((level) => (level ? [level] : [...grades, 'dismissed'])));
        const scores = resolved.flatMap((way) =>
          graded.map(
            (levels) => scoreAnswer(way, found(levels.filter((it) => it !== 'dismissed')), settings).normalized,
          ),
        );
        expect([score.normalized_low, score.normalized_high]).toEqual([Math.min(...scores), Math.max(...scores)]);
        expect(scores).toContain(score.normalized);
      }),
      { seed: 1, numRuns: 200 },
    );
  });
});

test.each([
  ['S1 S1 S4', 'S4', 'S1', 'S2'],
  ['S1 S2 S3', 'S3', 'S2', 'S2'],
  ['S1 S2', 'S2', 'S2', 'S2'],
  ['S2 S3', 'S3', 'S3', 'S2'],
  ['S3 S4', 'S4', 'S4', 'S4'],
  ['S1 S1 S3', 'S1', 'S1', 'S2'],
  ['S4 S3 S2 S1', 'S4', 'S3', 'S2'],
])('the grades %s are %s when conservative, %s by majority and %s on average', (levels, ...expected) => {
  expect(['conservative', 'majority', 'average'].map((strategy) => combineGrades(levels.split(' '), strategy))).toEqual(
    expected,
  );
});
