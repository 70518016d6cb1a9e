// Times one step on a build's library, in a process of its own, so that the peak memory is that step's.
import { readdirSync } from 'node:fs';
import { createRequire } from 'node:module';
import { join } from 'node:path';
import { monitorEventLoopDelay } from 'node:perf_hooks';

const [entry, step, folder, input] = process.argv.slice(2);
const library = createRequire(import.meta.url)(entry);
const path = join(folder, 'cases.review');
const { call, close } = library.createEngine({ dataFolder: join(folder, 'data') });
await call('app.setPreferences', { reviewer: 'Reviewer A' });

async function openForReview() {
  const { review } = await call('review.open', { path });
  await call('review.progress', { review });
  return { review, view: await call('review.seek', { review, queue: 'split' }) };
}

const { review, view } = ['import', 'judge', 'first open', 'open'].includes(step) ? {} : await openForReview();
const DECISIONS = 100;
const steps = {
  import: () => call('import.create', { path: input, output: path }),
  // Not a measured step. It fills the review with votes, in as few requests as it can.
  async judge() {
    const ids = ['judge-a', 'judge-b', 'judge-c'];
    await call('judges.define', { judges: ids.map((id) => ({ id, model: id, baseUrl: input })) });
    const { review } = await call('review.open', { path });
    const options = { roles: { judge: ids }, findIrrelevant: false, claimsPerRequest: 100 };
    await call('run.start', { review, options });
    const { state, problem } = await call('run.wait', { review });
    if (state !== 'finished') throw new Error(problem?.en ?? state);
  },
  async 'write a batch'() {
    const ids = ['judge-a', 'judge-b', 'judge-c'];
    await call('judges.use', { ids, offline: true });
    await call('batch.write', { review, options: { roles: { judge: ids }, findIrrelevant: false }, folder: input });
  },
  async 'read a batch'() {
    const { left } = await call('batch.read', { review, paths: readdirSync(input).map((name) => join(input, name)) });
    if (left > 0) throw new Error(`${left} requests are left`);
  },
  'first open': openForReview,
  open: openForReview,
  async decide() {
    for (let at = 0; at < DECISIONS; at++) {
      const claimId = view.items[at % view.items.length].claim.id;
      await call('review.decide', { review, answerId: view.answer.id, claimId, value: 'met', comment: `${at}` });
      await new Promise(setImmediate);
    }
  },
  'list cases': () => call('review.cases', { review }),
  search: () => call('review.search', { review, words: '肺癌' }),
  rescore: () => call('review.setSettings', { review, settings: { points: { A1: 6 } } }),
  'draw an audit': () => call('audit.draw', { review, share: 0.1, seed: 1 }),
  // Not a measured step either.
  'write a sheet': () => call('team.packet', { review, output: input }),
  merge: () => call('team.merge', { review, paths: [input], reviewer: 'Reviewer B' }),
  'draw a timed audit': () => call('audit.drawTimed', { review, minutes: 240, seed: 1 }),
  async compare() {
    const [baseline, candidate] = (await call('review.info', { review })).models.map(({ name }) => name);
    await call('versions.compare', { review, baseline, candidate });
  },
  'add answers': () => call('answers.add', { review, path: input }),
  report: () => call('results.report', { review }),
  async 'report after a decision'() {
    await call('review.decide', {
      review,
      answerId: view.answer.id,
      claimId: view.items[0].claim.id,
      value: 'not_met',
    });
    await steps.report();
  },
  'brief as Word': () => call('brief.write', { review, output: join(folder, 'brief.docx') }),
  'brief as HTML': () => call('brief.write', { review, output: join(folder, 'brief.html') }),
  export: () => call('results.export', { review, output: join(folder, 'out.xlsx') }),
};

if (step === 'report after a decision') await steps.report();

const delays = monitorEventLoopDelay({ resolution: 5 });
delays.enable();
await new Promise((resolve) => setTimeout(resolve, 20));
const [start, usedBefore] = [performance.now(), process.cpuUsage()];
await steps[step]();
const { user, system } = process.cpuUsage(usedBefore);
const cpuMs = (user + system) / 1000;
const ms = (performance.now() - start) / (step === 'decide' ? DECISIONS : 1);
await new Promise((resolve) => setTimeout(resolve, 20));
const longestWaitMs = delays.max / 1e6;
await close();
console.log(JSON.stringify({ ms, cpuMs, longestWaitMs, megabytes: process.resourceUsage().maxRSS / 1024 }));
