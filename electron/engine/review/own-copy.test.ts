import { copyFileSync, writeFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { TestReview } from '../../../e2e/support/team';

test.each([true, false])('only the same packet, untouched, leads to her own copy (blind: %s)', async (blind) => {
  const sender = await TestReview.withSample();
  const ownCopy = (path) => sender.engine.call('review.ownCopy', { path });
  const [sent, other] = [await sender.packet('sent.review', { blind }), await sender.packet('other.review', { blind })];
  copyFileSync(sent, sender.file('hers.review'));
  const hers = await sender.open(sender.file('hers.review'));
  expect(await ownCopy(sent)).toBeNull();

  await (await hers.as('Reviewer B')).decide(1, 'met');
  expect(await ownCopy(sent)).toBe(hers.path);
  writeFileSync(sender.file('text.review'), 'No review.');
  const returned = await hers.copy('returned.review');
  for (const path of [other, sender.path, returned.path, sender.file('text.review')])
    expect(await ownCopy(path)).toBeNull();
  await hers.as('Reviewer C');
  expect(await ownCopy(sent)).toBeNull();
});
