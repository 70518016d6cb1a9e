import { readFileSync } from 'node:fs';
import { unzipSync } from 'fflate';
import { expect, test } from 'vitest';
import { answersIn, readCsv, TestReview } from '../../../e2e/support/team';

/** A model's name, a judge's, a judge's reason, the extractor's, a colleague and her comment. */
const SECRETS = ['Model A', 'Model B', 'Judge 1', 'The adult dose is given', 'Botany', 'Reviewer Z', 'My own view'];

async function workedOn() {
  const study = await TestReview.withSample();
  await (await study.as('Reviewer Z')).decide(1, 'not_met', { comment: 'My own view' });
  await study.engine.call('audit.draw', { review: study.review, share: 0.5, seed: 1 });
  return study;
}

function secretsIn(path: string) {
  const bytes = readFileSync(path);
  const parts = path.endsWith('.xlsx') ? Object.values(unzipSync(bytes)).map((part) => Buffer.from(part)) : [bytes];
  return SECRETS.filter((secret) => parts.some((part) => part.includes(secret)));
}

test("a blind packet's bytes hold no model, vote or decision, while a sighted one's do", async () => {
  const study = await workedOn();
  for (const format of ['review', 'xlsx', 'csv']) {
    for (const scope of ['all', 'part', 'audit']) {
      expect(secretsIn(await study.packet(`${scope}.${format}`, { scope })), `${scope}.${format}`).toEqual([]);
    }
  }
  expect(secretsIn(await study.packet('sighted.review', { blind: false }))).toEqual(SECRETS);
  expect(secretsIn(await study.packet('sighted.xlsx', { blind: false }))).toEqual(SECRETS.slice(0, 4));
});

test('neither the place nor the label of an answer in a blind packet follows its model', async () => {
  const study = await workedOn();
  const modelOf = new Map((await answersIn(study.path)).map(({ record }) => [record.answer.text, record.model.name]));
  const packet = (await answersIn(await study.packet('all.review'))).map(({ record }) => record);
  const firsts = packet.filter(({ model }) => model.name === 'Answer 1');
  expect(firsts.map(({ answer }) => answer.id)).toEqual(firsts.map((_, index) => 3 * index + 1));
  expect(new Set(firsts.map(({ answer }) => modelOf.get(answer.text))).size).toBeGreaterThan(1);

  const rows = readCsv(await study.packet('all.csv'));
  expect([...new Set(rows.map((row) => row.answer_text))]).toEqual(packet.map(({ answer }) => answer.text));
  expect(new Set(rows.map((row) => row.answer)).size).toBe(36);
  expect(rows.every((row) => row.decision === '')).toBe(true);
});

test('a blind packet stays blind, and its decisions come back as blind ones', async () => {
  const study = await workedOn();
  const packet = await study.open(await study.packet('audit.review', { scope: 'audit' }));
  const { engine, review } = packet;
  await expect(engine.call('audit.leave', { review })).rejects.toThrow('blind packet');
  await expect(packet.packet('leak.review', { blind: false })).rejects.toThrow();
  const view = await engine.call('review.seek', { review, queue: 'audit', openOnly: true });
  const drawn = view?.items.find((item) => item.places.some(({ queue }) => queue === 'audit'));
  await (await packet.as('Reviewer B', view?.answer.id)).decide(drawn?.claim.id ?? 0, 'met');
  await study.merge([packet.path]);
  expect(await engine.call('audit.status', { review: study.review })).toMatchObject({ decided: 1, sighted: 0 });
});

test('parts cover every case once, and a part holds nothing of the other cases', async () => {
  const study = await workedOn();
  const positions = [];
  for (const part of [1, 2, 3, 4, 5]) {
    const path = await study.packet(`${part}.review`, { scope: 'part', part, parts: 5, blind: false });
    const answers = await answersIn(path);
    expect(answers.every(({ assessment }) => assessment.score !== null)).toBe(true);
    expect(readFileSync(path).includes('cashews')).toBe(part === 1);
    positions.push(...new Set(answers.map(({ record }) => record.case.position)));
  }
  expect(positions.sort((a, b) => a - b)).toEqual([1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12]);
  await expect(study.packet('none.review', { scope: 'part', part: 3, parts: 2 })).rejects.toThrow('no claims to send');
  await expect(study.packet('packet.pdf')).rejects.toThrow('.review, .xlsx or .csv');
});

test('a blind packet of claim trees keeps their claims without their votes, and merges back', async () => {
  const study = await TestReview.withSample('claim-tree');
  const packet = await study.open(await study.packet('trees.review'));
  const [[sent], [kept]] = [await answersIn(packet.path), await answersIn(study.path)];
  const outline = (answer: typeof sent) =>
    answer?.assessment.items.map(({ claim, detail }) => [claim.key, detail.depth]);
  expect(outline(sent)).toEqual(outline(kept));
  expect(sent?.record.votes).toEqual([]);

  const leaf = sent?.assessment.items.findLast(({ claim }) => claim.parentId !== null)?.claim;
  await (await packet.as('Reviewer B')).decide(leaf?.id ?? 0, 'reject');
  await study.merge([packet.path]);
  expect((await study.state())[0]?.items[leaf?.key ?? '']?.slice(2)).toEqual(['reject', 'decided']);
});
