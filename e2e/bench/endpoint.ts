import { setTimeout as sleep } from 'node:timers/promises';
import { hashText, seededRandom } from '../../shared/statistics/random';
import type { FakeRequest } from '../support/fake-endpoint';
import { endpointForTest } from '../support/judged-review';
import { askedEntries, section } from '../support/scripted-panel';

/** How many requests the endpoint serves at once. It refuses any more. */
export const SLOTS = 48;
const REASON = '回答明确给出了该评分点要求的内容，阈值与单位均与评分标准一致，且后文没有与之矛盾的表述。';

/** A vote follows from the answer, the claim and the judge alone, so every build and batch size gets the same ones. */
export function verdictsFor({ prompt, model }: Pick<FakeRequest, 'prompt' | 'model'>) {
  const answer = section(prompt, 'answer') ?? '';
  const lines = answer.split('\n').filter((line) => line.trim());
  const seed = hashText(answer);
  return askedEntries(prompt).map(({ id }) => {
    const isDefect = prompt.includes(`\n[${id}] (negative) `);
    const truth = seededRandom(`${seed}:${id}`)() < (isDefect ? 0.1 : 0.65);
    const errs = seededRandom(`${seed}:${id}:${model}`)() < 0.08;
    const met = truth !== errs;
    return { id, quote: met ? lines[id % lines.length]!.slice(0, 60) : '', reason: REASON, met };
  });
}

/** An endpoint with seeded votes on any workbook. With no delays, it answers at once. */
export async function startBenchEndpoint({ requestMs = 0, verdictMs = 0 } = {}) {
  const totals = { requests: 0, characters: 0, verdicts: 0, busyMs: 0 };
  const endpoint = await endpointForTest({
    maxInFlight: SLOTS,
    async reply(request) {
      // The fake endpoint keeps every request, which would fill the memory at the largest size.
      endpoint.requests.length = 0;
      const verdicts = verdictsFor(request);
      const busyMs = requestMs + verdictMs * verdicts.length;
      totals.requests += 1;
      totals.characters += request.prompt.length;
      totals.verdicts += verdicts.length;
      totals.busyMs += busyMs;
      if (busyMs > 0) await sleep(busyMs);
      return JSON.stringify({ verdicts });
    },
  });
  return { url: endpoint.url, totals };
}
