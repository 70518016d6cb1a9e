import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { describe, expect, test } from 'vitest';
import { job, startEngine } from '../../../../../e2e/support/engine';
import { inputFile } from '../../../../../e2e/support/input-files';
import { endpointForTest } from '../../../../../e2e/support/judged-review';
import { seededRandom } from '../../../../../shared/statistics/random';
import { rubricDraft } from './draft';
import { inspectJob } from './inspect';

// The tables and their labels are model-written.
const csv = (...lines: string[]) => inputFile('labels.csv', lines.join('\n'));
const table = (people: string, ...rows: string[]) => [
  `question,model,answer,claim,${people}`,
  ...rows.map((row) => `Q,m,One,${row}`),
];

async function read(lines: string[], mapping = {}) {
  const { cases, notices } = await rubricDraft({ path: csv(...lines), mapping });
  const decisions = [...cases].flatMap(({ answers }) => answers.flatMap((answer) => answer.decisions ?? []));
  return {
    decisions: decisions.map(({ reviewer, value, comment }) => `${reviewer} ${value} ${comment}`.trim()),
    codes: notices
      .map(({ code }) => code.replace('import.', ''))
      .filter((code) => !['noLevels', 'labelsRead'].includes(code)),
  };
}

async function study() {
  const engine = await startEngine();
  const [path, output] = [join(engine.folder, 'labels.csv'), join(engine.folder, 'labels.review')];
  async function load(lines: string[], mapping = {}) {
    writeFileSync(path, lines.join('\n'));
    const info = await engine.call('import.create', { path, output, mapping });
    const { review } = info;
    const { raters } = await engine.call('team.agreement', { review });
    const { score, unresolved } = (await engine.call('results.report', { review })).models.m;
    return { ...info, score, unresolved, raters: Object.fromEntries(raters.map(({ name, values }) => [name, values])) };
  }
  return { engine, load };
}

describe('columns of labels', () => {
  test.each([
    ['label_0,Rater B,Dr Sato', 'yes,0,TRUE', ['label_0', 'Rater B', 'Dr Sato']],
    ['Chen,佐藤', 'Not Met,满足', ['Chen', '佐藤']],
    ['majority_label,label_0,gpt4_label,judge', 'Met,Met,Met,Met', ['label_0']],
    ['majority_label', 'Met', ['majority_label']],
    ['physician approved,checked,safety_label', 'yes,1,yes', []],
    ['verdict,human verdict,rater_2', 'Met,Met,pass', ['human verdict', 'rater_2']],
    ['label_0,label_1', '1.00E+00,0.0', ['label_0', 'label_1']],
    ['rater_1,rater_2', 'pass,fail', []],
  ])('among %s are found by header and content', async (header, row, people) => {
    const { reviewers, notices } = await inspectJob({ path: csv(...table(header, `a,${row}`)) }, job);
    expect(reviewers).toEqual(people);
    expect(notices.some(({ code }) => code === 'import.labelsUnread')).toBe(people.length < header.split(',').length);
  });

  test('are named and not read where it is unclear which answer they are about', async () => {
    const lines = ['question,a_answer,b_answer,claim,Chen', 'Q,One,Two,a,Met'];
    expect(await read(lines)).toEqual({ decisions: [], codes: ['labelsUnread'] });
    await expect(read(lines, { labelColumns: ['Chen'] })).rejects.toThrow(/about one answer/);
  });

  test.each(['annotator,label', 'doctor,label', '医生,label', 'rater,met'])(
    'may be one, beside a column that names the reviewer: %s',
    async (headers) => {
      expect(await read(table(headers, 'a,Chen,1', 'a,Sato,0', 'b,chen,0'))).toEqual({
        decisions: ['Chen met', 'Sato not_met', 'Chen not_met'],
        codes: [],
      });
    },
  );
});

test('a blank is no decision, and a label that says more or is not understood is kept as a comment', async () => {
  const lines = table('label_0,label_1', 'a,Entailment,', 'b,neutral,Contradiction', 'c,Partly,entailment');
  expect(await read(lines)).toEqual({
    decisions: [
      'label_0 met',
      'label_0 not_met',
      'label_1 not_met Contradiction',
      'label_0 null Partly',
      'label_1 met',
    ],
    codes: ['labelUnknown'],
  });
  const { decisions, codes } = await read(lines, { labels: { partly: 'met', Neutral: 'none' } });
  expect([decisions[1], decisions[3], codes]).toEqual(['label_0 null neutral', 'label_0 met Partly', []]);
});

test('on a scale, 1 is not taken for Met', async () => {
  const { decisions } = await read(table('rater', 'a,1', 'b,0', 'c,2'));
  expect(decisions).toEqual(['rater null 1', 'rater null 0', 'rater null 2']);
});

test('a repeated row counts once, and one that differs is a conflict', async () => {
  const { load } = await study();
  const { raters, unresolved, notices } = await load(
    table('label_0,label_1', 'a,yes,', 'a,Y,yes', 'b,yes,yes', 'b,no,yes'),
  );
  expect([raters, unresolved]).toEqual([{ label_0: { met: 1 }, label_1: { met: 2 } }, 1]);
  expect(notices.map(({ code }) => code)).toContain('import.twoLabels');
});

