import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect } from 'vitest';
import { startEngine } from './engine';
import { endpointForTest } from './judged-review';
import { kidney, kidneyScript, treeModel, treeQuestion } from './tree-model';

/** A fact-check of a pasted text in a real engine, with the models "checker" and "other". */
export async function check({
  text = `${kidney.claim} ${kidney.sound}`,
  reply = treeModel(kidneyScript),
  library = true,
} = {}) {
  const endpoint = await endpointForTest({ reply });
  const engine = await startEngine();
  await engine.call('judges.use', { ids: ['checker', 'other'], baseUrl: endpoint.url });
  const addSource = async (name, content) => {
    writeFileSync(join(engine.folder, name), content);
    return (await engine.call('claimTree.addSources', { paths: [join(engine.folder, name)] })).sources;
  };
  const sources = library ? await addSource('guide.txt', kidney.pages.join('\f')) : [];
  const { review } = await engine.call('claimTree.create', { text, sources });
  const view = () => engine.call('review.seek', { review, queue: 'all' });
  return {
    engine,
    endpoint,
    review,
    sources,
    addSource,
    view,
    /** Returns what was asked. */
    async run(judge = 'checker') {
      const before = endpoint.requests.length;
      await engine.call('run.start', { review, options: { roles: { judge: [judge] }, maxRetries: 0 } });
      expect(await engine.call('run.wait', { review })).toMatchObject({ state: 'finished' });
      return endpoint.requests.slice(before).map(treeQuestion);
    },
    set: (settings) => engine.call('review.setSettings', { review, settings }),
    outcomes: async () => Object.fromEntries((await view()).items.map((item) => [item.detail.label, item.outcome])),
    node: async (label) => (await view()).items.find((item) => item.detail.label === label),
    async decide(label, value) {
      const { answer, items } = await view();
      const claimId = items.find((item) => item.detail.label === label).claim.id;
      return engine.call('review.decide', { review, answerId: answer.id, claimId, value });
    },
  };
}
