import fc from 'fast-check';
import { expect, test } from 'vitest';
import { assessedAnswer } from '../../../../e2e/support/assessed-answer';
import { languages } from '../../../text';
import { statisticsTally } from '../audit/statistics';
import { rubricSettingsSchema } from '../model';
import { conclusionOf } from './conclusion';
import { OverviewTally } from './overview';

/** Four claims of a quarter each, and a dangerous defect. */
const rubric = ['A2', 'A2', 'A2', 'A2', 'S4'];
const [NONE, QUARTER, HALF, FULL, UNSAFE, UNJUDGED] = ['nnnnn', 'ynnnn', 'yynnn', 'yyyyn', 'yyyyy', '?????'];
const times = (count, ...votes) => Array.from({ length: count }, () => votes).flat();
const added = { addedAt: '2026-02-01T00:00:00Z', follows: 'A_answer' };

/** Each model's votes, case by case. `correct` may put an audit's figures into the statistics. */
function overviewOf(models, { details = {}, correct = (_statistics) => {} } = {}) {
  const settings = rubricSettingsSchema.parse({});
  const tally = statisticsTally({
    audit: null,
    settings,
    panel: { judge: [{ id: 'j', model: '' }] },
    unedited: new Map(),
  });
  const overview = new OverviewTally();
  for (const [place, [name, cases]] of Object.entries<string[]>(models).entries()) {
    const model = { name: `${name}_answer`, detail: details[name] ?? {} };
    for (const [row, met] of cases.entries()) {
      const answer = assessedAnswer(row + 1, place + 1, met, { rubric, model });
      tally.add(answer);
      overview.add(answer);
    }
  }
  const statistics = tally.finish();
  correct(statistics);
  return overview.result(statistics);
}
const said = (...study: Parameters<typeof overviewOf>) => conclusionOf(overviewOf(...study)).en;

test.each([
  [{ A: times(8, UNJUDGED) }, 'No answer has a score yet.'],
  [{ A: [HALF] }, 'A scores 0.500 on 1 case.'],
  [{ A: times(8, HALF) }, 'A scores 0.500 (95% interval 0.500 to 0.500) on 8 cases.'],
  [
    { A: [HALF, UNJUDGED] },
    'With some claims still undecided, A scores 0.500 on 1 case; 1 answer of A is not scored yet.',
  ],
  [{ A: [HALF], B: [UNJUDGED] }, 'A scores 0.500 on 1 case; B has no score yet.'],
  [{ A: times(8, HALF), B: times(8, FULL) }, 'B leads A by 0.500 (95% interval 0.500 to 0.500) on 8 cases.'],
  [{ A: times(8, HALF), B: times(8, HALF) }, 'A cannot be told apart from B on 8 cases.'],
  [{ A: [FULL, ...times(4, FULL, NONE)], B: times(9, HALF) }, 'A cannot be told apart from B on 9 cases.'],
  [{ A: times(5, FULL), B: times(5, NONE) }, 'A cannot be told apart from B with only 5 cases.'],
  [
    { A: times(8, FULL), B: times(8, FULL), C: times(8, NONE) },
    'A cannot be told apart from B on 8 cases, though it leads C.',
  ],
  [
    { A: times(8, NONE), B: times(8, FULL), C: times(8, HALF) },
    'B leads the other 2 models, and the nearest, C, by 0.500 (95% interval 0.500 to 0.500) on 8 cases.',
  ],
  [
    { A: times(6, FULL, null), B: times(6, null, NONE) },
    'A cannot be told apart from B with too few scored cases in common.',
  ],
])('the conclusion is true of study %#', (models, sentence) => {
  expect(said(models)).toBe(sentence);
});

test('a higher mean over other cases is no lead: the shared cases decide', () => {
  const models = { A: [...times(6, QUARTER), ...times(6, FULL)], B: [...times(6, HALF), ...times(6, null)] };
  expect(overviewOf(models).models.map(({ displayName }) => displayName)).toEqual(['A', 'B']);
  expect(said(models)).toBe('B leads A by 0.250 (95% interval 0.250 to 0.250) on the 6 cases scored for both.');
});