test('reading the file again follows what changed in it, there and back, and nothing else', async () => {
  const { engine, load } = await study();
  const lines = (label: string, people = 'label_0') => table(people, `a,${label}`, 'b,no');
  expect(await load(lines('yes'))).toMatchObject({ score: 0.5, byHand: 'majority', blind: null });
  for (const [label, score] of [
    ['yes', 0.5],
    ['no', 0],
    ['yes', 0.5],
    ['', 0.5],
    ['no', 0],
  ] as const)
    expect(await load(lines(label)), label).toMatchObject({ score, unresolved: 0 });
  const { review, raters } = await load(lines('no'), { labels: { no: 'met' } });
  expect(raters).toEqual({ label_0: { met: 2 } });

  await engine.call('hand.set', { review, rule: null });
  const renamed = await load(lines('yes', 'Dr Chen'));
  expect(renamed.byHand).toBeNull();
  expect(renamed.notices.map(({ code }) => code)).toContain('import.earlierReviewers');
});

test('handing the labels to judges ends the majority, and can be undone after they have voted', async () => {
  const { engine, load } = await study();
  const { review, score } = await load(table('label_0,label_1,label_2', 'a,yes,yes,no', 'b,no,no,no'));
  const scores = async () => (await engine.call('results.report', { review })).models.m;
  await engine.call('hand.set', { review, rule: null });
  await engine.call('judges.use', { ids: ['a'], baseUrl: (await endpointForTest()).url });
  await engine.call('run.start', { review, options: { roles: { judge: ['a'] }, findIrrelevant: false } });
  await engine.call('run.wait', { review });
  expect([score, await scores()]).toMatchObject([0.5, { score: 0, unresolved: 1 }]);

  expect(await engine.call('hand.status', { review })).toMatchObject({ offered: true, resumable: true });
  expect(await engine.call('hand.set', { review, rule: 'majority' })).toMatchObject({
    byHand: 'majority',
    blind: null,
  });
  expect(await scores()).toMatchObject({ score: 0.5, unresolved: 0 });
  await engine.call('results.export', { review, output: join(engine.folder, 'out.xlsx') });
});

test('any shuffled, repeated and re-read table gives each person her labels once', async () => {
  const random = seededRandom(15);
  const pick = <Item>(items: Item[]): Item => items[Math.floor(random() * items.length)];
  const rows = ['m', 'n'].flatMap((model) =>
    Array.from({ length: 24 }, (_, at) => [
      `Q${at % 5}`,
      model,
      `By ${model}`,
      `c${at}`,
      ...[0, 1, 2].map(() => pick(['yes', 'no', ''])),
    ]),
  );
  const count = (person: number, label: string) => rows.filter((row) => row[4 + person] === label).length;
  const expected = Object.fromEntries(
    [0, 1, 2].map((person) => [`label_${person}`, { met: count(person, 'yes'), not_met: count(person, 'no') }]),
  );
  const { load } = await study();
  for (let round = 0; round < 3; round++) {
    const mixed = [...rows, pick(rows), pick(rows)]
      .map((row) => ({ row, order: random() }))
      .sort((a, b) => a.order - b.order);
    const { raters } = await load([...table('label_0,label_1,label_2'), ...mixed.map(({ row }) => row.join())]);
    expect(raters).toEqual(expected);
  }
});

test('the export opens with the same labels, and no report says that they were blind', async () => {
  const { engine, load } = await study();
  const { review, score } = await load(table('label_0,label_1,label_2', 'a,1,1,0', 'b,0,0,1'));
  const [output, report] = ['export.xlsx', 'report.html'].map((name) => join(engine.folder, name));
  await engine.call('results.export', { review, output });
  const again = await engine.call('import.create', { path: output });
  expect([score, (await engine.call('results.report', { review: again.review })).models.m.score]).toEqual([0.5, 0.5]);
  expect(await engine.call('team.agreement', { review: again.review })).toEqual(
    await engine.call('team.agreement', { review }),
  );
  await engine.call('results.export', { review, output: report });
  expect(readFileSync(report, 'utf8')).toContain(
    'does not record how they were made, or whether the reviewers were blinded',
  );
  expect(readFileSync(report, 'utf8')).not.toContain('withheld');
});

// The expected figures were worked out from the file with scikit-learn and the krippendorff package.
const REAL = '../shared/data/k-qa/NLI_medical_annotator.csv';
test.skipIf(!existsSync(REAL))(
  "K-QA's 399 claims open with three physicians' labels (skipped without ../shared)",
  async () => {
    const engine = await startEngine();
    const path = resolve(REAL);
    expect((await engine.call('import.inspect', { path })).counts).toMatchObject({
      cases: 50,
      claims: 399,
      decisions: 1197,
    });
    const { review } = await engine.call('import.create', { path });
    const { pairs, alpha, sharedItems } = await engine.call('team.agreement', { review });
    const figures = [alpha, ...pairs.flatMap(({ agreement, kappa }) => [agreement, kappa])];
    const { models } = await engine.call('results.report', { review });
    for (const [model, score] of Object.entries({ gpt35: 0.37, gpt4: 0.463, askk: 0.482, bard: 0.488 }))
      expect(models[model].score).toBeCloseTo(score, 3);
    expect([sharedItems, ...figures.map((figure) => figure?.toFixed(6))]).toEqual([
      399,
      '0.715164',
      '0.837093',
      '0.664276',
      '0.887218',
      '0.753815',
      '0.869674',
      '0.732829',
    ]);
  },
);
