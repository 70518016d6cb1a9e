import { expect, test } from 'vitest';
import { startEngine } from '../../../e2e/support/engine';
import { workbookFile } from '../../../e2e/support/input-files';
import { answersIn, readCsv, saveCsv, TestReview } from '../../../e2e/support/team';

/** Invented cases: six questions, two models and two claims. The first answer has the id 1, and its claims 1 and 2. */
async function study(rule: 'consensus' | 'majority' | null = 'consensus') {
  const engine = await startEngine();
  const rows = [1, 2, 3, 4, 5, 6].map((n) => [
    `Question ${n}?`,
    'A1: Gives fluids\nA2: Checks glucose',
    'Fluids.',
    'Rest.',
  ]);
  const path = workbookFile('cases.xlsx', { Cases: [['question', 'rubrics', 'alpha_answer', 'beta_answer'], ...rows] });
  const info = await engine.call('import.create', { path });
  const { review } = info;
  const call = (name, input = {}) => engine.call(name, { review, ...input }) as Promise<any>;
  await call('hand.set', { rule });
  return Object.assign(new TestReview(engine, review, info.path), { call });
}

const left = async ({ call }) =>
  Object.fromEntries((await call('review.progress')).queues.map((q) => [q.queue, q.open]));

async function disagree(review, values: string[], claimId = 1) {
  for (const [seat, value] of values.entries())
    await (await review.as(`Reviewer ${'ABCD'[seat]}`)).decide(claimId, value);
}

const outcome = async ({ path }) => (await answersIn(path))[0].assessment.items[0].outcome;

test('each reviewer at one computer has her own queue, and sees nothing of the models or her colleagues', async () => {
  const review = await study();
  const a = await review.as('Reviewer A');
  await a.decide(1, 'met', { comment: 'A private remark', flagged: true });
  await a.decide(2, 'met');
  expect(await left(review)).toEqual({ all: 22, flagged: 1 });
  expect((await review.call('review.seek', { queue: 'all', openOnly: true })).answer.id).not.toBe(1);

  const b = await review.as('Reviewer B');
  expect(await left(review)).toEqual({ all: 24, flagged: 0 });
  expect(await review.call('review.seek', { queue: 'flagged' })).toBeNull();
  expect((await review.item(1)).places).toEqual([{ queue: 'all', open: true }]);
  const seen = [await b.decide(1, 'not_met'), await review.call('review.history', { answerId: 1, claimId: 1 })];
  expect(JSON.stringify([...seen, await review.call('review.info')])).not.toMatch(
    /Reviewer A|private|alpha|beta|conflict/,
  );
  expect(await left(review)).toEqual({ all: 23, flagged: 0 });
  await b.undo();
  expect(await left(review)).toEqual({ all: 24, flagged: 0 });

  await review.as('reviewer  a');
  expect(await left(review)).toEqual({ all: 22, flagged: 1 });
  for (const name of ['review.cases', 'results.report', 'team.agreement'])
    await expect(review.call(name)).rejects.toMatchObject({ code: 'hand.withheld' });
  await expect(review.call('review.seek', { queue: 'conflict' })).rejects.toThrow();
  await review.call('audit.leave');
  expect((await (await review.copy('copy.review')).item(1)).ruling.value).toBe('met');
  expect((await review.call('review.info')).blind).toBe('hand');
});

test('the order of a case’s answers does not follow the order of the models', async () => {
  const review = await study();
  const keys: string[][] = [];
  let from: number | undefined;
  for (let step = 0; step < 12; step++) {
    const view = await review.call('review.seek', { queue: 'all', from });
    from = view.answer.id;
    keys[view.case.position - 1] = [...(keys[view.case.position - 1] ?? []), view.answer.key.slice(-6)];
  }
  expect(keys).toHaveLength(6);
  for (const pair of keys) expect(pair).toEqual(pair.toSorted());
});

test.each([
  [['met'], 'met', 'met'],
  [['met', 'met'], 'met', 'met'],
  [['met', 'not_met'], null, null],
  [['met', 'not_met', 'not_met'], null, 'not_met'],
  [['met', 'not_met', 'not_met', 'met'], null, null],
])('%j gives %s by consensus and %s by majority', async (values, consensus, majority) => {
  const review = await study();
  await disagree(review, values);
  expect(await outcome(review)).toBe(consensus);
  await review.call('hand.set', { rule: 'majority' });
  expect(await outcome(review)).toBe(majority);
  expect(await review.call('hand.status')).toMatchObject({ ungraded: 23, conflicts: majority === null ? 1 : 0 });
});

