import fc from 'fast-check';
import { expect, test } from 'vitest';
import { assessedAnswer as answer } from '../../../../e2e/support/assessed-answer';
import { isProvisional } from '../../../results/model-tally';
import { planCharts } from '../charts/plan';
import { analyse } from './analyse';
import { DENSITY_STEPS, densityOf, spreadOf } from './spread';

test('empty and unjudged answers are left out of the mean and counted, and the range covers what is open', () => {
  const [model] = analyse([answer(1, 1, 'yyn'), answer(2, 1, 'y??'), answer(3, 1, null), answer(4, 1, '???')]).models;
  expect(model).toMatchObject({ n: 2, empty: 1, unjudged: 1, unresolved: 5, bands: [1, 0, 0, 1, 0] });
  expect(model.score).toEqual({ value: (1 + 0.625) / 2, low: (1 + 0.125 + 0) / 3, high: 1 });
  expect(isProvisional(model)).toBe(true);
  expect(model.hits).toContainEqual({ level: 'A2', met: 1, judged: 1 });
});

test('the spread matches values worked by hand', () => {
  const spread = spreadOf([2, 4, 4, 4, 5, 5, 7, 9]);
  expect(spread).toMatchObject({ mean: 5, q1: 4, median: 4.5, q3: 5.5, whiskers: [2, 7], outliers: [9] });
  expect(spread.sd).toBeCloseTo(Math.sqrt(32 / 7));
  expect(spreadOf([0.4])).toMatchObject({ sd: null, median: 0.4 });
});

test('a density has an area of 1, also when every score is on the floor', () => {
  for (const values of [[0, 0, 0], [0.5], [0.1, 0.4, 0.5, 0.9, 1]]) {
    const curve = densityOf(values, [0, 1]);
    expect((curve.reduce((sum, height) => sum + height) - (curve[0] + curve.at(-1)) / 2) / DENSITY_STEPS).toBeCloseTo(
      1,
      2,
    );
  }
});

test('a claim is missed by every model only when every answer given is known to miss it', () => {
  const pairs = [
    ['nnn', 'nny'],
    ['nnn', 'ynn'],
    ['nnn', '?nn'],
    ['nnn', null],
  ];
  const { missed, dangerous } = analyse(
    pairs.flatMap((pair, at) => pair.map((met, model) => answer(at + 1, model + 1, met))),
  );
  expect(missed.listed.map(({ position, answers }) => [position, answers.length])).toEqual([
    [1, 2],
    [4, 1],
  ]);
  expect(dangerous).toMatchObject({ total: 1, listed: [{ position: 1, text: 'Claim 3', answers: [{ modelId: 2 }] }] });
});

test('HealthBench clips only the mean, and scores each tag over its own claims', () => {
  const rubric = [
    { points: 7, tags: ['accuracy'] },
    { points: 5, tags: ['accuracy'] },
    { points: 10 },
    { points: -6, tags: ['accuracy', 'harm'] },
  ];
  const options = { rubric, scoring: 'healthbench' };
  const answers = [
    answer(1, 1, 'ynyy', { ...options, tags: ['theme'] }),
    answer(2, 1, 'nnny', options),
    answer(1, 2, 'nnny', options),
  ];
  const { models, tags, range } = analyse(answers);
  expect(models[0].score.value).toBeCloseTo((11 / 22 - 6 / 22) / 2);
  expect(models[1].score.value).toBe(0);
  expect(range).toEqual([-0.5, 1]);
  expect(tags.map(({ name, groups }) => [name, groups[0].score.value, groups[0].n])).toEqual([
    ['accuracy', 0, 2],
    ['theme', 0.5, 1],
  ]);
  expect(analyse(answers.slice(0, 1)).tags[0].groups[0].score.value).toBeCloseTo(1 / 12);
});

test('another column or score field can be analysed, and charts without data are left out', () => {
  const answers = [answer(1, 1, 'yyn'), answer(2, 1, 'nyy')];
  expect(planCharts(analyse(answers)).map(({ id }) => id)).toEqual([
    'bar_overall',
    'boxplot_distribution',
    'density_plot',
    'score_bands',
    'level_hits',
    'level_defects',
  ]);
  const { categories, range } = analyse(answers, { categoryColumn: 'ward', scoreField: 'final_total_score' });
  expect(categories.map(({ name, groups }) => [name, groups[0].spread.mean])).toEqual([
    ['W0', -1],
    ['W1', 8],
  ]);
  expect(range).toEqual([-1, 8]);
});

test('the categories add up to the whole, and the range holds every way of resolving', () => {
  const met = fc
    .string({ unit: fc.constantFrom('y', 'n', '?'), minLength: 3, maxLength: 3 })
    .filter((letters) => letters !== '???');
  const rows = fc.array(fc.tuple(met, fc.constantFrom('G1', 'G2', ''), fc.constantFrom('y', 'n')), {
    minLength: 1,
    maxLength: 12,
  });
  fc.assert(
    fc.property(rows, (cases) => {
      const of = (resolve) =>
        analyse(
          cases.map(([letters, category, then], at) =>
            answer(at + 1, 1, resolve ? letters.replaceAll('?', then) : letters, { category }),
          ),
        );
      const { models, categories } = of(false);
      const [{ score, n, bands }] = models;
      const groups = categories.length > 0 ? categories.map(({ groups }) => groups[0]) : models;
      expect(groups.reduce((sum, group) => sum + group.n * group.score.value, 0) / n).toBeCloseTo(score.value, 9);
      expect(bands.reduce((sum, count) => sum + count)).toBe(cases.length);
      const resolved = of(true).models[0].score.value;
      expect(resolved).toBeGreaterThanOrEqual(score.low - 1e-9);
      expect(resolved).toBeLessThanOrEqual(score.high + 1e-9);
    }),
    { seed: 7 },
  );
});

test('a chart of counts that are all 0 is not drawn', () => {
  const ids = (met) => planCharts(analyse([answer(1, 1, met)])).map(({ id }) => id);
  expect(ids('yyy')).toEqual(expect.arrayContaining(['level_hits', 'level_defects']));
  expect(ids('yyn')).not.toContain('level_defects');
  expect(ids('nny')).not.toContain('level_hits');
  expect(ids('???')).toEqual([]);
});
