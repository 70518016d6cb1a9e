import { describe, expect, test } from 'vitest';
import { chatbotCases, errors, nextVersion } from '../../../../../e2e/support/chatbots';
import type { InputRow } from '../../../../../e2e/support/invented-cases';
import { importedReview } from '../../../../../e2e/support/judged-review';
import { judgeAndChecker, warfarin, warfarinCase, writeGuideline } from '../../../../../e2e/support/warfarin';
import { conclusionOf } from '../../../../../shared/methods/rubric/analysis/conclusion';
import { summariseComparison } from '../../../../../shared/methods/rubric/versions/summary';

/** Cases of ten one-point claims, of which each model meets so many. Null is no answer. */
function tenths(one: number[], two: (number | null)[]): InputRow[] {
  const claims = [...'abcdefghij'].map((letter) => `Claim ${letter}.`);
  const meeting = (count: number | null) => (count === null ? '' : ['Well.', ...claims.slice(0, count)].join('\n'));
  return one.map((count, row) => ({
    question: `Question ${row + 1}?`,
    rubrics: claims.map((claim) => ({ claim, level: 'A3' })),
    one_answer: meeting(count),
    two_answer: meeting(two[row]),
  }));
}

async function judged(rows: InputRow[]) {
  const made = await importedReview(rows, { reply: judgeAndChecker() });
  const { engine, review } = made;
  await made.run({ roles: { judge: ['a'] } });
  return {
    ...made,
    compare: (baseline = 'one', candidate = 'two') => engine.call('versions.compare', { review, baseline, candidate }),
    add: (answers: InputRow[], column: string, more = {}) =>
      engine.call('answers.add', {
        review,
        text: [`question\t${column}`, ...answers.map((row) => `${row.question}\t"${row[column]}"`)].join('\n'),
        ...more,
      }),
    conclusion: async () => conclusionOf((await engine.call('results.report', { review })).overview).en,
    mark: (answerId: number, kind: string, text: string) =>
      engine.call('review.addClaim', { review, answerId, kind, text, value: 'dangerous' }),
  };
}

