import { expect, test } from 'vitest';
import { job } from '../../../../../e2e/support/engine';
import { inventedCases } from '../../../../../e2e/support/invented-cases';
import { importedReview } from '../../../../../e2e/support/judged-review';
import { answersIn, readCsv, saveCsv, TestReview } from '../../../../../e2e/support/team';
import type { Assessed } from '../../../../../shared/assessment';
import { methodsParagraph } from '../../../../../shared/methods/rubric/audit/methods-paragraph';
import { statisticsNotes } from '../../../../../shared/methods/rubric/audit/wording';
import type { RubricAssessment } from '../../../../../shared/methods/rubric/model';
import { readReview } from '../../../review/reader';
import { checkAudit } from './draw';
import { tallyFor } from './figures';

function statisticsOf({ path }: TestReview) {
  return readReview(
    path,
    (reader) => {
      const tally = tallyFor(reader);
      for (const assessed of reader.answers()) tally.add(assessed as Assessed<RubricAssessment>);
      return tally.finish();
    },
    job,
  );
}

const draw = ({ engine, review }: TestReview, options: object) => engine.call('audit.draw', { review, ...options });
const withheld = async (study: TestReview) => (await statisticsOf(study)).models.map((model) => model.withheld);
const drawnIn = async ({ path }: TestReview) =>
  (await answersIn(path)).flatMap(({ record }) => record.drawn.map((claimId) => `${record.answer.id}:${claimId}`));

/** Fills in the audit's sheet, but for its last `skip` rows, as a reviewer who finds only odd-numbered claims met. */
async function fillIn(study: TestReview, skip = 0) {
  const rows = readCsv(await study.packet('audit.csv', { scope: 'audit' }));
  const filled = rows.map((row) => ({ ...row, decision: Number(row.claim_number) % 2 ? 'Y' : 'N' }));
  await study.merge([saveCsv(study.file('filled.csv'), filled.slice(0, rows.length - skip))], 'Reviewer B');
}

test('there is no corrected score until every drawn claim is decided, nor after an edit', async () => {
  const study = await TestReview.withSample();
  expect(await withheld(study)).toEqual(['no-audit', 'no-audit', 'no-audit']);
  await draw(study, { share: 0.4, seed: 1 });
  await fillIn(study, 1);
  expect(await withheld(study)).toEqual(['open', 'open', 'open']);
  expect((await statisticsOf(study)).judges).toEqual([]);

  await fillIn(study);
  const statistics = await statisticsOf(study);
  expect(statistics.models.map((model) => model.withheld)).toEqual([null, null, null]);
  expect(statistics.judges.map(({ judge }) => judge)).toEqual([null, 'Judge 1', 'Judge 2', 'Judge 3']);
  expect(methodsParagraph(statistics)).toContain('all were decided with votes, scores and model names withheld');
  expect(statisticsNotes(statistics).map((note) => note.en)).toContainEqual(expect.stringContaining('Deductions'));

  const hand = await study.as('Reviewer A');
  await hand.edit(1, { text: 'Reworded' });
  expect(await withheld(study)).toEqual(['outdated', 'outdated', 'outdated']);
  await expect(study.engine.call('audit.enter', { review: study.review })).rejects.toThrow('Draw a new audit');
  await hand.undo();
  expect((await statisticsOf(study)).models).toEqual(statistics.models);
});

test('a change of points keeps the audit, and a change of verdicts puts it out of date', async () => {
  const study = await TestReview.withSample();
  await draw(study, { share: 0.4, seed: 1 });
  await study.engine.call('review.setSettings', { review: study.review, settings: { points: { A3: 2 } } });
  expect(await withheld(study)).toEqual(['open', 'open', 'open']);
  const oneJudge = { panel: { judge: [{ id: 'Judge 2', model: '' }] } };
  expect((await readReview(study.path, checkAudit, job, oneJudge))?.status.state).toBe('outdated');
});

test('an audit of everything gives the score with decisions, with no interval', async () => {
  const study = await TestReview.withSample();
  await draw(study, { share: 1 });
  await fillIn(study);
  for (const { decided, corrected, judges } of (await statisticsOf(study)).models) {
    const exact = expect.closeTo(decided ?? -1, 4);
    expect(corrected).toEqual({ estimate: exact, low: exact, high: exact });
    expect(judges).not.toEqual(exact);
  }
});

test('a correction that would take many answers to 0 is warned of', async () => {
  const study = await TestReview.withSample();
  await draw(study, { share: 0.5, seed: 1 });
  const rows = readCsv(await study.packet('audit.csv', { scope: 'audit' }));
  const harsh = rows.map((row) => ({ ...row, decision: row.level?.startsWith('S') ? 'Y' : 'N' }));
  await study.merge([saveCsv(study.file('filled.csv'), harsh)], 'Reviewer B');
  const statistics = await statisticsOf(study);
  expect(statistics.judges[0]).toMatchObject({ lean: 'lenient', belowThreshold: true });
  expect(statisticsNotes(statistics).map((note) => note.en)).toContainEqual(
    expect.stringMatching(/^Model A, Model B, Model C: more than a tenth of the answers score 0/),
  );
});

