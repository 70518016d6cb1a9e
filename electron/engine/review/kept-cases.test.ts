import { join } from 'node:path';
import { expect, test } from 'vitest';
import { job, startEngine } from '../../../e2e/support/engine';
import { seededRandom } from '../../../shared/statistics/random';
import { methods } from '../methods/table';
import { reportJob } from '../results/report';

async function sampleReview() {
  const engine = await startEngine();
  const { review, path } = await engine.call('review.openSample', {});
  const cases = await engine.call('review.cases', { review });
  const answerIds = cases.flatMap(({ answers }) => answers.map(({ answerId }) => answerId));
  return { ...engine, review, path, cases, answerIds };
}

test('Results equals an export that reads everything anew, after each of many changes', async () => {
  const { call, folder, review, answerIds } = await sampleReview();
  const random = seededRandom(3);
  const any = (list) => list[Math.floor(random() * list.length)];
  async function anyItem() {
    const answerId = any(answerIds);
    const { items } = await call('review.answer', { review, answerId });
    return { review, answerId, claimId: any(items.filter(({ claim }) => claim.kind === 'rubric')).claim.id };
  }
  const decide = async () =>
    call('review.decide', { ...(await anyItem()), value: any(['met', 'not_met']), comment: 'Seen' });
  const changes = [
    decide,
    decide,
    () => call('review.undo', { review }),
    () => call('review.confirmRest', { review, answerId: any(answerIds) }),
    async () => call('review.editClaim', { ...(await anyItem()), level: 'S4' }),
    decide,
    async () => call('review.editClaim', { ...(await anyItem()), text: 'Reworded' }),
    () => call('review.undo', { review }),
    () => call('review.setSettings', { review, settings: { points: { A1: 9 } } }),
    decide,
    () => call('app.setPreferences', { reviewer: 'Reviewer B' }),
    decide,
  ];
  const seen = new Set();
  for (const change of [() => null, ...changes]) {
    await change();
    const report = await call('results.report', { review });
    expect(report).toEqual(await call('results.exportAndReport', { review, output: join(folder, 'whole.csv') }));
    seen.add(JSON.stringify(report));
  }
  expect(seen.size).toBeGreaterThan(8);
});

test('after a decision only its case is assessed again, and after any other change all are', async () => {
  const { call, review, path, cases, answerIds } = await sampleReview();
  const assessed = new Set();
  const rubric = methods.all[0];
  const counting = {
    ...rubric,
    assessor:
      (...rules) =>
      (record) => {
        assessed.add(record.case.id);
        return rubric.assessor(...rules)(record);
      },
  };
  const remembering = { ...job, memory: {}, methods: { all: [counting], byId: () => counting } };
  async function casesAssessed(revision) {
    assessed.clear();
    await reportJob({ path, revision }, remembering);
    return assessed.size;
  }
  expect(await casesAssessed('first')).toBe(cases.length);
  expect(await casesAssessed('first')).toBe(0);
  const [answerId] = answerIds;
  const { items } = await call('review.answer', { review, answerId });
  await call('review.decide', { review, answerId, claimId: items[0].claim.id, value: 'not_met' });
  expect(await casesAssessed('first')).toBe(1);
  expect(await casesAssessed('second')).toBe(cases.length);
});
