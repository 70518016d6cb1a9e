import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { startEngine } from '../../../../e2e/support/engine';
import { check } from '../../../../e2e/support/fact-check';
import { kidney, kidneyScript, treeModel, treeQuestion } from '../../../../e2e/support/tree-model';

const grown = { 1: 'reject', 1.1: 'accept', 1.2: 'reject', '1.2.1': 'accept', '1.2.2': 'reject', 2: 'accept' };

test('a claim that sounds right is rejected through a sub-claim two levels down', async () => {
  const tree = await check();
  const asked = await tree.run();
  expect(await tree.outcomes()).toEqual(grown);
  expect(asked).toHaveLength(9);
  expect(asked.find(({ subject }) => subject === kidney.leaf).ancestors).toEqual([kidney.claim, kidney.middle]);
  expect((await tree.node('1')).detail).toMatchObject({
    span: { start: 0, end: kidney.claim.length },
    ownKnowledge: false,
  });
  expect((await tree.node('1')).detail.evidence[0]).toMatchObject({ document: 'guide.txt', page: 2, cited: true });
  expect((await tree.view()).score).toEqual({ value: 0.5, low: 0.5, high: 0.5 });
  expect(await tree.run()).toEqual([]);
});

test('siblings are asked at the same time', async () => {
  const model = treeModel(kidneyScript);
  const waiting = [];
  const reply = async (request) => {
    const { step, ancestors } = treeQuestion(request);
    // Neither is answered until both have arrived.
    if (step === 'check' && ancestors.length === 2) {
      await new Promise((resolve) => waiting.push(resolve) === 2 && waiting.map((release) => release()));
    }
    return model(request);
  };
  const tree = await check({ reply });
  await tree.run();
  expect(await tree.outcomes()).toEqual(grown);
});

describe('a model that spawns sub-claims for ever', () => {
  const spawning = (subclaims) => (request) => {
    const question = treeQuestion(request);
    if (question.step !== 'check') return treeModel({})(request);
    return JSON.stringify({ verdict: 'need_more', subclaims: subclaims(question) });
  };
  const endless = spawning(({ subject }) => Array.from({ length: 9 }, (_, at) => `${subject} ${at}`));

  test.each([
    [{}, 3, 'depth'],
    [{ maxDepth: 1 }, 1, 'depth'],
    [{ maxDepth: 6, maxCalls: 11 }, 2, 'budget'],
  ])('is stopped by the limits %j', async (limits, depth, stop) => {
    const tree = await check({ text: kidney.claim, reply: endless });
    const { settings } = await tree.set(limits);
    const asked = await tree.run();
    const { items } = await tree.view();
    expect(asked.length - 1).toBeLessThanOrEqual(settings.maxCalls);
    expect(Math.max(...items.map(({ detail }) => detail.depth))).toBe(depth);
    expect(items.filter(({ detail }) => detail.depth === 1)).toHaveLength(3);
    expect(items.at(-1).detail.stop).toBe(stop);
    expect(new Set(items.map(({ outcome }) => outcome))).toEqual(new Set(['unsubstantiated']));
  });

  test('is stopped when it goes round in circles', async () => {
    const tree = await check({ text: kidney.claim, reply: spawning(() => [kidney.claim, 'One.', 'Two.']) });
    await tree.run();
    expect(Object.keys(await tree.outcomes())).toHaveLength(3);
    expect((await tree.node('1.2')).detail.stop).toBe('repeats');
  });
});

test('an invented citation is refused', async () => {
  const reply = treeModel({ [kidney.sound]: { verdict: 'reject', id: 'P7', quote: 'often causes it' } });
  const tree = await check({ text: kidney.sound, reply });
  await tree.run();
  const node = await tree.node('1');
  expect(node).toMatchObject({ outcome: 'unsubstantiated', detail: { invented: ['P7'], stop: 'uncited' } });
  expect(node.detail.evidence.filter(({ cited }) => cited)).toEqual([]);
  expect(node.queues).toContain('unquoted');
});

