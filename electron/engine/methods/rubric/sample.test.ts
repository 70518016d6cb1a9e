import { expect, test } from 'vitest';
import { answersIn, TestReview } from '../../../../e2e/support/team';
import { quoteFinder } from '../../../../shared/quote';

test('the sample is fully judged, with something in every queue and one invented quote', async () => {
  const answers = await answersIn((await TestReview.withSample()).path);
  const items = answers.flatMap(({ assessment }) => assessment.items).filter(({ claim }) => claim.kind !== 'screening');
  const inQueue = (queue: string) => items.filter((item) => item.queues.some((each) => each === queue));
  expect(answers).toHaveLength(36);
  for (const { claim, votes } of items)
    expect(
      votes.filter((vote) => vote.reason !== ''),
      claim.text,
    ).toHaveLength(3);

  const unfound = items.flatMap(({ votes }) => votes).filter((vote) => vote.quote !== '' && !vote.quoteFound);
  expect(new Set(unfound.map((vote) => vote.quote))).toEqual(new Set(['Recheck the INR the following day']));
  for (const { record } of answers) {
    const find = quoteFinder(record.answer.text ?? '');
    for (const { kind, text } of record.claims) if (kind === 'passage') expect(find(text), text).not.toBeNull();
  }
  expect([inQueue('unresolved').length, inQueue('unquoted').length]).toEqual([1, 1]);
  expect(inQueue('split').length).toBeGreaterThan(10);
  expect(inQueue('dangerous').some(({ claim }) => claim.level === 'S4')).toBe(true);
});
