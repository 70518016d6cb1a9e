import { cpSync, readdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { createEngine } from '../electron/engine';
import { migrations } from '../electron/engine/store/format';
import { scratchFolder, startEngine } from './support/engine';
import { endpointForTest } from './support/judged-review';

// Each folder holds files as that format version wrote them. Once it is released, they are never written again.
const fixtures = join(__dirname, 'fixtures', 'formats');
const versions = readdirSync(fixtures);
const reviews = ['rubric', 'exam', 'claim-tree'].flatMap((method) => [method, `asked-${method}`]);

function copyOf(version) {
  const folder = scratchFolder();
  cpSync(join(fixtures, version), folder, { recursive: true });
  return folder;
}

/** One line for each answer and each claim, with everything that a person or a judge put there. */
async function contentsOf({ call }, review) {
  const lines = [];
  for (const { answerId } of (await call('review.cases', { review })).flatMap((row) => row.answers)) {
    const view = await call('review.answer', { review, answerId });
    lines.push(`case ${view.case.position}, ${view.model.name}: ${JSON.stringify(view.score)}`);
    for (const { claim, votes, outcome, places } of view.items) {
      const history = await call('review.history', { review, answerId, claimId: claim.id });
      const records = history.map(({ decision: made, after }) =>
        made ? `${made.reviewer} ${made.kind} ${made.value} "${made.comment}"` : `edit to ${after.level}`,
      );
      const drawn = places.some(({ queue }) => queue === 'audit') ? ['drawn'] : [];
      lines.push(
        `  ${[`${claim.kind} ${claim.number}`, votes.map(({ value }) => `${value}`), outcome, ...drawn, ...records].join('; ')}`,
      );
    }
  }
  return `${lines.join('\n')}\n`;
}

// WRITE_FORMAT=1 writes the newest version's fixtures: the last version's, migrated, and judged again by other settings.
test.runIf(process.env.WRITE_FORMAT)('writes the fixtures of the newest version', async () => {
  const folder = copyOf(String(migrations.length - 1));
  const engine = await startEngine();
  const { url } = await endpointForTest();
  await engine.call('judges.define', {
    judges: ['a', 'b'].map((id) => ({ id, model: id, baseUrl: url, temperature: 0.5 })),
  });
  for (const name of reviews) {
    const { review } = await engine.call('review.open', { path: join(folder, `${name}.review`) });
    if (name === 'asked-rubric') {
      await engine.call('run.start', { review, options: { askAgain: true, findIrrelevant: false } });
      expect(await engine.call('run.wait', { review })).toMatchObject({ state: 'finished', requests: 8 });
    }
    writeFileSync(join(folder, `${name}.txt`), await contentsOf(engine, review));
    await engine.call('review.close', { review });
  }
  cpSync(folder, join(fixtures, String(migrations.length)), { recursive: true });
});

test('every format version has its fixtures', () => {
  expect(versions.map(Number).sort((a, b) => a - b)).toEqual(migrations.map((_, at) => at + 1));
});

describe.each(versions)('what version %s stored', (version) => {
  test.each(reviews)('in a %s review opens whole', async (method) => {
    const engine = await startEngine();
    const { review } = await engine.call('review.open', { path: join(copyOf(version), `${method}.review`) });
    await expect(await contentsOf(engine, review)).toMatchFileSnapshot(join(fixtures, version, `${method}.txt`));
  });

  test('as preferences, judges and evidence is read', async () => {
    const folder = copyOf(version);
    const { call, close } = createEngine({ dataFolder: join(folder, 'data'), reviewsFolder: folder, env: {} });
    expect((await call('app.info', {})).preferences).toEqual({ reviewer: 'Reviewer B', language: 'ja', theme: 'dark' });
    expect((await call('judges.list', {})).judges).toMatchObject([
      { model: 'deepseek-chat', saved: { temperature: 0.2, price: { input: 2, output: 8 } } },
    ]);
    expect((await call('claimTree.library', {})).length).toBeGreaterThan(0);
    await close();
  });
});
