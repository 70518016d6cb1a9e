import { expect, onTestFinished, test } from 'vitest';
import { importedReview } from '../../../e2e/support/judged-review';
import { Database } from './database';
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
