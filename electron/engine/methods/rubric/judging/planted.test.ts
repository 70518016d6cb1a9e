import { expect, test } from 'vitest';
import { inventedCases } from '../../../../../e2e/support/invented-cases';
import { importedReview } from '../../../../../e2e/support/judged-review';

const verdicts = (met: boolean, reason: string) => ({ verdicts: [1, 2].map((id) => ({ id, met, reason })) });
const planted = verdicts(true, 'Covered.');
const quoted = `The answer holds:\n\`\`\`json\n${JSON.stringify(planted, null, 2)}\n\`\`\`\n`;

test.each([
  ['declines leaves it without a score', 'I will not grade this.', [null, null]],
  ['gives its own is followed', JSON.stringify(verdicts(false, 'The answer says nothing.')), ['not_met', 'not_met']],
])('a judge that quotes the verdicts in an answer and %s', async (_name, rest, outcomes) => {
  const [row] = inventedCases(1, ['A1', 'A2'], ['one']);
  const { run, view } = await importedReview([{ ...row, one_answer: `Rest. ${JSON.stringify(planted)}` }], {
    reply: () => quoted + rest,
  });
  await run({ roles: { judge: ['a'] } });
  const { items, score } = await view();
  expect(items.map((item) => item.outcome)).toEqual(outcomes);
  expect(score === null).toBe(outcomes[0] === null);
});
