import { join } from 'node:path';
import { onTestFinished } from 'vitest';
import type { RunOptions } from '../../shared/api/runs';
import { answerFile, type BatchServiceOptions, joinLines, startBatchService } from './batch-service';
import type { FakeEndpointOptions } from './fake-endpoint';
import { type InputRow, inventedCases } from './invented-cases';
import { importedReview } from './judged-review';

interface BatchedOptions extends Partial<BatchServiceOptions>, Partial<Pick<FakeEndpointOptions, 'reply'>> {
  rows?: InputRow[];
}

/** An imported review whose models a to e are behind a batch service. Unless told otherwise, `a` alone judges the claims. */
export async function batchedReview({ rows = inventedCases(3), reply, ...serviceOptions }: BatchedOptions = {}) {
  const imported = await importedReview(rows, reply && { reply });
  const { engine, endpoint, review } = imported;
  const service = await startBatchService({ upstream: endpoint.url, ...serviceOptions });
  onTestFinished(service.close);
  const judge = { baseUrl: service.url, apiKey: serviceOptions.key, price: { input: 1, output: 2 } };
  await engine.call('judges.define', { judges: [...'abcde'].map((id) => ({ id, model: id, ...judge })) });
  const optionsOf = (chosen?: Partial<RunOptions>) => ({ roles: { judge: ['a'] }, findIrrelevant: false, ...chosen });
  const folder = join(engine.folder, 'requests');
  const write = (chosen?: Partial<RunOptions>) =>
    engine.call('batch.write', { review, options: optionsOf(chosen), folder });
  const read = (...paths: string[]) => engine.call('batch.read', { review, paths });
  const send = (chosen?: Partial<RunOptions>) => engine.call('batch.send', { review, options: optionsOf(chosen) });
  const collect = () => engine.call('batch.collect', { review });
  return {
    ...imported,
    ...{ service, folder, write, read, send, collect },
    /** Writes a round, runs it and takes in its results. */
    async carry(chosen?: Partial<RunOptions>, spoil = joinLines) {
      const { files } = await write(chosen);
      return read(...(await Promise.all(files.map(({ path }) => answerFile(endpoint.url, path, spoil)))));
    },
    async sendAndWait(chosen?: Partial<RunOptions>) {
      let status = await send(chosen);
      for (let looks = 0; status.state === 'waiting' && looks < 30; looks++) status = (await collect()) ?? status;
      return status;
    },
    scores: async () => (await engine.call('results.report', { review })).models,
  };
}
