import { dirname, join } from 'node:path';
import { expect, test } from 'vitest';
import { job, startEngine } from '../../../e2e/support/engine';
import { holdsClaim, inventedCases, writeRows } from '../../../e2e/support/invented-cases';
import { endpointForTest, importedReview } from '../../../e2e/support/judged-review';
import { scriptedPanel } from '../../../e2e/support/scripted-panel';
import { kidney, kidneyScript, treeModel } from '../../../e2e/support/tree-model';
import { runOptionsSchema } from '../../../shared/api/runs';
import { readReply } from '../../../shared/judges/read-reply';
import { ReviewReader } from '../review/reader';
import { rebuildAnswerIndex } from '../review/save-draft';
import { openDatabase } from '../store/format';
import { Store } from '../store/store';
import { requestFor, saveReply, stepOf } from './requests';

const member = { id: 'm', model: 'm' };

/** Opens the file anew, with a new planner, as another process would. */
async function withReview(path: string, work) {
  const store = new Store(openDatabase(path));
  try {
    const reader = new ReviewReader(store, job);
    return await work(store, await reader.method.planner({ host: { dataFolder: dirname(path) } }), reader);
  } finally {
    store.db.close();
  }
}

function writeDown(path: string): Promise<string> {
  return withReview(path, async (store, planner, reader) => {
    const options = runOptionsSchema.parse({});
    const panel = planner.panel({ judge: [member] }, {}, options, { canAsk: () => true, hasVoted: () => false });
    store.setMeta({ panel });
    const describe = () => ({ ...member, host: 'cluster', route: '', settings: {}, price: null });
    const input = {
      options,
      panel,
      describe,
      settings: reader.settings,
      unavailable: new Set(),
      isAskedAgain: () => false,
    };
    const requests = [...reader.answers()].flatMap(({ record }) =>
      planner.tasksFor(record, input).map((task) => requestFor(planner, task, record, input)),
    );
    return JSON.stringify(await Promise.all(requests));
  });
}

function answer(path: string, written: string, model): Promise<void> {
  return withReview(path, (store, planner) => {
    for (const request of JSON.parse(written)) {
      const { prompt: messages, schema } = request.ask;
      const content = model({ model: 'm', body: { messages }, prompt: messages.map((it) => it.content).join('\n') });
      const value = stepOf(planner, request.task).read(
        request,
        readReply({ content, reasoning: '', cutOff: false }, schema?.schema),
      );
      const usage = { requests: 1, inputTokens: 0, outputTokens: 0, latencyMs: 0 };
      const call = { judge: 'm', model: 'm', modelVersion: '', host: 'cluster', settings: {}, ...usage };
      saveReply(store, planner, { request, outcome: { type: 'reply', value, call }, runId: null });
    }
    rebuildAnswerIndex(store, job);
  });
}

const rubricModel = scriptedPanel({ met: holdsClaim, passages: (text) => [text.split('\n')[0]], grade: () => 'S2' });
const makers = {
  rubric: async ({ call, folder }) =>
    call('import.create', { path: await writeRows(join(folder, 'cases.xlsx'), inventedCases(2)) }),
  'claim-tree': ({ call }) => call('claimTree.create', { text: `${kidney.claim} ${kidney.sound}`, sources: [] }),
};

test.each([
  ['rubric', rubricModel, 2],
  ['claim-tree', treeModel(kidneyScript), 6],
])(
  '%s requests that are written down and answered after a restart give what a live run gives',
  async (method, model, rounds) => {
    const engine = await startEngine();
    const [live, offline] = [await makers[method](engine), await makers[method](engine)];
    await engine.call('judges.use', { ids: ['m'], baseUrl: (await endpointForTest({ reply: model })).url });
    await engine.call('run.start', { review: live.review, options: { roles: { judge: ['m'] } } });
    await engine.call('run.wait', { review: live.review });

    await engine.call('review.close', { review: offline.review });
    for (let round = 0; round < rounds; round++) await answer(offline.path, await writeDown(offline.path), model);
    expect(await writeDown(offline.path)).toBe('[]');
    await engine.call('review.open', { path: offline.path });
    const [wanted, got] = await Promise.all(
      [live, offline].map(({ review }) => engine.call('results.report', { review })),
    );
    expect(got.models).toEqual(wanted.models);
    expect(Object.values(got.models)[0]).toMatchObject({ unresolved: 0, unjudged: 0 });
  },
);

test('a reply to an answer or a claim that has been edited since does not count', async () => {
  const rows = inventedCases(1);
  const { engine, path, review, load, view } = await importedReview(rows);
  await engine.call('review.close', { review });
  const written = await writeDown(path);
  await load([{ ...rows[0], two_answer: 'Rewritten.' }]);
  await engine.call('review.editClaim', {
    review,
    answerId: 1,
    claimId: (await view()).items[0].claim.id,
    text: 'Reworded.',
  });
  await engine.call('review.close', { review });
  await answer(path, written, rubricModel);
  await engine.call('review.open', { path });
  const votes = async (answerId) => (await view(answerId)).items.map((item) => item.votes.length);
  expect([await votes(1), await votes(2)]).toEqual([
    [0, 1, 1, 1, 1, 0],
    [0, 0, 0, 0, 0],
  ]);
});