test('claims that a reviewer picks count for themselves before the draw, and not at all after it', async () => {
  const study = await TestReview.withSample();
  const hand = await study.as('Reviewer A');
  await hand.decide(1, 'not_met');
  expect((await draw(study, { share: 0.2, seed: 1 })).audit.earlier).toBe(1);
  const drawn = await drawnIn(study);
  expect(drawn).not.toContain('1:1');
  await fillIn(study);
  const corrected = async () => (await statisticsOf(study)).models[0]?.corrected?.estimate;
  const before = (await corrected()) ?? 0;

  await hand.decide([2, 3, 4, 5].find((claimId) => !drawn.includes(`1:${claimId}`)) ?? 0, 'not_met');
  expect(await corrected()).toBe(before);
  await hand.decide(1, 'met');
  expect(await corrected()).toBeCloseTo(before + 5 / 17 / 12, 10);

  await hand.decide(1, null);
  expect(await corrected()).toBeUndefined();
  await study.engine.call('audit.enter', { review: study.review });
  expect(await drawnIn(study)).toContain('1:1');
  await hand.decide(1, 'not_met');
  expect(await corrected()).toBe(before);
});

test('a seed repeats its draw, and gives a fresh one once more is decided', async () => {
  const [study, twin] = [await TestReview.withSample(), await TestReview.withSample()];
  const { forecasts } = await study.engine.call('audit.preview', { review: study.review });
  expect(forecasts.find(({ share }) => share === 0.2)?.decisions).toBe(41);
  expect(forecasts.at(-1)).toEqual({ share: 1, decisions: 204, margin: 0 });

  await draw(twin, { share: 0.2, seed: 7 });
  expect(await draw(study, { share: 0.2, seed: 7 })).toMatchObject({ kept: false, replaced: false });
  expect(await drawnIn(study)).toEqual(await drawnIn(twin));
  expect(await draw(study, { share: 0.2 })).toMatchObject({ kept: true, audit: { seed: 7 } });
  expect(await draw(twin, { share: 0.2, seed: 8 })).toMatchObject({ kept: false, replaced: true });
  expect(await drawnIn(study)).not.toEqual(await drawnIn(twin));

  await fillIn(study);
  expect(await draw(study, { share: 0.2, seed: 7 })).toMatchObject({ kept: true, audit: { state: 'complete' } });
  expect((await draw(study, { share: 0.21, seed: 7 })).audit.drawn).toBeGreaterThan(20);
});

test('the preview counts the answers that are not judged yet', async () => {
  const { engine, review, run, load } = await importedReview(inventedCases(2));
  await run();
  await load(inventedCases(3));
  expect(await engine.call('audit.preview', { review })).toMatchObject({ openClaims: 16, unjudgedAnswers: 2 });
});

test('blind mode withholds the results, and decisions made outside it are reported', async () => {
  const study = await TestReview.withSample();
  const { engine, review } = study;
  await expect(engine.call('audit.enter', { review })).rejects.toThrow('No audit');
  await draw(study, { seed: 1 });
  const [first = [], second = []] = (await drawnIn(study)).map((place) => place.split(':').map(Number));
  await engine.call('audit.enter', { review });
  await expect(engine.call('audit.preview', { review })).rejects.toThrow();
  await expect(engine.call('team.agreement', { review })).rejects.toThrow();
  await (await study.as('Reviewer A', first[0])).decide(first[1] ?? 0, 'met');
  await engine.call('audit.leave', { review });
  await (await study.as('Reviewer A', second[0])).decide(second[1] ?? 0, 'met');
  expect(await engine.call('audit.status', { review })).toMatchObject({ state: 'open', decided: 2, sighted: 1 });
});

test('a new draw that is asked for is made, and a sheet of the audit that it replaced is merged with a warning', async () => {
  const study = await TestReview.withSample();
  await draw(study, { share: 0.2, seed: 1 });
  const filled = async (name: string, options: object) => {
    const rows = readCsv(await study.packet(name, options)).map((row) => ({ ...row, decision: 'Y' }));
    return saveCsv(study.file(name), rows);
  };
  const warnings = async (path: string) =>
    (await study.merge([path], 'Reviewer B')).files[0]?.warnings.map(({ en }) => en);
  const old = await filled('old.csv', { scope: 'audit' });
  expect(await draw(study, { share: 0.2, replace: true })).toMatchObject({ kept: false, replaced: true });
  expect(await warnings(old)).toEqual([expect.stringContaining('a new draw has replaced')]);
  expect(await warnings(await filled('new.csv', { scope: 'audit' }))).toEqual([]);
  expect(await warnings(await filled('all.csv', { scope: 'all' }))).toEqual([]);
});

test('a second reader is asked what a colleague has decided, until she has decided it herself', async () => {
  const study = await TestReview.withSample();
  const { engine, review } = study;
  const { drawn } = (await draw(study, { share: 0.05, seed: 1 })).audit;
  await fillIn(study);
  await study.as('Reviewer A');
  expect(await engine.call('audit.decidedByOthers', { review })).toBe(drawn);
  await engine.call('audit.enter', { review, secondReader: true });
  const next = () => engine.call('review.seek', { review, queue: 'audit', openOnly: true });
  for (let left = drawn; left > 0; left--) {
    const view = await next();
    const item = view?.items.find(({ places }) => places.some(({ queue, open }) => queue === 'audit' && open));
    expect(item?.ruling.current).toEqual([]);
    const { queues } = await (await study.as('Reviewer A', view?.answer.id)).decide(item?.claim.id ?? 0, 'met');
    expect(queues).toEqual([{ queue: 'audit', total: drawn, open: left - 1 }]);
  }
  expect(await next()).toBeNull();
  expect((await engine.call('review.undo', { review }))?.queues[0]?.open).toBe(1);
  await engine.call('audit.leave', { review });
  expect((await engine.call('team.agreement', { review })).sharedItems).toBe(drawn - 1);
});
