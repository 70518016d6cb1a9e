import { execFileSync } from 'node:child_process';
import { chmodSync, copyFileSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { hasOutsideData, outsideFolder, runCommand } from '../../../../e2e/support/command';
import { scratchFolder, startEngine } from '../../../../e2e/support/engine';
import { endpointForTest } from '../../../../e2e/support/judged-review';

const root = join(__dirname, '../../../..');
const fixtures = join(root, 'e2e/fixtures/formats/1');

async function migrated(name: string, from = fixtures) {
  const engine = await startEngine();
  const path = join(engine.folder, name);
  copyFileSync(join(from, name), path);
  chmodSync(path, 0o644);
  const info = await engine.call('review.open', { path });
  const { review } = info;
  const endpoint = await endpointForTest();
  return {
    engine,
    info,
    review,
    async estimate(options = {}, settings = {}) {
      const members = Object.values(info.panel).flat();
      await engine.call('judges.define', {
        judges: members.map(({ id, model }) => ({ id, model: model || id, baseUrl: endpoint.url, ...settings })),
      });
      return engine.call('run.estimate', { review, options });
    },
    async exported() {
      const output = join(engine.folder, 'export.json');
      await engine.call('results.export', { review, output });
      return JSON.parse(readFileSync(output, 'utf8'));
    },
  };
}

test.each([
  // One judge of the sample failed on one claim, and a failure is always tried again.
  ['rubric', 1],
  ['asked-rubric', 0],
  ['asked-exam', 0],
  ['asked-claim-tree', 0],
])('%s of format 1 asks for no vote again', async (name, requests) => {
  expect((await (await migrated(`${name}.review`)).estimate()).requests).toBe(requests);
});

test('votes keep what format 1 recorded of their set-up, and only that is held against them', async () => {
  const { estimate, exported } = await migrated('asked-rubric.review');
  const changes = async (options, settings) =>
    (await estimate({ findIrrelevant: false, ...options }, settings)).otherSetup;
  // The endpoint of a test has a new port each time.
  expect(await changes({}, {})).toEqual({ votes: 32, changes: ['address'] });
  expect((await changes({ claimsPerRequest: 4 }, { maxTokens: 900 })).changes).toEqual(['address']);
  expect((await changes({ claimsPerRequest: 3 }, { temperature: 1 })).changes).toEqual([
    'address',
    'temperature',
    'claimsPerRequest',
  ]);

  const { setups, cases } = await exported();
  const { setup } = cases[0].answers.one_answer.claims[0].votes[0];
  expect(setups.find(({ key }) => key === setup)).toMatchObject({
    ...{ model: 'a', prompt: 'rubric/1', settings: { temperature: 0 } },
    ...{ claims_per_request: null, model_versions: [], complete: false },
  });
});

test.each([
  ['asked-rubric', ['irrelevant-extraction/1', 'irrelevant-grading/1', 'rubric/1'], 'You check an answer'],
  ['asked-exam', ['exam/meditron_five_choice/1'], 'accepted science.\n\n[user]\n{question}\n\n{lettered_choices}'],
  [
    'asked-claim-tree',
    ['check', 'consolidate', 'extract'].map((step) => `claim-tree-${step}/1`),
    'You check one medical claim',
  ],
])('%s gains the text of the prompts that it used', async (name, versions, words) => {
  const { prompts } = await (await migrated(`${name}.review`)).exported();
  expect([...new Set(prompts.map(({ version }) => version))]).toEqual(versions);
  expect(prompts.map(({ text }) => text).join()).toContain(words);
});

test('an old notice gets its code, and still goes once the settings have mended it', async () => {
  const { engine, info, review } = await migrated('asked-rubric.review');
  expect(info.notices).toMatchObject(Array(2).fill({ code: 'import.levelWithoutPoints', subject: 'A9' }));
  expect((await engine.call('review.setSettings', { review, settings: { points: { A9: 1 } } })).notices).toEqual([]);
});

test('only a file that is upgraded where it lies leaves a snapshot', async () => {
  const { engine } = await migrated('exam.review');
  await engine.call('review.open', { path: join(fixtures, 'rubric.review'), copy: true });
  expect(readdirSync(join(engine.folder, 'data/snapshots'))).toEqual([expect.stringMatching(/-v1-exam\.review$/)]);
});

test('a half-done audit can be finished', async () => {
  const { engine, review } = await migrated('rubric.review');
  expect(await engine.call('audit.status', { review })).toMatchObject({ state: 'open' });
  await engine.call('audit.enter', { review });
  const next = () => engine.call('review.seek', { review, queue: 'audit', openOnly: true });
  for (let view = await next(); view; view = await next()) {
    for (const { claim } of view.items) {
      await engine.call('review.decide', { review, answerId: view.answer.id, claimId: claim.id, value: 'met' });
    }
  }
  expect(await engine.call('audit.status', { review })).toMatchObject({ state: 'complete' });
});

test.skipIf(process.platform === 'win32')(
  'a read-only file still opens, is left as it is, and takes no decision',
  () => {
    const folder = scratchFolder();
    const path = join(folder, 'attached.review');
    copyFileSync(join(fixtures, 'rubric.review'), path);
    chmodSync(path, 0o444);
    chmodSync(folder, 0o777);
    // Nothing is read-only to the superuser, so the program gives that up once it has loaded.
    const program = `const engine = require(process.argv[1]).createEngine({ dataFolder: 'data', reviewsFolder: 'reviews' });
    if (process.getuid() === 0) process.setuid(65534);
    (async () => {
      await engine.call('app.setPreferences', { reviewer: 'Reviewer A' });
      const info = await engine.call('review.open', { path: 'attached.review' });
      const { answer, items } = await engine.call('review.seek', { review: info.review, queue: 'all' });
      const decision = { review: info.review, answerId: answer.id, claimId: items[0].claim.id, comment: 'New' };
      console.log(JSON.stringify([info.path, await engine.call('review.decide', decision).catch(({ code }) => code)]));
      await engine.close();
    })();`;
    const printed = execFileSync(process.execPath, ['-e', program, root], { cwd: folder, encoding: 'utf8' });
    expect(JSON.parse(printed)).toEqual([path, 'file.unwritable']);
    expect(readFileSync(path).equals(readFileSync(join(fixtures, 'rubric.review')))).toBe(true);
  },
);

describe.skipIf(!hasOutsideData)('what the release wrote from real cases (skipped without ../shared/data)', () => {
  const folder = join(outsideFolder, 'data/release-01241b3');
  const expected = (name) => JSON.parse(readFileSync(join(folder, 'expected.json'), 'utf8'))[name];

  test('keeps its figures, and asks for nothing again', async () => {
    const { engine, review, estimate } = await migrated('audited.review', folder);
    expect((await engine.call('results.report', { review })).models).toMatchObject(expected('audited'));
    expect((await estimate({ findIrrelevant: false })).requests).toBe(0);
  });

  test('finishes its audit from the sheet that the release wrote', async () => {
    const cwd = scratchFolder();
    copyFileSync(join(folder, 'half-audited.review'), join(cwd, 'half.review'));
    chmodSync(join(cwd, 'half.review'), 0o644);
    expect((await runCommand(['merge', 'half.review', join(folder, 'rest-of-audit.csv')], { cwd })).code).toBe(0);
    const { stdout } = await runCommand(['report', 'half.review', '--json'], { cwd });
    expect(JSON.parse(stdout).models).toMatchObject(expected('half-audited'));
  });
});
