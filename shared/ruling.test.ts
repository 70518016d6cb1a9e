import fc from 'fast-check';
import { expect, test } from 'vitest';
import { outcomeOf, rulingOf } from './ruling';

const record = (uid, reviewer, value, more = {}) => ({
  uid,
  reviewer,
  value,
  basis: 'b',
  settles: null,
  supersedes: [],
  at: uid,
  ...more,
});
const a = record('1', 'A', 'met');
const b = record('2', 'B', 'not_met');
const settled = record('3', 'C', 'met', { settles: [a, b].map(({ reviewer, value }) => ({ reviewer, value })) });

test.each([
  ['no record', [], 'none', 'verdict'],
  ['one decision', [a], 'decided', 'met'],
  ['a change of mind', [a, record('2', 'A', 'not_met', { supersedes: ['1'] })], 'decided', 'not_met'],
  ['a withdrawal', [a, record('2', 'A', null, { supersedes: ['1'] })], 'none', 'verdict'],
  ['a decision on an earlier wording', [{ ...a, basis: 'earlier' }], 'none', 'verdict'],
  ['two reviewers who differ', [a, b], 'conflict', null],
  ['one reviewer who differs between two copies', [a, record('2', 'A', 'not_met')], 'conflict', null],
  ['an adjudication', [a, b, settled], 'decided', 'met'],
  ['an opinion that the adjudicator never saw', [a, b, settled, record('4', 'D', 'not_met')], 'conflict', null],
  [
    'two adjudicators who differ',
    [a, b, settled, { ...settled, uid: '4', reviewer: 'D', value: 'not_met' }],
    'conflict',
    null,
  ],
])('%s', (_, decisions, state, outcome) => {
  const ruling = rulingOf(decisions, 'b');
  expect([ruling.state, outcomeOf('verdict', ruling)]).toEqual([state, outcome]);
  fc.assert(
    fc.property(fc.shuffledSubarray(decisions, { minLength: decisions.length }), (shuffled) => {
      expect(rulingOf(shuffled, 'b')).toEqual(ruling);
    }),
    { seed: 3, numRuns: 10 },
  );
});
