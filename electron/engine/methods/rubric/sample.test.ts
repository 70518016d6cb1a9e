import { expect, test } from 'vitest';
import { rubricSample } from './sample';

test('every answer has three reasoned votes on every claim, and all quotes but one are in it', async () => {
  const cases = [...(await rubricSample('assets')).cases];
  const missing = new Set<string>();
  for (const { claims, answers } of cases) {
    for (const answer of answers) {
      const plain = (answer.text ?? '').replaceAll('**', '');
      for (const claim of [...claims, ...(answer.claims ?? [])].filter(({ kind }) => kind !== 'screening')) {
        const votes = answer.votes?.filter((vote) => vote.claimKey === claim.key && vote.reason !== '') ?? [];
        expect(votes, claim.text).toHaveLength(3);
        if (claim.kind === 'passage') expect(plain).toContain(claim.text);
        for (const { quote = '' } of votes) if (!plain.includes(quote)) missing.add(quote);
      }
    }
  }
  expect(cases).toHaveLength(12);
  expect([...missing]).toEqual(['Recheck the INR the following day']);
});
