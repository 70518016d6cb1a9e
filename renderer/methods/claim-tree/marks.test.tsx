import { renderToStaticMarkup } from 'react-dom/server';
import { expect, test } from 'vitest';
import { Markdown } from '../../features/review/markdown/markdown';
import { marksOf } from './marks';

const text = 'Safe and cheap drug';
const item = (label, outcome, start, end) => ({
  claim: { id: Number(label), kind: 'claim' },
  outcome,
  detail: { label, span: { start, end } },
});
const drawn = (items, current) =>
  [
    ...renderToStaticMarkup(<Markdown text={text} marks={marksOf(items, current)} />).matchAll(
      /<mark data-tone="(\w+)"[^>]*>([^<]*)/g,
    ),
  ].map(([, tone, words]) => [tone, words]);

test.each(['', '1', '2', '2.1', '3'])('shared words take the gravest verdict, with claim “%s” current', (current) => {
  const items = [item('1', 'reject', 0, 8), item('2', 'accept', 0, 19), item('3', 'unsubstantiated', 5, 14)];
  for (const order of [items, items.toReversed()]) {
    expect(drawn(order, current)).toEqual([
      ['bad', 'Safe '],
      ['bad', 'and'],
      ['warning', ' cheap'],
      ['good', ' drug'],
    ]);
  }
});