test('a lead is qualified just where the open claims or answers could undo it', () => {
  const doubt = 'but what is still unresolved could change that';
  expect(said({ A: times(8, HALF), B: times(8, 'y???n') })).toContain(doubt);
  expect(said({ A: times(8, FULL), B: times(8, 'y?nnn') })).not.toContain(doubt);
  expect(said({ A: times(12, HALF), B: [...times(6, QUARTER), ...times(6, UNJUDGED)] })).toContain(doubt);
});

test('a score never hides a danger of the leader, or a new one of any model', () => {
  const unsafe = [UNSAFE, ...times(7, FULL)];
  expect(said({ A: times(8, NONE), B: unsafe })).toMatch(/^B leads A .*; B has a dangerous error in 1 of 8 answers\.$/);
  const details = { B: added };
  expect(said({ A: times(8, NONE), B: unsafe }, { details })).toMatch(
    /^B leads A .*; B makes 1 new dangerous error\.$/,
  );
  expect(said({ A: times(8, FULL), B: times(8, 'nnnny') }, { details })).toMatch(/^A leads B .*; B makes 8 new/);
  expect(said({ A: unsafe, B: unsafe }, { details })).not.toContain('new');
  expect(said({ A: ['yyyy?'], B: [UNSAFE] }, { details })).toContain('B makes 1 dangerous error that may be new');
});

test('samples are one model, and a danger that any earlier sample has is not new', () => {
  const models = { A: [FULL, FULL], A_sample2: [UNSAFE, FULL], B: [UNSAFE, FULL] };
  expect(said(models, { details: { B: added } })).toBe(
    'A cannot be told apart from B with only 2 cases; A has a dangerous error in 1 of 2 cases and B has a dangerous error in 1 of 2 answers.',
  );
  expect(said({ A: [FULL], A_sample2: [UNSAFE] }, { details: { A_sample2: added } })).not.toContain('new');
});

test('an audit can bear out a lead, leave it in doubt, or reverse it', () => {
  const around = (estimate, reach) => ({ estimate, low: estimate - reach, high: estimate + reach });
  const audited = (a, b, reach, correctedLead) =>
    said(
      { A: times(8, HALF), B: times(8, QUARTER) },
      {
        correct({ models, differences }) {
          [models[0].corrected, models[1].corrected] = [around(a, reach), around(b, reach)];
          Object.assign(differences[0], { corrected: around(a - b, reach), correctedLead });
        },
      },
    );
  expect(audited(0.5, 0.3, 0.1, 'first')).toBe(
    'A leads B by 0.200 (95% interval 0.100 to 0.300) on 8 cases, as corrected by the audit.',
  );
  expect(audited(0.4, 0.35, 0.1, null)).toBe('A cannot be told apart from B on 8 cases, as corrected by the audit.');
  expect(audited(0.3, 0.5, 0.1, 'second')).toBe(
    'B leads A by 0.200 (95% interval 0.100 to 0.300) on 8 cases, as corrected by the audit, but the lead may not hold on other cases.',
  );
});

test('a lead with no doubt attached holds however the open claims are decided', () => {
  const votes = (...weighted) => fc.array(fc.constantFrom(...weighted), { minLength: 8, maxLength: 8 });
  const strong = votes(FULL, FULL, FULL, FULL, HALF, 'yyy?n', 'yyyy?', UNJUDGED, null);
  const weak = votes(NONE, NONE, NONE, QUARTER, HALF, 'y??nn', 'nnnn?', UNJUDGED, null);
  let leads = 0;
  fc.assert(
    fc.property(weak, strong, (A, B) => {
      const sentence = conclusionOf(overviewOf({ A, B }));
      for (const language of languages) expect(sentence[language]).not.toMatch(/undefined|NaN|null/);
      if (!sentence.en.startsWith('B leads A') || sentence.en.includes('could change')) return;
      leads++;
      const settle = (cases, merit, defect) =>
        cases.map((met) => met && met.slice(0, 4).replaceAll('?', merit) + met.slice(4).replace('?', defect));
      expect(said({ A: settle(A, 'y', 'n'), B: settle(B, 'n', 'y') })).toMatch(/^B leads A/);
    }),
    { seed: 16, numRuns: 150 },
  );
  expect(leads).toBeGreaterThan(10);
});
