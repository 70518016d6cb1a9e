import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { startEngine } from '../../../e2e/support/engine';
import type { ReviewInfo } from '../../../shared/api/review';
import { displayNameOf } from '../../../shared/model-label';

const shown = ({ models }: ReviewInfo) => models.map(displayNameOf);

async function imported(columns: string[]) {
  const engine = await startEngine();
  const path = join(engine.folder, 'cases.json');
  const answers = Object.fromEntries(columns.map((name) => [name, `Because of ${name.length}.`]));
  writeFileSync(
    path,
    JSON.stringify([{ question: 'Why?', rubrics: [{ claim: 'Says why', level: 'A1' }], ...answers }]),
  );
  const read = () => engine.call('import.create', { path, output: join(engine.folder, 'cases.review') });
  const info = await read();
  const { review } = info;
  const label = (...labels: object[]) =>
    engine.call('review.labelModels', {
      review,
      labels: labels.map((it, index) => ({ modelId: info.models[index]!.id, ...it })),
    });
  return { engine, info, review, read, label };
}

test('names can be swapped, cleared and undone, and outlast reading the file again', async () => {
  const { engine, info, review, read, label } = await imported(['alpha_answer', 'beta_answer']);
  expect(shown(info)).toEqual(['alpha', 'beta']);
  await label({ displayName: 'beta', version: '2.1', date: '2026-03-01' }, { displayName: 'alpha' });
  expect(shown(await read())).toEqual(['beta', 'alpha']);

  const cleared = await label({ displayName: 'Ward bot' }, { displayName: ' ' });
  expect(shown(cleared)).toEqual(['Ward bot', 'beta']);
  expect(cleared.models[0]).toMatchObject({ name: 'alpha_answer', detail: { version: '2.1', date: '2026-03-01' } });

  expect(shown(await engine.call('review.undoLabels', { review }))).toEqual(['beta', 'alpha']);
  expect(await engine.call('review.undoLabels', { review })).toMatchObject({
    models: info.models,
    canUndoLabels: false,
  });
});

test('two models never show one name', async () => {
  const { info, label } = await imported(['bot_answer', 'bot_response', 'other_answer']);
  expect(shown(info)).toEqual(['bot_answer', 'bot_response', 'other']);
  await expect(label({ displayName: 'ＯＴＨＥＲ' })).rejects.toMatchObject({ code: 'modelNames.taken' });
  await expect(label({ date: '2026-02-30' })).rejects.toThrow();
  expect(shown(await label({ version: '1' }))).toEqual(shown(info));
});

test('a blind packet holds no name, past or present', async () => {
  const { engine, review, label } = await imported(['alpha_answer', 'beta_answer']);
  await label({ displayName: 'Vendor one' });
  await label({ displayName: 'Vendor two' });
  const output = join(engine.folder, 'packet.review');
  await engine.call('team.packet', { review, output, blind: true });
  expect(readFileSync(output).includes('Vendor')).toBe(false);
});
