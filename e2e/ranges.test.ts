import fc from 'fast-check';
import { expect, test } from 'vitest';
import { limitsKeyOf, verdictsBelow } from '../shared/evidence/trees/tree';
import { treeAssessor } from '../shared/methods/claim-tree/assess';
import { treeSettingsSchema } from '../shared/methods/claim-tree/model';
import { assessExam } from '../shared/methods/exam/assess';
import { leaderboardOf } from '../shared/methods/exam/leaderboard';
import { analyse } from '../shared/methods/rubric/analysis/analyse';
import { assessRubric } from '../shared/methods/rubric/assess';
import { statisticsTally } from '../shared/methods/rubric/audit/statistics';
import { differenceReading } from '../shared/methods/rubric/audit/wording';
import { rubricSettingsSchema } from '../shared/methods/rubric/model';
import { ModelTally } from '../shared/results/model-tally';

const seeded = { seed: 13, numRuns: 300 };
const judges = ['a', 'b'].map((id) => ({ id, model: '' }));

const claimOf = (id, more) => ({
  id,
  key: `${id}`,
  parentId: null,
  text: `Claim ${id}`,
  hash: 'c',
  detail: {},
  ...more,
});
const voteOn = (claimId, judge, value, more = {}) => ({
  claimId,
  judge,
  model: '',
  value,
  quote: '',
  basis: 'a.c',
  ...more,
});

/** One decision for each value, each by another reviewer, so two values are a disagreement. */
const decisionsOn = (claimId, values, basis = 'a.c') =>
  values.map((value, at) => ({
    uid: `${claimId}.${at}`,
    claimId,
    reviewer: `${at}`,
    value,
    basis,
    settles: null,
    supersedes: [],
  }));

const recordOf = (caseId, modelId, text, rows) => ({
  case: { id: caseId, position: caseId, question: 'Why?', category: `G${caseId % 2}`, detail: {} },
  model: { id: modelId, name: `Model ${modelId}`, detail: { dataset: 'x', language: 'en', asking: null } },
  answer: { id: 100 * modelId + caseId, text, hash: 'a', detail: {} },
  ...{ votes: [], decisions: [], drawn: [], ...rows },
});

function expectWithin(range, value) {
  if (!range || value === undefined) return;
  expect(value).toBeGreaterThanOrEqual(range.low - 1e-9);
  expect(value).toBeLessThanOrEqual(range.high + 1e-9);
}

function meanScore(answers) {
  const tally = new ModelTally();
  for (const answer of answers) tally.add(answer);
  return tally.result().score;
}

/** A claim is `{ level, state, truth }`. With `resolved`, whatever is open is decided as its `truth`. */
function rubricAnswer(caseId, modelId, { claims, pending = false }, resolved, scoring = 'gaps') {
  const rows = { claims: [], votes: [], decisions: [] };
  for (const [id, { level, state, truth }] of claims.entries()) {
    const basis = level.startsWith('S') ? 'a.c-' : 'a.c';
    const voted = { agreed: [truth, truth], disputed: ['met', 'met'], tied: ['met', 'not_met'], unasked: [] }[state];
    rows.claims.push(claimOf(id, { kind: 'rubric', level, detail: { tags: [`tag ${id % 2}`] } }));
    if (!pending) rows.votes.push(...voted.map((value, at) => voteOn(id, judges[at].id, value, { basis })));
    const decided = resolved ? [truth] : state === 'disputed' && !pending ? ['met', 'not_met'] : [];
    rows.decisions.push(...decisionsOn(id, decided, basis));
  }
  const record = recordOf(caseId, modelId, pending && !resolved ? null : 'An answer', rows);
  return { record, assessment: assessRubric(record, rubricSettingsSchema.parse({ scoring }), { judge: judges }) };
}

const states = fc.constantFrom('agreed', 'disputed', 'tied', 'unasked');
const truths = fc.constantFrom('met', 'not_met');
const claimsIn = (state) =>
  fc.array(fc.record({ level: fc.constantFrom('A1', 'A3', 'S2', 'S4'), state, truth: truths }), {
    minLength: 1,
    maxLength: 4,
  });
const rubricAnswers = fc.record({
  claims: fc.oneof(
    claimsIn(states),
    states.chain((state) => claimsIn(fc.constant(state))),
  ),
  pending: fc.nat(9).map((roll) => roll === 9),
});
const alone = (state, truth) => ({ claims: [{ level: 'A1', state, truth }] });

test('an answer on which reviewers differ throughout is scored as open, and not left out', () => {
  const answers = [alone('agreed', 'met'), alone('disputed', 'not_met')];
  const [model] = analyse(answers.map((answer, at) => rubricAnswer(at, 1, answer, false))).models;
  expect(model).toMatchObject({ n: 2, unjudged: 0, score: { value: 0.5, low: 0.5, high: 1 } });
});

test("a model's range holds every resolution, overall, by category and by tag", () => {
  fc.assert(
    fc.property(
      fc.array(rubricAnswers, { minLength: 1, maxLength: 5 }),
      fc.constantFrom('gaps', 'healthbench'),
      (answers, scoring) => {
        const [now, end] = [false, true].map((resolved) =>
          analyse(answers.map((answer, at) => rubricAnswer(at, 1, answer, resolved, scoring))),
        );
        expectWithin(now.models[0].score, now.models[0].score?.value);
        expectWithin(now.models[0].score, end.models[0].score?.value);
        for (const part of ['categories', 'tags']) {
          for (const { name, groups } of now[part])
            expectWithin(groups[0].score, end[part].find((other) => other.name === name).groups[0].score?.value);
        }
      },
    ),
    seeded,
  );
});

