import { expect, test } from 'vitest';
import { seededRandom, seededResampler, shuffled } from './random';

test('a seed gives the same sequence in every release', () => {
  const random = seededRandom(1);
  expect([random(), random(), random()].map((value) => value * 2 ** 32)).toMatchInlineSnapshot(`
    [
      2220140611,
      2912691661,
      1399853702,
    ]
  `);
});

test('neighbouring seeds give every order about equally often', () => {
  const counts = new Map<string, number>();
  for (let seed = 0; seed < 6000; seed++) {
    const order = shuffled(['a', 'b', 'c'], seededRandom(seed)).join('');
    counts.set(order, (counts.get(order) ?? 0) + 1);
  }
  expect(counts.size).toBe(6);
  for (const count of counts.values()) expect(Math.abs(count - 1000)).toBeLessThan(100);
});

test('a resample is drawn with the same sequence', () => {
  const pool = Float64Array.from({ length: 37 }, (_, at) => at ** 2);
  const [random, sumOfResample] = [seededRandom(5), seededResampler(5)];
  for (let resample = 0; resample < 20; resample++)
    expect(sumOfResample(pool)).toBe(pool.reduce((total) => total + pool[Math.floor(random() * pool.length)], 0));
});