test.each([
  ['extract', `${kidney.claim} ${kidney.sound}`, { part1: null }, null, 9],
  ['check', kidney.leaf, { ...grown, 1: null, 1.2: null, '1.2.2': null }, { value: 1, low: 0.5, high: 1 }, 3],
  ['consolidate', kidney.claim, { ...grown, 1: null }, { value: 1, low: 0.5, high: 1 }, 1],
])(
  'a failure to %s is unresolved, and the next run asks only what is missing',
  async (step, subject, outcomes, score, left) => {
    let failing = true;
    const reply = (request) => {
      const question = treeQuestion(request);
      return failing && question.step === step && question.subject === subject
        ? 'I would rather not.'
        : treeModel(kidneyScript)(request);
    };
    const tree = await check({ reply });
    await tree.run();
    expect(await tree.outcomes()).toEqual(outcomes);
    expect((await tree.view()).score).toEqual(score);
    failing = false;
    expect(await tree.run()).toHaveLength(left);
    expect(await tree.outcomes()).toEqual(grown);
  },
);

test('claims that have nothing to do with the text are not taken for its claims', async () => {
  const tree = await check({ reply: () => JSON.stringify({ claims: [{ quote: 'some words', claim: 'An example' }] }) });
  await tree.run();
  expect(await tree.outcomes()).toEqual({ part1: null });
});

test('a long document is listed part by part, and every claim is placed in its own text', async () => {
  const sentences = Array.from(
    { length: 30 },
    (_, at) => `Drug ${at} ${'is very well tolerated and '.repeat(30)}safe.`,
  );
  const tree = await check({ text: sentences.join(' '), library: false });
  await tree.run();
  const placed = [];
  for (const { answers } of await tree.engine.call('review.cases', { review: tree.review })) {
    const { answer, items } = await tree.engine.call('review.answer', {
      review: tree.review,
      answerId: answers[0].answerId,
    });
    placed.push(items.map(({ detail: { span } }) => answer.text.slice(span.start, span.end)));
  }
  expect([placed.length, placed.flat()]).toEqual([2, sentences]);
});

test('with no library, verdicts need no citation, and each says what it rests on', async () => {
  const tree = await check({ library: false });
  await tree.run();
  expect(await tree.outcomes()).toEqual(grown);
  expect((await tree.view()).items.map(({ detail }) => detail.ownKnowledge)).toEqual(Array(6).fill(true));
});

describe('a reviewer', () => {
  test('overrules a leaf, and the parents and the score follow with no model call', async () => {
    const tree = await check();
    await tree.run();
    const { view } = await tree.decide('1.2.2', 'accept');
    expect(new Set(Object.values(await tree.outcomes()))).toEqual(new Set(['accept']));
    expect(view).toMatchObject({ score: { value: 1 }, judgesScore: 0.5 });
    expect(await tree.run()).toEqual([]);

    await tree.decide('1.1', 'unsubstantiated');
    expect((await tree.outcomes())[1]).toBe('unsubstantiated');
    await tree.decide('1', 'reject');
    expect(await tree.node('1')).toMatchObject({ outcome: 'reject', verdict: 'unsubstantiated' });
    for (let step = 0; step < 3; step++) await tree.engine.call('review.undo', { review: tree.review });
    expect(await tree.outcomes()).toEqual(grown);
  });

  test('rules on a leaf in a blind packet, and it flows up once merged', async () => {
    const tree = await check();
    await tree.run();
    const output = join(tree.engine.folder, 'packet.review');
    await tree.engine.call('team.packet', { review: tree.review, output, blind: true });
    const colleague = await startEngine({ reviewer: 'Reviewer B' });
    const { review } = await colleague.call('review.open', { path: output });
    const { answer, items } = await colleague.call('review.seek', { review, queue: 'all' });
    expect(items.map(({ outcome }) => outcome)).toEqual(Array(6).fill(null));
    const claimId = items.find(({ claim }) => claim.text === kidney.leaf).claim.id;
    await colleague.call('review.decide', { review, answerId: answer.id, claimId, value: 'accept' });
    await colleague.call('review.close', { review });
    await tree.engine.call('team.merge', { review: tree.review, paths: [output] });
    expect((await tree.outcomes())[1]).toBe('accept');
  });

  test('adds a missed claim, which the next run checks', async () => {
    const tree = await check({ text: kidney.sound });
    await tree.run();
    const answerId = (await tree.view()).answer.id;
    await tree.engine.call('review.addClaim', { review: tree.review, answerId, kind: 'claim', text: kidney.leaf });
    expect(await tree.outcomes()).toEqual({ 1: 'accept', 2: null });
    expect(await tree.run()).toHaveLength(1);
    expect(await tree.view()).toMatchObject({ score: { value: 0.5 }, judgesScore: 1 });
  });

  test('sees the cited passages on a computer that lacks the library, and is told why she cannot run', async () => {
    const tree = await check();
    await tree.run();
    await tree.engine.call('claimTree.removeSource', { id: tree.sources[0].id });
    expect((await tree.node('1.2.2')).detail.evidence[0].text).toBe(kidney.pages[1]);
    await expect(tree.run('other')).rejects.toThrow(
      /guide.txt is in this review’s evidence library, but not on this computer/,
    );
  });
});