function readingOf(pairs, resolved) {
  const settings = rubricSettingsSchema.parse({});
  const tally = statisticsTally({ audit: null, settings, panel: { judge: judges }, unedited: new Map() });
  for (const [at, pair] of pairs.entries())
    for (const [model, answer] of pair.entries()) tally.add(rubricAnswer(at, model + 1, answer, resolved));
  return differenceReading(tally.finish().differences[0]).en;
}

test('a model is called ahead outright only if every resolution leaves it ahead', () => {
  const won = [alone('agreed', 'met'), alone('agreed', 'not_met')];
  const any = fc.tuple(states, truths).map(([state, truth]) => alone(state, truth));
  const seen = new Set();
  fc.assert(
    fc.property(fc.array(fc.tuple(any, any), { maxLength: 8 }), (others) => {
      const pairs = [...Array(6).fill(won), ...others];
      const now = readingOf(pairs, false);
      seen.add(now);
      if (now.endsWith('is ahead')) expect(readingOf(pairs, true)).toBe(now);
    }),
    { ...seeded, numRuns: 100 },
  );
  expect(seen).toContain('Model 1 is ahead');
  expect(seen).toContain('Model 1 is ahead for now, but what is unresolved could change that');
});

test("an exam's range holds every way in which the missing, unread and disputed replies can end", () => {
  const replies = { read: 'The answer is A.', disputed: 'The answer is A.', unread: 'Who can say?', pending: null };
  const questions = fc.array(fc.tuple(fc.constantFrom(...Object.keys(replies)), fc.constantFrom('A', 'B')), {
    minLength: 1,
    maxLength: 6,
  });
  fc.assert(
    fc.property(questions, (sat) => {
      const [now, end] = [false, true].map((resolved) =>
        sat.map(([state, truth], at) => {
          const open = state === 'disputed' ? ['A', 'B'] : [];
          const record = recordOf(at, 1, resolved ? (replies[state] ?? 'Late') : replies[state], {
            claims: [claimOf(1, { detail: { order: [0, 1], labelled: true, predicted: false } })],
            decisions: decisionsOn(1, resolved && state !== 'read' ? [truth] : open),
          });
          record.case.detail = { choices: ['Rest', 'Fluids'], key: { type: 'choice', choices: [at % 2] } };
          return { record, assessment: assessExam(record) };
        }),
      );
      const final = leaderboardOf(end)[0].tally.accuracy.estimate;
      expectWithin(meanScore(now), final);
      expectWithin(leaderboardOf(now)[0].tally.range, final);
    }),
    seeded,
  );
});

test("a claim tree's ranges hold every way of ruling on its unchecked and disputed claims", () => {
  const settings = treeSettingsSchema.parse({});
  const setup = limitsKeyOf(settings);
  const assess = treeAssessor(settings, { judge: judges.slice(0, 1) });
  const verdict = fc.constantFrom('accept', 'reject', 'unsubstantiated');
  const node = {
    voted: verdict,
    truth: verdict,
    state: fc.constantFrom('checked', 'checked', 'disputed', 'unchecked'),
  };
  const root = fc.record({ ...node, parts: fc.array(fc.record(node), { maxLength: 2 }) });
  const texts = fc.array(fc.array(root, { minLength: 1, maxLength: 2 }), { minLength: 1, maxLength: 3 });

  function textOf(roots, caseId, resolved) {
    const rows = { claims: [], votes: [], decisions: [] };
    const vote = (id, value, detail) => rows.votes.push(voteOn(id, 'a', value, { detail: { setup, ...detail } }));
    function add({ voted, truth, state, parts = [] }, parentId) {
      const id = rows.claims.length;
      rows.claims.push(
        claimOf(id, { parentId, kind: parentId === null ? 'claim' : 'subclaim', detail: { origin: 'input' } }),
      );
      const open = state === 'disputed' ? ['accept', 'reject'] : [];
      rows.decisions.push(...decisionsOn(id, resolved && state !== 'checked' ? [truth] : open));
      if (state === 'unchecked') return id;
      const spawned = parts.map((part) => `${add(part, id)}`);
      vote(id, parts.length > 0 ? 'expanded' : voted, { step: 'check', spawned });
      const restsOn = verdictsBelow(parts.map((part) => ({ claim: { hash: 'c' }, verdict: part.voted })));
      if (parts.length > 0) vote(id, voted, { step: 'consolidate', restsOn });
      return id;
    }
    for (const each of roots) add(each, null);
    const record = recordOf(caseId, 1, 'A text', rows);
    return { record, assessment: assess(record) };
  }

  const outvoted = { voted: 'accept', truth: 'accept', state: 'checked' };
  const parts = [
    { ...outvoted, voted: 'reject' },
    { ...outvoted, state: 'disputed' },
  ];
  fc.assert(
    fc.property(texts, (all) => {
      const [now, end] = [false, true].map((resolved) => all.map((roots, at) => textOf(roots, at, resolved)));
      expectWithin(meanScore(now), meanScore(end).value);
      for (const [at, { assessment }] of now.entries())
        expectWithin(assessment.score ?? assessment.awaited, end[at].assessment.score.value);
    }),
    { ...seeded, examples: [[[[{ ...outvoted, parts }]]]] },
  );
});
