import fc from 'fast-check';
import { expect, test } from 'vitest';
import { CaseConfusions } from './case-confusions';

const rows = fc.array(fc.tuple(fc.integer({ min: 1, max: 5 }), fc.boolean(), fc.boolean(), fc.boolean()), {
  minLength: 1,
  maxLength: 40,
  size: 'max',
});

test('every interval is finite and holds its figure, and a difference turns over with its order', () => {
  fc.assert(
    fc.property(rows, (given) => {
      const [first, second] = [new CaseConfusions(), new CaseConfusions()];
      for (const [caseId, a, b, reference] of given) {
        first.add(caseId, a, reference);
        second.add(caseId, b, reference);
      }
      const [forth, back] = [first.minus(second), second.minus(first)];
      for (const figure of [...Object.values(first.figures()), ...Object.values(forth), first.bias()]) {
        if (figure === null || figure.low === null) continue;
        expect(figure.low).toBeLessThanOrEqual(figure.estimate + 1e-9);
        expect(figure.high).toBeGreaterThanOrEqual(figure.estimate - 1e-9);
        expect(figure.high - figure.low).toBeGreaterThan(0);
      }
      expect(forth.agreement.high ?? 0).toBeCloseTo(-(back.agreement.low ?? 0), 9);
    }),
    { seed: 18, numRuns: 300 },
  );
});
