import { expect, test } from 'vitest';
import { materialOf } from './material';

test('a prompt is prepared once for all its replies, and each may search it as much as the first', () => {
  let readings = 0;
  const message = {
    role: 'user',
    get content() {
      readings += 1;
      return `{"met": true} ${'a'.repeat(1_000_000)}`;
    },
  };
  const material = materialOf([message]);
  const first = material();
  for (let search = 0; search < 250; search++) first.holdsText(`other ${search}`);
  expect(first.exhausted).toBe(true);
  const second = material();
  expect([second.holdsText('{ "met" : true }'), second.holdsText('other'), readings]).toEqual([true, false, 1]);
});