test('an adjudicator sees only the disagreements, still blind, and beats a majority', async () => {
  const review = await study('majority');
  await disagree(review, ['met', 'met', 'not_met']);
  const c = await review.as('Reviewer C');
  await c.decide(2, 'met');
  await review.call('review.setSettling', { settling: true });
  const view = await review.call('review.seek', { queue: 'conflict' });
  expect(view.items.map(({ ruling }) => ruling.current.length)).toEqual([3]);
  expect(JSON.stringify(view)).not.toMatch(/alpha|beta/);
  expect(await c.undo()).toBeNull();
  await expect(c.decide(2, 'not_met')).rejects.toThrow();
  await c.decide(1, 'not_met');
  expect(await outcome(review)).toBe('not_met');
  await c.undo();
  expect(await outcome(review)).toBe('met');
  await c.decide(1, 'not_met');

  await review.as('Reviewer A');
  expect((await review.call('review.info')).settling).toBe(false);
  expect((await review.item(1)).ruling).toMatchObject({ value: 'met', disputed: false });
  await review.as('Reviewer C');
  await review.call('review.setSettling', { settling: false });
  expect(await c.undo()).toBeNull();
  expect((await review.item(1)).ruling.current.map(({ settles }) => settles)).toEqual([null]);
});

test('packets and sheets are graded blind, and count like work at this computer', async () => {
  const review = await study('majority');
  await (await review.as('Reviewer A')).decide(1, 'met');
  const sheet = await review.packet('sheet.csv', { reviewer: 'Reviewer B' });
  saveCsv(
    sheet,
    readCsv(sheet).map((row) => ({ ...row, decision: 'Not Met' })),
  );
  const packet = await review.open(await review.packet('packet.review'));
  const call = (name, input = {}) => packet.engine.call(name, { review: packet.review, ...input }) as Promise<any>;
  await expect(call('hand.set', { rule: null })).rejects.toMatchObject({ code: 'hand.notInPacket' });
  await packet.as('Reviewer C');
  for (let step = 0; step < 12; step++) {
    const { answer, items } = await call('review.seek', { queue: 'all', openOnly: true });
    for (const { claim } of items)
      await call('review.decide', { answerId: answer.id, claimId: claim.id, value: 'not_met' });
  }
  expect(await call('review.seek', { queue: 'all', openOnly: true })).toBeNull();
  await call('review.copy', { output: review.file('back.review') });

  expect((await review.merge([sheet, review.file('back.review')])).conflicts).toBe(0);
  expect(await review.call('hand.status')).toMatchObject({
    reviewers: [1, 24, 24].map((graded, seat) => ({ name: `Reviewer ${'ABC'[seat]}`, graded })),
    ...{ ungraded: 0, disputed: 1, conflicts: 0 },
  });
  expect(await outcome(review)).toBe('not_met');
});

test('no run starts while grading is by hand, and a change of mind either way keeps every decision', async () => {
  const review = await study(null);
  await (await review.as('Reviewer A')).decide(1, 'met');
  await review.call('hand.set', { rule: 'consensus' });
  expect(await left(review)).toEqual({ all: 23, flagged: 0 });
  expect((await review.item(1)).outcome).toBe('met');
  await review.call('hand.setBlind', { blind: false });
  expect(Object.keys(await left(review))).toEqual(['harm', 'dangerous', 'flagged', 'conflict', 'stale', 'all']);
  await expect(review.call('run.start')).rejects.toMatchObject({ code: 'hand.noModels' });

  await review.call('hand.setBlind', { blind: true });
  expect(await review.call('hand.set', { rule: null })).toMatchObject({ blind: null, byHand: null });
  expect(await outcome(review)).toBe('met');
  await expect(review.call('run.start')).rejects.toMatchObject({ code: 'judging.noJudges' });
  await expect(review.call('hand.setBlind', { blind: true })).rejects.toMatchObject({ code: 'hand.notByHand' });
});

test.each([
  ['rubric', 'hand.alreadyVoted'],
  ['exam', 'hand.notForMethod'],
])('the %s sample cannot be graded by hand', async (method, code) => {
  const { engine, review } = await TestReview.withSample(method);
  expect((await engine.call('hand.status', { review })).offered).toBe(false);
  await expect(engine.call('hand.set', { review, rule: 'majority' })).rejects.toMatchObject({ code });
});
