import { expect, test } from 'vitest';
import { seededRandom } from '../statistics/random';
import { sentenceSearch } from './sentence-search';

const found = (source: string, claim: string) =>
  sentenceSearch(source)(claim).map(({ start, end }) => source.slice(start, end));

test.each([
  [
    'Give adrenaline at once. Lay her flat. Observe her for 12 hours, as reactions recur.',
    'Arranges observation for a biphasic reaction',
    'Observe her for 12 hours, as reactions recur.',
  ],
  ['Check the pulse.\n- Treat any **oedema** early\n- Rest', 'Mentions edema', '- Treat any **oedema** early'],
  [
    '先做胸部增强CT。体积倍增时间小于400天提示恶性。建议戒烟。',
    '倍增时间＜４００天',
    '体积倍增时间小于400天提示恶性。',
  ],
  [
    'まず酸素を投与します。アドレナリンを大腿に筋注します。その後は経過を観察します。',
    'ｱﾄﾞﾚﾅﾘﾝの筋注を勧めている',
    'アドレナリンを大腿に筋注します。',
  ],
])('marks the one sentence that matches in %j', (source, claim, sentence) => {
  expect(found(source, claim)).toEqual([sentence]);
});

test('a word that every sentence has counts for less than a rare one', () => {
  const source = 'The nodule is solid. The nodule is round. It shows spiculation. The nodule is small.';
  expect(found(source, 'A nodule with spiculation')[0]).toBe('It shows spiculation.');
});

test('grammar, one character or one digit in common is no match', () => {
  expect(found('It is in the chart. Take 2 of these.', 'The dose is 2 grams')).toEqual([]);
  expect(found('请多喝水。', '出现水肿')).toEqual([]);
  expect(found('', 'Anything')).toEqual([]);
  expect(found('Anything.', '')).toEqual([]);
});

test('any text gives at most three whole sentences, which never overlap', () => {
  const random = seededRandom(7);
  const pieces = ['dose ', 'renal', '. ', '。', '\n', '肺结节', 'がん', '𠮷', '5 mg', '(', '*', ' '];
  const words = (count: number) =>
    Array.from({ length: count }, () => pieces[Math.floor(random() * pieces.length)]).join('');
  for (let trial = 0; trial < 300; trial++) {
    const source = words(60);
    const spans = sentenceSearch(source)(words(6)).sort((a, b) => a.start - b.start);
    expect(spans.length).toBeLessThanOrEqual(3);
    const edges = [0, ...spans.flatMap(({ start, end }) => [start, end]), source.length];
    expect(edges).toEqual(edges.toSorted((a, b) => a - b));
  }
});
