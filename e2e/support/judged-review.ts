import { join } from 'node:path';
import { onTestFinished } from 'vitest';
import type { RunOptions, RunStatus } from '../../shared/api/runs';
import { startEngine } from './engine';
import { type FakeEndpoint, type FakeEndpointOptions, startFakeEndpoint } from './fake-endpoint';
import { holdsClaim, type InputRow, inventedCases, writeRows } from './invented-cases';
import { scriptedPanel } from './scripted-panel';

export const honestPanel = scriptedPanel({ met: holdsClaim });

/** A fake endpoint that closes with the test. By default its judges find what the invented answers really hold. */
export async function endpointForTest(options: Partial<FakeEndpointOptions> = {}): Promise<FakeEndpoint> {
  const endpoint = await startFakeEndpoint({ reply: honestPanel, ...options });
  onTestFinished(() => endpoint.close());
  return endpoint;
}

/** An engine with an imported workbook, and the models a to e at a fake endpoint. `run` has a, b and c judge it. */
export async function importedReview(rows: InputRow[] = inventedCases(2), options: Partial<FakeEndpointOptions> = {}) {
  const engine = await startEngine();
  const endpoint = await endpointForTest(options);
  const price = { input: 1, output: 2 };
  await engine.call('judges.define', {
    judges: [...'abcde'].map((id) => ({ id, model: id, baseUrl: endpoint.url, price })),
  });
  const path = join(engine.folder, 'cases.review');
  const load = async (input: InputRow[]): Promise<string> =>
    (
      await engine.call('import.create', {
        path: await writeRows(join(engine.folder, 'cases.xlsx'), input),
        output: path,
      })
    ).review;
  const review = await load(rows);
  const defaults = { roles: { judge: ['a', 'b', 'c'] }, findIrrelevant: false, maxRetries: 0 };
  const start = (chosen: Partial<RunOptions> = {}) =>
    engine.call('run.start', { review, options: { ...defaults, ...chosen } });
  return {
    engine,
    endpoint,
    path,
    review,
    load,
    start,
    estimate: (chosen: Partial<RunOptions> = {}) =>
      engine.call('run.estimate', { review, options: { ...defaults, ...chosen } }),
    async run(chosen: Partial<RunOptions> = {}): Promise<RunStatus> {
      const started = await start(chosen);
      return (await engine.call('run.wait', { review })) ?? started;
    },
    view: (answerId = 1) => engine.call('review.answer', { review, answerId }),
  };
}
