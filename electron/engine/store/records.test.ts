import { expect, onTestFinished, test } from 'vitest';
import { importedReview } from '../../../e2e/support/judged-review';
import { Database } from './database';
import { readCase, readMarks, readModels } from './records';
import { Store } from './store';

test('a record of some claims is the whole record without the other claims and their votes', async () => {
  const { path, run } = await importedReview();
  await run();
  const store = new Store(new Database(path, { readOnly: true }));
  onTestFinished(() => store.db.close());
  const whole = store.record(1);
  const part = store.record(1, [2, 4]);
  expect(part.votes).toHaveLength(6);
  expect(part).toEqual({
    ...whole,
    claims: whole.claims.filter(({ id }) => [2, 4].includes(id)),
    votes: whole.votes.filter(({ claimId }) => [2, 4].includes(claimId)),
  });
});

test('votes that are read briefly lack only the words that nobody asked for', async () => {
  const { path, run } = await importedReview();
  await run();
  const db = new Database(path, { readOnly: true });
  onTestFinished(() => db.close());
  const votesOf = (scope) =>
    readCase(db, 1, readModels(db), readMarks(db), scope).answers.flatMap(({ votes }) => votes);
  const whole = votesOf({});
  const brief = votesOf({ needsWords: ({ id }) => id === 3 });
  const withoutWords = (votes) =>
    votes.map((vote) => ({ ...vote, reason: '', quote: vote.quoteFound ? '' : vote.quote }));
  expect(withoutWords(brief)).toEqual(withoutWords(whole));
  expect(brief).not.toEqual(whole);
  expect(brief.filter(({ claimId }) => claimId === 3)).toEqual(whole.filter(({ claimId }) => claimId === 3));
});
