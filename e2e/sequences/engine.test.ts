import fc from 'fast-check';
import { expect, test } from 'vitest';
import { type Expected, keyOf } from './expected';
import { voteOf } from './network';
import { columns, judges, rows, Study } from './study';

const index = (length: number) => fc.nat(length - 1);
const spot = fc.record({ row: index(rows.length), column: index(columns.length), claim: index(4) });
const value = fc.constantFrom('met', 'not_met', 'met', 'not_met', null);
const judge = fc.constantFrom(...judges);
const settings = fc.record({
  points: fc.record({
    A1: fc.constantFrom(5, 8),
    A2: fc.constantFrom(3, 0),
    A3: fc.constant(1),
    S2: fc.constantFrom(-2, -6, 0),
  }),
  minValidVotes: fc.constantFrom(1, 2, 3),
});

/** Each step is the name of one of the study's methods, and its arguments. */
const stepOf = (weight: number, name: string, ...parts) => ({
  weight,
  arbitrary: fc.tuple(fc.constant(name), ...parts),
});
const step = fc.oneof(
  stepOf(4, 'start', fc.constantFrom('run.start', 'run.continue', 'run.continue')),
  stepOf(8, 'deliver', fc.constantFrom(1, 2, 4, 20)),
  stepOf(3, 'call', fc.constantFrom('run.pause', 'run.resume', 'run.resume', 'run.cancel')),
  stepOf(2, 'restart'),
  stepOf(2, 'choose', fc.shuffledSubarray(judges, { minLength: 1 })),
  stepOf(2, 'setUpJudge', judge, index(3)),
  stepOf(1, 'removeJudge', judge),
  stepOf(2, 'limit', fc.constantFrom(undefined, 4, 6, 9)),
  stepOf(1, 'setSettings', settings),
  stepOf(5, 'decide', spot, value),
  stepOf(3, 'undo'),
  stepOf(3, 'edit', spot, fc.constantFrom('reword', 'restore', 'regrade', 'retire')),
  stepOf(1, 'sendPacket'),
  stepOf(4, 'colleagueDecides', index(3), spot, value),
  stepOf(4, 'merge', index(3)),
  stepOf(2, 'takeBackMerge'),
);

const mean = (values: number[]) => values.reduce((sum, each) => sum + each, 0) / values.length;
const ROUNDING = 1e-4;

/** Checks one answer's decisions and votes, and returns the scores that it should have. */
function checkAnswer(expected: Expected, { place, view }, panel: string[], votesSeen: Set<string>) {
  const present = expected.claims[place.row].flatMap((claim, at) => (claim.retired ? [] : [{ ...claim, at }]));
  expect(view.items.map(({ claim }) => [claim.text, claim.level])).toEqual(present.map((it) => [it.text, it.level]));

  const items = present.map(({ text, level, at }, shown) => {
    const where = { ...place, claim: at };
    const { ruling, votes } = view.items[shown];
    const held = (decisions, counts) =>
      decisions.flatMap(({ reviewer, value }) => (value ? [{ reviewer, value, counts }] : []));
    const decisions = expected.decisions(where);
    expect(new Set([...held(ruling.current, true), ...held(ruling.stale, false)])).toEqual(new Set(decisions));

    // Which replies have come is the engine's to say, but no vote that it once showed may go or change.
    for (const vote of votes) votesSeen.add(`${vote.judge} ${keyOf(where)} ${text}`);
    const voters = panel.filter((id) => votesSeen.has(`${id} ${keyOf(where)} ${text}`));
    const cast = voters.map((id) => voteOf(text, view.answer.text, id));
    expect(votes.map((vote) => [vote.judge, vote.value])).toEqual(
      voters.map((id, nth) => [id, cast[nth] ? 'met' : 'not_met']),
    );
    const met = expected.outcome(where, cast, panel.length);
    return { level, met, disputed: met === null && decisions.some(({ counts }) => counts) };
  });

  const scores = expected.scores(items);
  const scored = items.some(({ met, disputed }) => met !== null || disputed);
  expect(view.score?.value ?? null).toEqual(scored ? expect.closeTo(scores.value, 3) : null);
  return scored ? [scores] : [];
}

/** A new panel takes over a moment after its first votes, so the review is read again if that happened meanwhile. */
async function shownBy(study: Study) {
  const panelNow = async () => ((await study.call('review.info')).panel.judge ?? []).map(({ id }) => id);
  const panel = await panelNow();
  const { models } = await study.call('results.report');
  const places = rows.flatMap((_, row) => columns.map((_, column) => ({ row, column })));
  const views = await Promise.all(places.map(async (place) => ({ place, view: await study.view(place) })));
  return String(panel) === String(await panelNow()) ? { panel, models, views } : shownBy(study);
}

async function check(study: Study, votesSeen: Set<string>) {
  expect(study.breaches).toEqual([]);
  for (const { status } of await study.call('run.list')) {
    expect(status.cost ?? 0).toBeCloseTo(study.spent.get(status.id) ?? 0);
  }
  const { panel, models, views } = await shownBy(study);
  for (const [column, name] of columns.entries()) {
    const answers = views
      .filter(({ place }) => place.column === column)
      .flatMap((shown) => checkAnswer(study.expected, shown, panel, votesSeen));
    const { n, score, score_low, score_high } = models[name];
    expect(n).toBe(answers.length);
    if (n === 0) continue;
    expect(score).toBeCloseTo(mean(answers.map((answer) => answer.value)), 3);
    expect(score_low).toBeLessThan(mean(answers.map(({ resolutions }) => Math.min(...resolutions))) + ROUNDING);
    expect(score_high).toBeGreaterThan(mean(answers.map(({ resolutions }) => Math.max(...resolutions))) - ROUNDING);
  }
}

const { SEQUENCES = '10', SEQUENCE_SEED = '13' } = process.env;

test('no order of running, deciding and merging loses a decision, misstates a score or sends what it should not', {
  timeout: 30_000 * Number(SEQUENCES),
}, async () => {
  await fc.assert(
    fc.asyncProperty(fc.array(step, { minLength: 40, maxLength: 40 }), async (steps) => {
      const study = await Study.begin();
      const votesSeen = new Set<string>();
      for (const [name, ...parts] of steps) {
        await study[name](...parts);
        await check(study, votesSeen);
      }
      await study.end();
    }),
    { seed: Number(SEQUENCE_SEED), numRuns: Number(SEQUENCES), endOnFailure: true },
  );
});
