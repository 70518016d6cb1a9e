import { expect, test } from 'vitest';
import { inventedCases } from '../support/invented-cases';
import { importedReview } from '../support/judged-review';

const CLAIMS = 500;
const LONGEST_TURN_MS = 200;

function processorMs() {
  const { user, system } = process.cpuUsage();
  return (user + system) / 1000;
}

// The first run loads code, which later ones need not.
test('warming up', async () => {
  expect((await (await importedReview()).run({ claimsPerRequest: 1 })).state).toBe('finished');
});

test.each([12, 1])(`three answers with ${CLAIMS} claims, %i in a request`, async (claimsPerRequest) => {
  const { run } = await importedReview(inventedCases(1, Array(CLAIMS).fill('A2'), ['one', 'two', 'three']));
  const start = processorMs();
  let [last, longest] = [start, 0];
  const sampling = setInterval(() => {
    const now = processorMs();
    [last, longest] = [now, Math.max(longest, now - last)];
  }, 1);
  const { state, done } = await run({ claimsPerRequest });
  clearInterval(sampling);
  console.log(
    `${done} requests: ${((last - start) / 1000).toFixed(1)} s of processor time, longest turn ${longest.toFixed(0)} ms`,
  );
  expect(state).toBe('finished');
  expect(longest).toBeLessThanOrEqual(LONGEST_TURN_MS);
});