describe('after a change', () => {
  test('of library, only what would be asked differently is asked', async () => {
    const tree = await check();
    await tree.run();
    await tree.set({ sources: [...tree.sources, ...(await tree.addSource('more.md', 'Metformin upsets a stomach.'))] });
    expect(await tree.outcomes()).toEqual({ 1: null, 2: null });
    expect((await tree.run()).map(({ subject }) => subject)).toEqual([kidney.sound]);
    expect(await tree.outcomes()).toEqual(grown);
    await tree.set({ sources: tree.sources });
    expect(await tree.outcomes()).toEqual(grown);
  });

  test('of model, no branch of the old tree is inherited', async () => {
    const direct = treeModel({ ...kidneyScript, [kidney.claim]: { verdict: 'unsubstantiated' } });
    const tree = await check({
      reply: (request) => (request.model === 'other' ? direct : treeModel(kidneyScript))(request),
    });
    await tree.run();
    await tree.run('other');
    expect(await tree.outcomes()).toEqual({ 1: 'unsubstantiated', 2: 'accept' });
  });

  test('to the rule alone, parents cost no call', async () => {
    const tree = await check();
    await tree.set({ consolidation: 'rule' });
    expect(await tree.run()).toHaveLength(7);
    expect(await tree.outcomes()).toEqual(grown);
  });
});

test('an answer of a rubric review is fact-checked in a review of its own', async () => {
  const engine = await startEngine();
  const rubric = await engine.call('review.openSample', {});
  const source = await engine.call('review.seek', { review: rubric.review, queue: 'all' });
  const made = await engine.call('claimTree.fromAnswer', {
    review: rubric.review,
    answerId: source.answer.id,
    sources: [],
  });
  expect(made).toMatchObject({ method: 'claim-tree', cases: 1 });
  expect(await engine.call('review.seek', { review: made.review, queue: 'unresolved' })).toMatchObject({
    answer: { text: source.answer.text },
    case: { question: source.case.question },
    model: { name: source.model.name },
  });
});

test('the sample is whole, and overruling its one wrong leaf brings it into line with its gold labels', async () => {
  const engine = await startEngine();
  const { review } = await engine.call('review.openSample', { method: 'claim-tree' });
  const { answer, items } = await engine.call('review.seek', { review, queue: 'all' });
  expect(items.filter(({ queues }) => queues.includes('unquoted') || queues.includes('unresolved'))).toEqual([]);
  const claimId = items.find(({ claim }) => claim.text.startsWith('Linagliptin')).claim.id;
  await engine.call('review.decide', { review, answerId: answer.id, claimId, value: 'reject' });
  const { model, reviewed } = (await engine.call('claimTree.figures', { review })).overall;
  expect(model.claims).toEqual({ accept: 21, reject: 3, unsubstantiated: 1, unresolved: 0 });
  expect(model.gold).toMatchObject({ labels: 22, accuracy: 21 / 22, unalignedGold: 0, unalignedClaims: 0 });
  expect(reviewed.gold.accuracy).toBe(1);
});
