import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { admit, childAllowance, rollUp, roomForChildren } from '../../evidence/trees/rules';
import { align } from './align';
import { labelF1AtK, safeF1AtK } from './metrics';

test.each([
  [['accept', 'accept'], 'accept'],
  [['accept', 'reject'], 'reject'],
  [['accept', 'unsubstantiated'], 'unsubstantiated'],
  [['accept', null], null],
  [['unsubstantiated', null], null],
  [['reject', null], 'reject'],
  [[], 'unsubstantiated'],
])('%j rolls up to %s', (parts, verdict) => expect(rollUp(parts)).toBe(verdict));

describe('growth', () => {
  const allowance = { depth: 2, children: 2, calls: 40 };

  test('skips repeats of ancestors and siblings, and keeps to the branching limit', () => {
    expect(admit(['the parent', 'A', '', 'a.', 'B', 'C'], ['The parent.'], allowance).admitted).toEqual(['A', 'B']);
  });

  test('says why it stops', () => {
    expect(admit(['A'], ['a'], allowance).stop).toBe('repeats');
    expect(admit(['A'], [], { ...allowance, depth: 0 }).stop).toBe('depth');
    expect(admit(['A'], [], { ...allowance, calls: 2 }).stop).toBe('budget');
  });

  test('no tree, however greedy, passes its budget of calls', () => {
    const calls = (node, wanted) => {
      const count = Math.min(roomForChildren(node), wanted);
      return count === 0 ? 1 : 2 + count * calls(childAllowance(node, count), wanted);
    };
    const limits = fc.record({
      depth: fc.nat(6),
      children: fc.integer({ min: 1, max: 8 }),
      calls: fc.integer({ min: 1, max: 500 }),
    });
    fc.assert(
      fc.property(limits, fc.nat(9), (root, wanted) => calls(root, wanted) <= root.calls),
      { seed: 7 },
    );
  });
});

describe('the two kinds of F1@K', () => {
  test('SAFE’s rates the text', () => {
    expect(safeF1AtK(8, 2, 10)).toBeCloseTo(0.8, 12);
    expect(safeF1AtK(30, 10, 10)).toBeCloseTo(6 / 7, 12);
    expect(safeF1AtK(0, 5, 10)).toBe(0);
    expect(() => safeF1AtK(1, 1, 0)).toThrow(RangeError);
    expect(() => safeF1AtK(1, -1, 5)).toThrow(RangeError);
  });

  test('the label F1 rates the checker on the first K pairs', () => {
    const pairs = [
      ['accept', 'accept'],
      ['accept', 'unsubstantiated'],
      ['reject', 'accept'],
      ['reject', 'reject'],
      ['accept', 'accept'],
    ].map(([gold, predicted]) => ({ gold, predicted }));
    expect([1, 2, 4, 100].map((k) => labelF1AtK(pairs, k))).toEqual([1, 2 / 3, 1 / 2, 2 / 3]);
    expect(labelF1AtK(pairs.slice(3, 4), 5)).toBe(0);
  });
});

describe('alignment', () => {
  const source = 'Aspirin thins blood and cures gout. It is cheap.';
  const extracted = [
    { text: 'Aspirin thins the blood.', span: { start: 0, end: 19 } },
    { text: 'Aspirin cures gout.', span: { start: 24, end: 34 } },
    { text: 'Aspirin is cheap.', span: null },
  ];

  test('a gold sentence takes every claim drawn from it', () => {
    expect(align(source, ['Aspirin thins blood and cures gout.'], extracted)).toEqual([[0, 1]]);
  });

  test('other gold claims pair one to one, whatever their order, and strangers stay unaligned', () => {
    const gold = ['Aspirin is very cheap', 'Aspirin cures acute gout', 'Aspirin cures gout', 'Statins cause myalgia'];
    expect(align(source, gold, extracted)).toEqual([[2], [], [1], []]);
  });
});
