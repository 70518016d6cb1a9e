import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { startEngine } from '../../../e2e/support/engine';
import { root } from '../../scripts/checkout.mjs';
import { Database } from '../store/database';
import { readCase, readCaseIds, readMarks, readModels } from '../store/records';
import { ReadAhead } from './read-ahead';

async function sampleReading() {
  const { call } = await startEngine();
  const { review, path } = await call('review.openSample', {});
  const last = (await call('review.cases', { review })).at(-1);
  await call('review.confirmRest', { review, answerId: last.answers[0].answerId });
  const db = new Database(path, { readOnly: true });
  onTestFinished(() => db.close());
  return { db, path, caseIds: readCaseIds(db), models: readModels(db), marks: readMarks(db) };
}

const briefly = { textOf: () => null };
const workerFile = join(root, 'dist/node/worker.js');

test('a case that the second thread read is the one that the job would have read', async () => {
  const { db, ...reading } = await sampleReading();
  const { caseIds, models, marks } = reading;
  const ahead = new ReadAhead(workerFile, reading);
  const id = caseIds.at(-1);
  // The thread reads nothing that the job has reached, so it is given time to send the last case first.
  await ahead.ended;
  const rows = ahead.take(id);
  await ahead.end();
  const own = readCase(db, id, models, marks, { briefly });
  expect(rows).toBeDefined();
  expect(own.answers[0].decisions).not.toEqual([]);
  expect(readCase(db, id, models, marks, { briefly, rows })).toEqual(own);
});

test('a second thread that fails leaves the reading to the job', async () => {
  const { db: _, ...reading } = await sampleReading();
  const ahead = new ReadAhead(workerFile, { ...reading, path: `${reading.path}.missing` });
  await ahead.end();
  expect(ahead.take(reading.caseIds.at(-1))).toBeUndefined();
});
