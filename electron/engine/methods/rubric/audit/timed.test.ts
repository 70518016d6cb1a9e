import { expect, test } from 'vitest';
import { readCsv, type SheetRow, saveCsv, TestReview } from '../../../../../e2e/support/team';
import { methodsParagraph } from '../../../../../shared/methods/rubric/audit/methods-paragraph';
import { statisticsNotes } from '../../../../../shared/methods/rubric/audit/wording';
import type { RubricReport } from '../../../../../shared/methods/rubric/calls';

const draw = ({ engine, review }: TestReview, options: { minutes: number; [more: string]: unknown }) =>
  engine.call('audit.drawTimed', { review, ...options });
const statisticsOf = async ({ engine, review }: TestReview) =>
  ((await engine.call('results.report', { review })) as RubricReport).statistics!;
const scores = async (study: TestReview) => (await statisticsOf(study)).models.map(({ corrected }) => corrected);
const answersOf = (rows: SheetRow[]) => [...new Set(rows.map(({ answer }) => answer))];

async function sheet(study: TestReview, options: { minutes: number; [more: string]: unknown }) {
  const { stretch } = await draw(study, options);
  return readCsv(await study.packet('audit.csv', { scope: 'audit', stretch }));
}

let sheets = 0;
/** Merges the rows as a reviewer who finds only odd-numbered claims met. */
function decide(study: TestReview, rows: SheetRow[], reviewer = 'Reviewer B') {
  const filled = rows.map((row) => ({ ...row, decision: Number(row.claim_number) % 2 ? 'Y' : 'N' }));
  return study.merge([saveCsv(study.file(`filled-${sheets++}.csv`), filled)], reviewer);
}

test('only the longest wholly decided beginning counts, from three answers a model', async () => {
  const study = await TestReview.withSample();
  const rows = await sheet(study, { minutes: 20, seed: 1 });
  const answers = answersOf(rows);
  const between = (from: number, to?: number) => rows.filter((row) => answers.slice(from, to).includes(row.answer));
  expect(answers.length).toBeGreaterThan(12);

  await decide(study, between(0, 6));
  expect((await statisticsOf(study)).models.map(({ withheld }) => withheld)).toEqual(['open', 'open', 'open']);
  await decide(study, between(6, 9));
  const early = await scores(study);
  expect(early).not.toContain(null);

  const [hard, ...later] = between(9);
  await decide(study, later);
  const gapped = await statisticsOf(study);
  expect(gapped.models.map(({ corrected }) => corrected)).toEqual(early);
  expect(gapped.audit).toMatchObject({ state: 'open', timed: { countedAnswers: 9, afterGap: answers.length - 10 } });
  expect(statisticsNotes(gapped).map(({ en }) => en)).toContainEqual(expect.stringContaining('once every earlier one'));
  expect(methodsParagraph(gapped)).toContain(
    `9 answers with ${between(0, 9).length} pairs, of which all were decided with`,
  );
  expect(gapped.judges[0]?.items).toBe(between(0, 9).length);

  await decide(study, [hard!]);
  expect((await statisticsOf(study)).audit).toMatchObject({
    state: 'complete',
    timed: { countedAnswers: answers.length },
  });
});

test('asking again repeats the undecided work, then goes on, and ends with the exact scores', async () => {
  const [study, twin] = [await TestReview.withSample(), await TestReview.withSample()];
  const shown = (rows: SheetRow[]) => rows.map((row) => `${row.answer_text} ${row.claim}`);
  const first = await sheet(study, { minutes: 12, seed: 3 });
  expect(await sheet(study, { minutes: 12 })).toEqual(first);
  await decide(study, first);
  const second = await sheet(study, { minutes: 12, seed: 3 });
  const both = shown([...first, ...second]);
  expect(shown(await sheet(twin, { minutes: 25, seed: 3 })).slice(0, both.length)).toEqual(both);

  await decide(study, await sheet(study, { minutes: 1000 }));
  const { models, audit } = await statisticsOf(study);
  expect(audit).toMatchObject({ state: 'complete', drawn: 204, share: 1 });
  for (const { decided, corrected } of models) {
    const exact = expect.closeTo(decided ?? -1, 4);
    expect(corrected).toEqual({ estimate: exact, low: exact, high: exact });
  }
  expect((await study.engine.call('audit.plan', { review: study.review })).forecasts).toEqual([]);
  expect(await draw(twin, { minutes: 5, seed: 4 })).toMatchObject({ kept: false, replaced: true });
});

test('a small review is offered whole, and the forecast says what the draw then holds', async () => {
  const study = await TestReview.withSample();
  const { forecasts } = await study.engine.call('audit.plan', { review: study.review });
  const all = forecasts.at(-1)!;
  expect(all).toMatchObject({ everything: true, claims: 204, answers: 36, margin: 0 });
  expect(forecasts.filter(({ margin }) => margin === null || margin > 0.25)).toEqual([]);
  expect((await draw(study, { minutes: all.minutes })).audit).toMatchObject({ drawn: 204 });
});

