import { expect, test } from 'vitest';
import { check } from '../../e2e/support/fact-check';
import { kidney, treeModel } from '../../e2e/support/tree-model';
import { treesText } from './tree-text';

test('the terminal tells the words of the document, the model and the reviewer apart', async () => {
  const reply = treeModel({ [kidney.sound]: { verdict: 'accept', id: 'P1', quote: 'never does' } });
  const { engine, review, run, view } = await check({ text: kidney.sound, reply });
  await run();
  const answerId = (await view()).answer.id;
  await engine.call('review.addClaim', { review, answerId, kind: 'claim', text: 'It is free.', value: 'reject' });
  expect(treesText((await engine.call('claimTree.report', { review })).claims).split('\n')).toEqual([
    `1.1  [accept] ${kidney.sound}`,
    '    evidence: guide.txt p. 1',
    '    The model quoted words that are not in the passage that it cited: “never does”',
    '1.2  [reject, by a reviewer] It is free. (added by a reviewer)',
  ]);
});