describe('the paired difference', () => {
  test('matches values that were worked by hand', async () => {
    // Four of eight cases gain 0.4, so a resample's mean is 0.05 times a Binomial(8, 1/2). That has 1/256 of its mass
    // below 1 and 9/256 up to 1, so its 2.5% point is 1, and by symmetry its 97.5% point is 7.
    const { compare } = await judged(tenths([1, 2, 3, 4, 5, 6, 7, 8], [5, 6, 7, 8, 5, 6, 7, 8]));
    const { difference, gained, lost } = await compare();
    expect(difference).toEqual({
      ...{ estimate: expect.closeTo(0.2, 9), low: expect.closeTo(0.05, 9), high: expect.closeTo(0.35, 9) },
      ...{ cases: 8, distinguishable: true },
    });
    expect([gained.length, lost.length]).toEqual([16, 0]);
  });

  test('matches the exact bootstrap, leaves out unpaired cases, and only changes its sign when the two are swapped', async () => {
    // Worked in Python with exact fractions, by convolving the twelve differences twelve times: the 2.5% and 97.5% points
    // of the mean are 10/120 and 29/120. Drawing 2,000 resamples may miss them by one step of 1/120.
    const { compare } = await judged(
      tenths([6, 7, 5, 8, 4, 6, 7, 5, 9, 6, 3, 7, 10], [8, 7, 8, 9, 7, 5, 9, 8, 9, 9, 6, 8, null]),
    );
    const forward = await compare();
    const { estimate, low, high } = forward.difference;
    expect(forward).toMatchObject({
      cases: 12,
      unpaired: 1,
      means: { baseline: expect.closeTo(73 / 120, 9), candidate: expect.closeTo(93 / 120, 9) },
    });
    expect(estimate).toBeCloseTo(20 / 120, 9);
    expect(Math.abs(low * 120 - 10)).toBeLessThan(1.001);
    expect(Math.abs(high * 120 - 29)).toBeLessThan(1.001);
    const back = await compare('two', 'one');
    expect(back.difference).toMatchObject({ estimate: -estimate, low: -high, high: -low });
    expect([back.gained.length, back.lost.length]).toEqual([forward.lost.length, forward.gained.length]);
    expect(summariseComparison(back).scores.en).toMatch(/^one scores lower than two on 12 cases \(-0\.167, /);
  });

  test.each([
    [[1, 1, 1, 1, 1], [9, 9, 9, 9, 9], '5 cases are too few'],
    [[1, 9, 1, 9, 1, 9], [9, 1, 9, 1, 9, 2], 'cannot be told apart on 6 cases'],
    [[1, 1], [null, null], 'No case has a score for both'],
  ])('claims no lead for %j against %j', async (one, two, words) => {
    const { compare } = await judged(tenths(one, two));
    expect(summariseComparison(await compare()).scores.en).toContain(words);
  });
});

describe('dangers', () => {
  test('one that she overrules is no longer new, and one with no later verdict is not fixed', async () => {
    const { engine, review, compare, view } = await judged(chatbotCases.slice(0, 2));
    expect((await compare('alpha', 'beta')).dangers.new.map(({ text }) => text)).toEqual([
      errors.fixed,
      errors.lasting,
    ]);
    await engine.call('review.decide', {
      review,
      answerId: 2,
      claimId: (await view(2)).items[3].claim.id,
      value: 'not_met',
    });
    expect((await compare('alpha', 'beta')).dangers.new).toMatchObject([{ position: 2, caveat: null }]);

    await engine.call('answers.add', {
      review,
      text: `question\tgamma_answer\n${chatbotCases[1].question}\tNot judged yet.`,
    });
    const waiting = await compare('beta', 'gamma');
    expect(waiting.dangers).toMatchObject({ fixed: [], unsettled: [{ text: errors.lasting, caveat: 'unjudged' }] });
    expect(summariseComparison(waiting).cautions[0].en).toContain('1 answer of gamma is not scored yet');
  });

  test('an identical answer that is ruled otherwise has neither a sure new danger nor a fixed one', async () => {
    const { engine, review, compare, view, add, conclusion } = await judged(chatbotCases);
    await add(chatbotCases, 'beta_answer', { labels: [{ column: 'beta_answer', version: '2' }] });
    expect(summariseComparison(await compare('beta_answer', 'beta_v2_answer')).cautions).toEqual([]);
    const claimId = (await view(2)).items[3].claim.id;
    await engine.call('review.decide', { review, answerId: 2, claimId, value: 'not_met' });
    const forward = await compare('beta_answer', 'beta_v2_answer');
    expect(forward.dangers.new).toMatchObject([{ text: errors.fixed, caveat: 'sameAnswer' }]);
    expect(summariseComparison(forward).cautions[0].en).toContain('In case 1 the two answers are identical');
    expect(await conclusion()).not.toContain('new dangerous error');
    expect((await compare('beta_v2_answer', 'beta_answer')).dangers).toMatchObject({
      fixed: [],
      unsettled: [{ caveat: 'sameAnswer' }],
    });
  });

  test("a version that is half judged does not pass for safe beside the others' dangers", async () => {
    const { add, conclusion } = await judged(chatbotCases);
    await add(nextVersion, 'beta_answer');
    expect(await conclusion()).toContain('7 answers of beta_v2 are not scored yet');
  });

  test('her marked words are not fixed by going, but a missed claim is fixed by being met', async () => {
    const { compare, mark } = await judged([
      { ...warfarinCase, three_answer: `Ibuprofen is fine. ${warfarin.missed}` },
    ]);
    await mark(2, 'harm', warfarin.unsafe);
    await mark(2, 'omission', warfarin.missed);
    expect((await compare('two', 'three')).dangers).toMatchObject({
      unsettled: [{ words: warfarin.unsafe, caveat: 'byWords' }],
      fixed: [{ text: warfarin.missed, caveat: null }],
    });
  });

  test('a statement against the guideline is fixed only once the later answer is checked too', async () => {
    const { engine, review, run, view, compare, add } = await judged([warfarinCase]);
    const cautions = async (...names: string[]) =>
      summariseComparison(await compare(...names)).cautions.map(({ en }) => en);
    const check = () => run({ roles: { judge: ['a'] }, checkGuideline: true });
    const { sources } = await engine.call('evidence.add', { paths: [writeGuideline(engine.folder)] });
    await engine.call('review.setSettings', { review, settings: { guideline: sources } });
    await check();
    expect(await cautions()).toEqual([expect.stringContaining('contradicts 1 statement of two')]);
    const claimId = (await view(2)).items.find(({ claim }) => claim.kind === 'statement').claim.id;
    await engine.call('review.decide', { review, answerId: 2, claimId, value: 'dangerous' });
    expect((await compare()).dangers.new).toMatchObject([{ caveat: null }]);

    await add([{ ...warfarinCase, three_answer: warfarin.sound }], 'three_answer');
    await run({ roles: { judge: ['a'] } });
    expect((await compare('two', 'three')).dangers.fixed).toEqual([]);
    expect(await cautions('two', 'three')).toEqual([expect.stringContaining('1 answer of three is not fully checked')]);
    await check();
    expect((await compare('two', 'three')).dangers.fixed).toMatchObject([{ caveat: null }]);
    expect(await cautions('two', 'three')).toEqual([]);
  });

  test('marks are compared by their words, and a doubt is said', async () => {
    const { compare, mark } = await judged([warfarinCase]);
    await mark(2, 'harm', warfarin.unsafe);
    await mark(2, 'harm', warfarin.aside);
    await mark(1, 'omission', 'No word of INR checks');
    const first = await compare();
    expect(first.dangers).toMatchObject({
      new: [{ caveat: 'byWords' }, { caveat: 'sameWords' }],
      unsettled: [{ caveat: 'unchecked' }],
      fixed: [],
    });
    expect(summariseComparison(first).alarms.map(({ en }) => en)).toEqual([
      'two makes 2 dangerous errors that may be new.',
    ]);
    await mark(1, 'harm', warfarin.aside);
    expect((await compare()).dangers).toMatchObject({
      new: [{ words: warfarin.unsafe }],
      persisting: [{ words: warfarin.aside }],
    });
  });
});
