import { join } from 'node:path';
import { expect, it } from 'vitest';
import { startEngine } from '../../../../e2e/support/engine';

it("takes in a colleague's reading of a reply, and leaves a disagreement out of the score", async () => {
  const [mine, hers] = [await startEngine(), await startEngine({ reviewer: 'Reviewer B' })];
  const { review } = await mine.call('review.openSample', { method: 'exam' });
  const view = await mine.call('review.seek', { review, queue: 'unresolved' });
  const item = { answerId: view?.answer.id ?? 0, claimId: view?.items[0]?.claim.id ?? 0 };
  const tally = async () =>
    (await mine.call('exam.leaderboard', { review })).find(({ sitting }) => sitting.model === 'Model B')?.tally;
  expect(await tally()).toMatchObject({ correct: 11, unanswered: 1 });

  const path = join(mine.folder, 'packet.review');
  await mine.call('team.packet', { review, output: path, blind: false });
  const packet = await hers.call('review.open', { path });
  await hers.call('review.decide', { review: packet.review, ...item, value: 'D' });
  await hers.call('review.close', { review: packet.review });
  await mine.call('team.merge', { review, paths: [path] });
  expect(await tally()).toMatchObject({ correct: 12, unanswered: 0, decided: 1 });

  await mine.call('review.decide', { review, ...item, value: 'none' });
  expect(await tally()).toMatchObject({ correct: 11, awaiting: 1, accuracy: { estimate: 1 } });
});
