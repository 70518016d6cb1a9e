import fc from 'fast-check';
import { expect, test } from 'vitest';
import { countedVotes, majorityVerdict } from './panel';

test.each([
  ['met met not', 2, 'met'],
  ['not not', 2, 'not'],
  ['met', 2, null],
  ['met', 1, 'met'],
  ['met not', 2, null],
  ['met met not not', 2, null],
  ['met met', 3, null],
])('the votes %s with a quorum of %i give %s', (votes, quorum, verdict) => {
  expect(majorityVerdict(votes.split(' '), quorum)).toBe(verdict);
});

test('the order of the judges never decides', () => {
  fc.assert(
    fc.property(fc.array(fc.constantFrom('met', 'not'), { maxLength: 7 }), (votes) => {
      expect(majorityVerdict(votes.toReversed(), 2)).toBe(majorityVerdict(votes.toSorted(), 2));
    }),
    { seed: 2 },
  );
});

test('only the latest vote of a present member on the present wording counts', () => {
  const vote = (id, judge, value, more = {}) => ({ id, judge, value, model: 'm', basis: 'now', ...more });
  const votes = [
    vote(1, 'a', null),
    vote(2, 'a', 'met'),
    vote(3, 'a', null),
    vote(4, 'b', 'met', { basis: 'before' }),
    vote(5, 'c', 'met', { model: 'another' }),
    vote(6, 'd', null),
    vote(7, 'gone', 'met'),
  ];
  const panel = [...'abcd'].map((id) => ({ id, model: 'm' }));
  expect(countedVotes(votes, panel, 'now').map(({ id }) => id)).toEqual([2, 6]);
});