test("a colleague's stretch follows hers, stays out of her queue, and comes back in the same order", async () => {
  const study = await TestReview.withSample();
  const { engine, review } = study;
  const hers = await sheet(study, { minutes: 12, seed: 1, use: 'own' });
  const { stretch } = await draw(study, { minutes: 6, use: 'colleague' });
  const theirs = readCsv(await study.packet('next.csv', { scope: 'audit', stretch }));
  expect(answersOf([...hers, ...theirs])).toHaveLength(answersOf(hers).length + stretch.answers);
  expect(await engine.call('audit.plan', { review })).toMatchObject({ withColleague: stretch.answers });

  async function queueOrder(of: TestReview) {
    const labels: string[] = [];
    const seek = (from?: number) => engine.call('review.seek', { review: of.review, queue: 'audit', from });
    for (let view = await seek(); view && !labels.includes(view.model.name); view = await seek(view.answer.id)) {
      labels.push(view.model.name);
    }
    return labels;
  }
  const packet = await study.open(await study.packet('next.review', { scope: 'audit', stretch }));
  expect(await queueOrder(packet)).toEqual(answersOf(theirs));
  await engine.call('audit.enter', { review });
  expect(await queueOrder(study)).toEqual(answersOf(hers));
  expect((await engine.call('review.progress', { review })).queues[0]?.open).toBe(hers.length);
  await engine.call('audit.takeBack', { review });
  expect(await queueOrder(study)).toEqual(answersOf([...hers, ...theirs]));
});

test('an answer that the order reaches twice is shared claim by claim, so that none is left to nobody', async () => {
  const study = await TestReview.withSample();
  const { engine, review } = study;
  const hers = await sheet(study, { minutes: 15, seed: 1, use: 'own' });
  const { stretch } = await draw(study, { minutes: 1000, use: 'colleague' });
  const theirs = readCsv(await study.packet('next.csv', { scope: 'audit', stretch }));
  expect(answersOf(hers).filter((answer) => answersOf(theirs).includes(answer))).not.toEqual([]);
  expect(await engine.call('audit.plan', { review })).toMatchObject({
    left: { claims: hers.length },
    withColleague: answersOf(theirs).length,
  });

  await study.as('Reviewer A');
  await engine.call('audit.enter', { review });
  const seek = () => engine.call('review.seek', { review, queue: 'audit', openOnly: true });
  let left = hers.length;
  for (let view = await seek(); view; view = await seek()) {
    expect((await engine.call('review.progress', { review })).queues).toMatchObject([{ open: left }]);
    for (const { claim } of view.items) {
      await engine.call('review.decide', { review, answerId: view.answer.id, claimId: claim.id, value: 'met' });
      left--;
    }
  }
  expect(left).toBe(0);
  expect((await engine.call('review.timeLeft', { review })).seconds.audit ?? 0).toBe(0);
  await engine.call('audit.leave', { review });
  await decide(study, theirs);
  expect((await statisticsOf(study)).audit).toMatchObject({ state: 'complete', decided: 204, conflicts: 0 });
});

test('the stated margin holds on both sides of every score', async () => {
  const study = await TestReview.withSample();
  await decide(study, await sheet(study, { minutes: 12, seed: 3 }));
  const { audit, models } = await statisticsOf(study);
  const sides = models.flatMap(({ corrected: it }) => [it!.estimate - it!.low, it!.high - it!.estimate]);
  expect(audit?.timed?.margin).toBeCloseTo(Math.max(...sides), 3);
});

test('edits, earlier decisions and decisions in sight of the votes', async () => {
  const study = await TestReview.withSample();
  const { engine, review } = study;
  const hand = await study.as('Reviewer A');
  await hand.decide(1, 'not_met');
  await decide(study, await sheet(study, { minutes: 15, seed: 2 }));
  const before = await scores(study);

  await hand.edit(2, { text: 'Reworded' });
  expect((await statisticsOf(study)).models.map(({ withheld }) => withheld)).toEqual(Array(3).fill('outdated'));
  expect(await engine.call('audit.plan', { review })).toMatchObject({ extends: false });
  await hand.undo();

  await hand.decide(1, null);
  expect(await scores(study)).toEqual([null, null, null]);
  await engine.call('audit.enter', { review });
  expect((await engine.call('review.seek', { review, queue: 'audit', openOnly: true }))?.answer.id).toBe(1);
  await hand.decide(1, 'not_met');
  await engine.call('audit.leave', { review });
  expect(await scores(study)).toEqual(before);

  // An answer that she picks herself changes nothing, until the audit reaches it.
  const views = await Promise.all(
    [...Array(36).keys()].map((at) => engine.call('review.answer', { review, answerId: at + 1 })),
  );
  const undrawn = views.find(({ items }) =>
    items.every(({ places }) => places.every(({ queue }) => queue !== 'audit')),
  )!;
  await engine.call('review.confirmRest', { review, answerId: undrawn.answer.id });
  expect(await scores(study)).toEqual(before);
  await decide(study, await sheet(study, { minutes: 1000 }));
  expect((await statisticsOf(study)).audit?.sighted).toBeGreaterThan(0);
});
