import { existsSync, readFileSync } from 'node:fs';
import { resolve } from 'node:path';
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { gestaltRatio } from './gestalt';
import { harnessMatch, harnessResponse } from './harness';

const folder = resolve('../shared/data/exams');
const cases = (name: string) => JSON.parse(readFileSync(resolve(folder, name), 'utf8'));

describe.skipIf(!existsSync(folder))('values from Python (skipped without ../shared/data/exams)', () => {
  it('reproduces all 200 ratios', () => {
    const ratios = cases('gestalt-cases.json');
    expect(ratios).toHaveLength(200);
    for (const { a, b, ratio, tag } of ratios) expect(gestaltRatio(a, b), tag).toBe(ratio);
  });

  it('reproduces all 48 matches', () => {
    const matches = cases('harness-match-cases.json');
    expect(matches).toHaveLength(48);
    for (const { response, choices, gold, scores, picked, exact, gestalt, tag } of matches) {
      const expected = { scores, picked, exact: exact === 1, gestalt: gestalt === 1 };
      expect(harnessMatch(response, choices, gold), tag).toEqual(expected);
    }
  });
});

describe('the harness rules', () => {
  it('keeps the asymmetry of difflib, and counts code points', () => {
    expect([gestaltRatio('tide', 'diet'), gestaltRatio('diet', 'tide')]).toEqual([0.25, 0.5]);
    expect(gestaltRatio('😀a', '😁a')).toBe(0.5);
  });

  it('gives a ratio from 0 to 1, and 1 to equal texts', () => {
    const words = fc.string({ unit: fc.constantFrom('a', 'b', '肺', '😀'), maxLength: 260, size: 'max' });
    fc.assert(
      fc.property(
        words,
        words,
        (a, b) => gestaltRatio(a, a) === 1 && gestaltRatio(a, b) >= 0 && gestaltRatio(a, b) <= 1,
      ),
      { seed: 6 },
    );
  });

  it('scores the first line after the first marker', () => {
    expect(harnessResponse('\n Aspirin \nbecause')).toBe('Aspirin');
    expect(harnessResponse('### Response: one\n### Answer: two ### Answer: three')).toBe('two');
  });

  it('picks the first choice for an empty reply, and never matches a key with a comma in it', () => {
    expect(harnessMatch('', ['x', 'y'], 'x').gestalt).toBe(true);
    expect(harnessMatch('x, y', ['x, y', 'z'], 'x, y')).toMatchObject({ exact: true, gestalt: false });
  });
});
