import fc from 'fast-check';
import { expect, onTestFinished, test } from 'vitest';
import { importedReview } from '../../../e2e/support/judged-review';
import { groupBy } from '../../../shared/collections';
import { Database } from './database';
import { openDatabase } from './format';
import { readVotes } from './read-votes';
import { readCase, readMarks, readModels } from './records';
import { Store } from './store';
import { LATEST } from './team-changes';
import { digestOf, readVotesBriefly, saveDigests } from './vote-digests';

const never = () => false;
const meaningOf = (votes) =>
  groupBy(
    votes.map(({ id, at, latencyMs, reason, quote, ...vote }) => ({ ...vote, quoted: quote !== '' })),
    ({ claimId }) => claimId,
  );

async function judgedReview() {
  const review = await importedReview();
  await review.run({ roles: { judge: ['a', 'b'] } });
  const db = new Database(review.path, { readOnly: true });
  onTestFinished(() => db.close());
  const votesOf = (scope, marks = readMarks(db)) =>
    readCase(db, 1, readModels(db), marks, scope).answers.flatMap(({ votes }) => votes);
  return { ...review, db, votesOf };
}

test('after a run, votes that are read briefly lack only the words that nobody asked for', async () => {
  const { votesOf } = await judgedReview();
  const whole = votesOf({});
  const brief = votesOf({ needsWords: ({ id }) => id === 3 });
  const onThird = (votes) => votes.filter(({ claimId }) => claimId === 3);
  expect(meaningOf(brief)).toEqual(meaningOf(whole));
  expect(brief.filter(({ reason }) => reason !== '')).toEqual(onThird(whole));
  expect(onThird(whole)).not.toEqual([]);
});

test('a job that began before the last votes came does not see them', async () => {
  const { db, run, votesOf } = await judgedReview();
  const [marks, before] = [readMarks(db), votesOf({})];
  await run();
  expect(votesOf({ needsWords: never }).length).toBeGreaterThan(before.length);
  expect(meaningOf(votesOf({ needsWords: never }, marks))).toEqual(meaningOf(before));
});

test('whatever the votes, and however far behind their digest is, they mean the same when read briefly', async () => {
  const { engine, review, path } = await importedReview();
  await engine.call('review.close', { review });
  const store = new Store(openDatabase(path));
  const { db } = store;
  onTestFinished(() => db.close());
  const row = fc.tuple(
    fc.integer({ min: 1, max: 4 }),
    fc.constantFrom('a', 'b', '"],[', '甲'),
    fc.constantFrom('m', ''),
    fc.constantFrom('now', 'now', 'now', 'earlier', ''),
    fc.constantFrom('met', 'not_met', null),
    fc.constantFrom('', 'words'),
    fc.constantFrom(0, 1),
    fc.constantFrom('{}', '{}', '{}', '{"lessons":1}'),
  );
  const add = (values) =>
    db.run(
      `INSERT INTO votes (answer_id, reason, latency_ms, at, claim_id, judge, model, basis, value, quote, quote_found, detail)
       VALUES (1, 'Why', 1, 'Then', ?, ?, ?, ?, ?, ?, ?, ?)`,
      ...values,
    );
  let readBriefly = 0;
  fc.assert(
    fc.property(fc.array(row, { maxLength: 12 }), fc.array(row, { maxLength: 1 }), (digested, later) => {
      db.exec('BEGIN');
      digested.forEach(add);
      const record = store.record(1);
      saveDigests(db, [digestOf(record) ?? []].flat());
      later.forEach(add);
      const brief = readVotesBriefly(db, 1, LATEST, record.claims, never);
      const whole = readVotes(db, 1, LATEST, null);
      db.exec('ROLLBACK');
      readBriefly += Number(brief.some(({ reason }) => reason === ''));
      expect(meaningOf(brief)).toEqual(meaningOf(whole));
    }),
    { seed: 1, numRuns: 300 },
  );
  expect(readBriefly).toBeGreaterThan(50);
});
