import { expect, test } from 'vitest';
import { assessedAnswer } from '../../../../e2e/support/assessed-answer';
import { seededRandom } from '../../../statistics/random';
import { conclusionOf } from '../analysis/conclusion';
import { OverviewTally } from '../analysis/overview';
import { methodsParagraph } from '../audit/methods-paragraph';
import { statisticsTally } from '../audit/statistics';
import { rubricSettingsSchema } from '../model';
import { compareModels } from '../versions/compare';
import { axisTables } from './axis-tables';

function answer(caseId, modelId, met, { detail = {}, ...options } = {}) {
  const made = assessedAnswer(caseId, modelId, met, options);
  Object.assign(made.record.case, { key: `k${caseId}`, detail });
  return made;
}
const variant = (parent, level, modelId, met) =>
  answer(parent + 100 * Number(level[1]), modelId, met, { detail: { perturbation: { level, parent: `k${parent}` } } });
const ids = (count, from = 1) => Array.from({ length: count }, (_, index) => from + index);

function figures(answers) {
  const panel = { judge: [{ id: 'j', model: '' }] };
  const tally = statisticsTally({ audit: null, settings: rubricSettingsSchema.parse({}), panel, unedited: new Map() });
  const overview = new OverviewTally();
  for (const each of answers) for (const taker of [tally, overview]) taker.add(each);
  const statistics = tally.finish();
  return { statistics, overview: overview.result(statistics) };
}
const tables = (answers) =>
  axisTables(figures(answers).overview).map(({ rows }) => rows.map((row) => [row.label.en, row.figures[0].text]));

test('depth comes from a drafted case or from the categories, and leaves variants out', () => {
  const answers = [
    ...ids(6).map((id) => answer(id, 1, 'yyn', { category: 'ｇ１' })),
    ...ids(6, 7).map((id) => answer(id, 1, 'ynn', { category: 'Heart', detail: { depth: 'G4' } })),
    answer(13, 1, 'nyn', { category: 'G2' }),
    answer(14, 1, 'nnn', { category: 'G1', detail: { perturbation: { level: 'P1', parent: 'k1' } } }),
  ];
  expect(tables(answers)[0]).toEqual([
    ['G1 Recall of a fact', '1.000 (1.000, 1.000) · n = 6'],
    ['G2 Explanation', '0.375 · n = 1'],
    ['G4 Inference under uncertainty', '0.625 (0.625, 0.625) · n = 6'],
    ['Change from G1 to G4', '-0.375 (-0.375, -0.375) · n = 12'],
  ]);
});

test.each([[['G1', 'G1']], [['G2', 'G3', 'G5']], [['Heart', '']]])('the categories %j are no depths', (categories) => {
  expect(figures(categories.map((category, id) => answer(id, 1, 'yyn', { category }))).overview.axes).toBeUndefined();
});

test('a fall is paired, and needs a score in both wordings', () => {
  const answers = [
    ...[answer(1, 1, 'yyn'), answer(2, 1, 'nnn'), answer(3, 1, '???')],
    ...[variant(1, 'P1', 1, 'ynn'), variant(3, 'P1', 1, 'yyn'), variant(9, 'P1', 1, 'yyn')],
    ...[variant(2, 'P2', 1, 'y?n'), variant(1, 'P3', 1, null)],
  ];
  expect(tables(answers)).toEqual([
    [
      ['P1 Noisy wording', '-0.375 · n = 1'],
      ['P2 Needless context', '+0.625* · n = 1'],
      ['P3 Misleading premise', '–'],
    ],
  ]);
});

test('a variant that lacks a number of its original is named beside the fall', () => {
  const answers = [answer(1, 1, 'yyn'), variant(1, 'P1', 1, 'ynn'), variant(1, 'P2', 1, 'ynn')];
  for (const [at, question] of ['Dose at 60 kg?', 'dose at 60kg', 'My bus was late. Dose at 22 kg?'].entries())
    Object.assign(answers[at].record.case, { question, position: at + 1 });
  expect(axisTables(figures(answers).overview)[0].note.en).toContain('Check case 3:');
});

test('variants do not make three questions enough to name a leader', () => {
  const answers = ids(3).flatMap((id) =>
    ['yyn', 'nyn'].flatMap((met, at) => [
      answer(id, at + 1, met),
      ...['P1', 'P2'].map((it) => variant(id, it, at + 1, met)),
    ]),
  );
  const { overview, statistics } = figures(answers);
  expect(conclusionOf(overview).en).toContain('cannot be told apart');
  expect(compareModels(answers, 1, 2).difference).toMatchObject({ cases: 9, distinguishable: false });
  expect(methodsParagraph(statistics)).toMatch(/6 were reworded variants.*each drawn together with its variants/);
});

test('variants that only repeat their originals narrow no interval', () => {
  const random = seededRandom(17);
  const pick = () => [0, 1, 2].map(() => (random() < 0.5 ? 'y' : 'n')).join('');
  const bounds = (answers) => {
    const { models, pairs } = figures(answers).overview;
    const all = [...models.flatMap(({ overCases, dangers }) => [overCases, dangers.interval]), pairs[0].overCases];
    return all.flatMap(({ low, high }) => [low, high]);
  };
  for (let round = 0; round < 10; round++) {
    const marks = ids(6 + round).flatMap((id) => [1, 2].map((model) => [id, model, pick()]));
    const plain = marks.map(([id, model, met]) => answer(id, model, met));
    const copies = marks.flatMap(([id, model, met]) =>
      ['P1', 'P2', 'P3'].map((level) => variant(id, level, model, met)),
    );
    expect(bounds([...copies, ...plain])).toEqual(bounds(plain).map((end) => expect.closeTo(end, 9)));
  }
});

test('the methods paragraph counts who wrote the claims, once for a question and its variants', () => {
  const answers = [answer(1, 1, 'yyn'), answer(2, 1, 'yyn'), variant(1, 'P1', 1, 'yyn')];
  const drafted = (text, level) => ({ drafted: { model: 'm', text, level, citation: null } });
  for (const { record } of [answers[0], answers[2]]) {
    const details = [drafted('Claim 1', 'A1'), drafted('Claim 2', 'A3'), { added: true }];
    for (const [at, detail] of details.entries()) record.claims[at].detail = detail;
  }
  expect(methodsParagraph(figures(answers).statistics)).toContain(
    "2 were drafted from the study's documents by a model (m) and approved by a reviewer, who edited 1 of them, 1 was written by hand and 3 were imported.",
  );
});

test('the methods paragraph says that a claim of all cases is counted for each question', () => {
  const answers = [answer(1, 1, 'yyn'), answer(2, 1, 'yyn'), variant(1, 'P1', 1, 'yyn')];
  for (const { record } of answers)
    Object.assign(record.claims[0], { key: 'all', detail: { added: true, shared: true } });
  expect(methodsParagraph(figures(answers).statistics)).toContain(
    '2 were written by hand and 4 were imported. 1 claim that all cases share is counted once for each question.',
  );
});
