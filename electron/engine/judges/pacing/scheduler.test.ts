import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { seededRandom } from '../../../../shared/statistics/random';
import { Scheduler } from './scheduler';

// The clock is simulated, so these shares of capacity are the same on any machine.
beforeEach(() => void vi.useFakeTimers());
afterEach(() => void vi.useRealTimers());

const wait = (ms: number) => new Promise((resolve) => setTimeout(resolve, ms));

interface Provider {
  /** A wait to refuse with (0 names none), or null to accept. */
  refuse?(judge: string, inFlight: number, now: number): number | null;
  latency?(judge: string): number;
}

async function simulate({ refuse, latency }: Provider, each = 400, concurrency = 32) {
  const scheduler = new Scheduler(concurrency);
  const { signal } = new AbortController();
  const random = seededRandom(1);
  const start = performance.now();
  const tally = { busyMs: 0, refusals: 0, peak: 0, endedAt: {} as Record<string, number> };
  let inFlight = 0;
  async function send(judge: string) {
    for (let retry = false; ; retry = true) {
      const slot = await scheduler.acquire(judge, signal, retry);
      const askedMs = refuse?.(judge, inFlight, performance.now() - start) ?? null;
      if (askedMs === null) {
        const ms = latency?.(judge) ?? 200 + random() * 200;
        tally.peak = Math.max(tally.peak, ++inFlight);
        await wait(ms);
        inFlight--;
        tally.busyMs += ms;
        tally.endedAt[judge] = performance.now() - start;
        slot?.served();
        return slot?.release();
      }
      await wait(3);
      tally.refusals++;
      slot?.refused(askedMs);
      slot?.release();
    }
  }
  let done = false;
  void Promise.all(['a', 'b', 'c'].flatMap((judge) => Array.from({ length: each }, () => send(judge)))).then(
    () => (done = true),
  );
  while (!done) await vi.advanceTimersByTimeAsync(1000);
  const elapsed = Math.max(...Object.values(tally.endedAt));
  return { ...tally, elapsed, meanInFlight: tally.busyMs / elapsed };
}

test('an endpoint that never refuses is kept full from the start, and never overfilled', async () => {
  const { meanInFlight, peak } = await simulate({}, 400, 48);
  expect(peak).toBe(48);
  expect(meanInFlight).toBeGreaterThan(46);
});

test.each([
  [8, 0, 400],
  [8, 1000, 400],
  [8, 1000, 100],
  [8, 2000, 400],
  [8, 0, 30],
  [2, 1000, 100],
  [1, 0, 50],
  [20, 1000, 800],
])('an endpoint that allows %i at once (Retry-After %i ms, %i each) is over 80% used', async (cap, askedMs, each) => {
  const { meanInFlight, refusals } = await simulate(
    { refuse: (_judge, inFlight) => (inFlight >= cap ? askedMs : null) },
    each,
  );
  expect(meanInFlight / cap).toBeGreaterThan(0.8);
  expect(refusals).toBeLessThan(60);
});

test.each([
  ['falls', 32, 6],
  ['rises', 4, 32],
])('a limit that %s is followed', async (_name, before, after) => {
  const { elapsed, busyMs } = await simulate(
    { refuse: (_judge, inFlight, now) => (inFlight >= (now < 5000 ? before : after) ? 1000 : null) },
    1500,
  );
  expect(elapsed).toBeLessThan((5000 + (busyMs - 5000 * before) / after) * 1.3);
});

test.each([true, false])('a limit for the minute is used nearly in full (Retry-After: %s)', async (says) => {
  const used = new Map<number, number>();
  const refuse: Provider['refuse'] = (_judge, _inFlight, now) => {
    const minute = Math.floor(now / 60_000);
    used.set(minute, (used.get(minute) ?? 0) + 1);
    return (used.get(minute) ?? 0) <= 300 ? null : says ? 60_000 - (now % 60_000) : 0;
  };
  const { elapsed, refusals } = await simulate({ refuse });
  expect(elapsed).toBeLessThan(4 * 60_000);
  expect(refusals).toBeLessThan(200);
});

test('refusals at random do not grind it to a halt', async () => {
  const random = seededRandom(2);
  expect((await simulate({ refuse: () => (random() < 0.05 ? 0 : null) })).meanInFlight).toBeGreaterThan(12);
});

test('nothing is sent while Retry-After lasts', async () => {
  const sent: number[] = [];
  await simulate({ refuse: (_judge, _inFlight, now) => (sent.push(now) === 50 ? 3000 : null) }, 50);
  const refusedAt = sent[49] ?? 0;
  expect(sent.filter((at) => at > refusedAt + 5 && at < refusedAt + 3000)).toEqual([]);
});

test('a slow judge keeps to its share', async () => {
  const { endedAt } = await simulate({ latency: (judge) => (judge === 'a' ? 30_000 : 300) }, 100, 30);
  expect(Math.max(endedAt.b ?? 0, endedAt.c ?? 0)).toBeLessThan(3500);
});

test('one model that is rate-limited does not hold up the others', async () => {
  const { endedAt } = await simulate({
    refuse: (judge, _inFlight, now) => (judge === 'a' && now < 100_000 ? 2000 : null),
  });
  expect(Math.max(endedAt.b ?? 0, endedAt.c ?? 0)).toBeLessThan(15_000);
});
