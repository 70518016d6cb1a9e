import { existsSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { job } from '../../../../../e2e/support/engine';
import { inputFile, workbookFile } from '../../../../../e2e/support/input-files';
import { inspectJob, previewJob } from './inspect';
import { recognisesRubric } from './recognise';

// Every table here is model-written.
const csv = (...lines: string[]) => inputFile('cases.csv', lines.join('\n'));
const jsonl = (...records: object[]) => inputFile('cases.jsonl', records.map((it) => JSON.stringify(it)).join('\n'));

async function read(path: string, mapping = {}) {
  const found = await inspectJob({ path, mapping }, job);
  return {
    ...found,
    codes: found.notices.map(({ code }) => code.replace('import.', '')),
    rubrics: found.cases.map(({ claims }) => claims.map(({ level, claim }) => `${level} ${claim}`)),
  };
}

describe('one row for each question, model and claim', () => {
  const header = 'question,model,answer,claim,level';

  test('gives each model its answer, and each claim once, in any order of rows', async () => {
    const rows = [
      'Q1,m1,One,a,A1',
      'Q1,m1,One,b,S2',
      'Q1,m2,Two,a,A1',
      'Q1,M2 ,Two,b,S2',
      'Q2,m1,Three,c,A2',
      'Q2,m2,Four,c,A2',
    ];
    for (const order of [rows, [0, 4, 2, 5, 3, 1].map((place) => rows[place])]) {
      const { cases, rubrics, codes } = await read(csv(header, ...order));
      expect(rubrics).toEqual([['A1 a', 'S2 b'], ['A2 c']]);
      expect(cases.map(({ answers }) => answers)).toEqual([
        { m1: 'One', m2: 'Two' },
        { m1: 'Three', m2: 'Four' },
      ]);
      expect(codes).toEqual([]);
    }
  });

  test('empty and merged cells go on from above, but no model goes into another question', async () => {
    const rows = [
      header.split(','),
      ['Q1', 'm1', 'One', 'a', 'A1'],
      ['', '', '', 'b', 'A2'],
      ['', 'm2', 'Two', 'a', 'A1'],
      ['', '', '', 'b', 'A2'],
      ['Q2', '', 'Three', 'c', 'A1'],
    ];
    const { cases, notices } = await read(workbookFile('a.xlsx', { Cases: rows }, ['A2:A5', 'B2:B3']));
    expect(cases).toMatchObject([{ answers: { m1: 'One', m2: 'Two' }, claims: [{}, {}] }]);
    expect(notices).toMatchObject([{ severity: 'skipped', place: 'B6' }]);
  });

  test('says what does not line up', async () => {
    const { rubrics, codes } = await read(
      csv(
        `${header},seconds`,
        'Q1,m1,One,a,A1,3',
        'Q1,m2,Two,a,A3,4',
        'Q1,m2,Two,b,A1,4',
        'Q1,m2,Two,b,A1,4',
        'Q2,m1,Three,c,A1,5',
      ),
    );
    expect(rubrics).toEqual([['A1 a', 'A1 b'], ['A1 c']]);
    expect(codes).toEqual(['columnsUnkept', 'unevenModels', 'twoLevels', 'repeatedRow', 'claimOfSome']);
  });

  test('a misspelt model is named first', async () => {
    const rows = ['Q1', 'Q2', 'Q3'].flatMap((q) => [
      `${q},alpha,One,a,A1`,
      `${q},${q === 'Q3' ? 'btea' : 'beta'},Two,a,A1`,
    ]);
    const { notices } = await read(csv(header, ...rows));
    expect(notices[0].text.en).toContain('Fewest questions first: "btea", "beta", "alpha".');
  });

  test("one model's two answers to a question are never merged", async () => {
    const { cases, notices } = await read(csv(header, 'Q1,m1,One,a,A1', 'Q1,m1,Two,b,A1', 'Q2,m2,Three,a,A1'));
    expect(cases.map(({ question }) => question)).toEqual(['Q2']);
    expect(notices.at(-1)?.text.en).toMatch(/Cell C3.*differs from the one in C2/);
  });

  test('a row may also hold a whole rubric, and a model may bear the name of a column', async () => {
    const rubrics = [{ claim: 'a', level: 'A1' }];
    const row = (model, answer) => ({ question: 'Q', model, answer, rubrics });
    const { cases } = await read(jsonl(row('m1', 'One'), row('question', 'Two'), row('m1', 'Three')));
    expect(cases.map(({ answers }) => answers)).toEqual([
      { m1: 'One', question_answer: 'Two' },
      { m1: 'Three', question_answer: '' },
    ]);
  });

  test('a note that names one model, or an organ system, leaves the answer column its name', async () => {
    expect((await read(csv(header, 'Q1,m1,One,a,A1', 'Q2,m1,Two,b,A1'))).models).toEqual(['answer']);
    expect(
      (await read(csv('question,system,answer,claim,level', 'Q1,heart,One,a,A1', 'Q2,lung,Two,b,A1'))).models,
    ).toEqual(['answer']);
  });
});

describe('claims with no levels', () => {
  test.each([
    ['one a row', () => csv('question,claim,a_answer', 'Q,a,One', ',b,')],
    ['one a row, under the name of a rubric', () => csv('question,criteria,a_answer', 'Q,a,One', 'Q,b,One')],
    ['a list of texts', () => jsonl({ question: 'Q', rubrics: ['a', 'b'] })],
    ['a list of records', () => jsonl({ question: 'Q', rubrics: [{ claim: 'a' }, { claim: 'b' }] })],
    ["Python's list", () => csv('question,claims', `Q,"['a', 'b']"`)],
    ['bulleted lines', () => csv('question,rubrics', 'Q,"- a\n- b"')],
  ])('weigh the same, as %s', async (_, file) => {
    const { rubrics, codes } = await read(file());
    expect([rubrics, codes]).toEqual([[['A2 a', 'A2 b']], ['noLevels']]);
    expect(await recognisesRubric(file())).toBe(true);
  });

  test('a defect among them costs points, and one missing level among others is not made up', async () => {
    const rubrics = (...claims) => read(jsonl({ question: 'Q', rubrics: claims }));
    expect((await rubrics({ claim: 'a' }, { claim: 'b', type: 'negative' })).rubrics).toEqual([['A2 a', 'S2 b']]);
    expect(await rubrics({ claim: 'a', level: 'A1' }, { claim: 'b' })).toMatchObject({
      rubrics: [['A1 a', ' b']],
      codes: ['noLevel'],
    });
  });

  test('lists take their level from their name, which she can change', async () => {
    const lists = { Must_have: ['a', ' '], Nice_to_have: ['b'] };
    const path = jsonl({ Question: 'Q', Free_form_answer: 'By a physician', ...lists });
    expect(await read(path)).toMatchObject({
      rubrics: [['A1 a', 'A3 b']],
      models: [],
      codes: ['sourceAnswer', 'levelsRead', 'emptyEntry'],
    });
    expect(await recognisesRubric(path)).toBe(true);
    expect(await read(path, { levels: { 'nice to have': 's1', Typo: 'A1' } })).toMatchObject({
      rubrics: [['A1 a', 'S1 b']],
      codes: ['sourceAnswer', 'levelsRead', 'notInFile', 'emptyEntry'],
    });
    expect((await read(jsonl({ question: 'Q', rubric: lists }))).rubrics).toEqual([['A1 a', 'A3 b']]);
    expect((await read(csv('question,A1,S4', 'Q,"a\nb",c'))).rubrics).toEqual([['A1 a', 'A1 b', 'S4 c']]);
  });

  test('a list that is cut off skips its case', async () => {
    const { cases, notices } = await read(csv('question,Must have', `Q1,"['a', 'b"`, `Q2,"['c']"`));
    expect(cases.map(({ question }) => question)).toEqual(['Q2']);
    expect(notices.at(-1)).toMatchObject({ severity: 'skipped', place: 'B2' });
  });
});

describe('records in one JSON document', () => {
  const record = (question: string) => ({ question, rubrics: [{ claim: 'a', level: 'A1' }], a_answer: 'One' });
  test.each([
    ['keyed by id', { q7: record('Q1'), q2: record('Q2') }, ['Q1 ', 'Q2 ']],
    ['keyed by one id', { q7: record('Q1') }, ['Q1 ']],
    [
      'grouped by category',
      { heart: [record('Q1'), record('Q2')], lung: [record('Q3')] },
      ['Q1 heart', 'Q2 heart', 'Q3 lung'],
    ],
    ['grouped, and keyed within', { heart: { 1: record('Q1') }, lung: { 2: record('Q2') } }, ['Q1 heart', 'Q2 lung']],
  ])('open when they are %s', async (_, document, expected) => {
    const path = inputFile('cases.json', JSON.stringify(document, null, 2));
    const { cases, codes } = await read(path);
    expect([cases.map(({ question, category }) => `${question} ${category}`), codes]).toEqual([expected, []]);
    expect(await recognisesRubric(path)).toBe(true);
  });
});

test('a table in which nothing is recognised is previewed, and can be mapped by hand', async () => {
  const path = csv('Vignette,Bot,Said,Point,Grade,Sato', 'Q,x,One,a,high,ok', 'Q,y,Two,a,high,bad');
  expect(await previewJob({ path }, job)).toMatchObject({
    obstacle: { en: expect.stringContaining('no "question" column') },
    columns: ['Vignette', 'Bot', 'Said', 'Point', 'Grade', 'Sato'],
    firstRows: [['Q', 'x', 'One', 'a', 'high', 'ok'], expect.anything()],
  });
  const mapping = {
    ...{
      questionColumn: 'Vignette',
      modelColumn: 'Bot',
      answerColumns: ['Said'],
      rubricColumn: 'Point',
      levelColumn: 'Grade',
    },
    ...{ labelColumns: ['Sato'], levels: { high: 'A1' }, labels: { ok: 'met', bad: 'not_met' } },
  };
  expect(await read(path, mapping)).toMatchObject({
    rubrics: [['A1 a']],
    models: ['x', 'y'],
    counts: { decisions: 2 },
    codes: ['labelsRead'],
  });
  await expect(read(path, { ...mapping, answerColumns: [] })).rejects.toThrow(
    /exactly one column must hold the answers/,
  );
  await expect(read(path, { ...mapping, labelColumns: ['Said'] })).rejects.toThrow(/two purposes/);
});

const LISTS = '../shared/data/k-qa/questions_w_answers.jsonl';
test.skipIf(!existsSync(LISTS))(
  "K-QA's lists give 1,586 claims on 201 questions (skipped without ../shared)",
  async () => {
    const { counts, levels, codes } = await read(LISTS);
    expect(counts).toMatchObject({ cases: 201, claims: 1586, answers: 0 });
    expect(levels.map(({ level }) => level)).toEqual(['A1', 'A3']);
    expect(codes.filter((code) => code === 'emptyEntry')).toHaveLength(3);
  },
);

test('under headers that nothing recognises, a cell that ends in "response" is no header', async () => {
  const path = inputFile(
    'ward.csv',
    'Frage,Antwort,Kriterium\nQ,One,Names the drug\nQ,One,Explains the immune response',
  );
  await expect(inspectJob({ path }, job)).rejects.toThrow('Found: "Frage", "Antwort", "Kriterium"');
});

test.each([
  ['points', '5E+00', '-4E+00', [5, -4]],
  ['Punkte', '5', '−4', [5, -4]],
  ['points', '"2,5"', '"-1,25"', [2.5, -1.25]],
  ['Punkte', '"2,5"', '–4', [2.5, -4]],
  ['Stufe', '1', '2', [0, 0]],
  ['points', 'five', 'minus four', [0, 0]],
])('a column "%s" of %s and %s never makes a defect a merit', async (levelColumn, merit, defect, points) => {
  const path = inputFile('ward.csv', `question,claim,${levelColumn}\nQ,a,${merit}\nQ,b,${defect}`);
  const { cases } = await inspectJob({ path, mapping: { levelColumn } }, job);
  expect(cases[0].claims.map((claim) => claim.points)).toEqual(points);
});

test.each(['(1.5)', '1.5-', '1,000', 'n/a'])(
  'points written as %s count 0, and the warning quotes them',
  async (points) => {
    const { cases, notices } = await read(csv('question;claim;points', 'Q;a;5', 'Q;b;3', `Q;c;${points}`));
    expect(cases[0].claims.map((claim) => claim.points)).toEqual([5, 3, 0]);
    expect(notices.map(({ text }) => text.en)).toEqual([expect.stringContaining(`the points "${points}" are not`)]);
  },
);

test('a table with no readable case gives each cause once, and suggests a column of models', async () => {
  const path = inputFile('ward.csv', 'question,claim,answer\nQ,a,One\nQ,a,Two\nR,a,One\nR,a,Two');
  const { obstacle } = await previewJob({ path }, job);
  expect(obstacle.en.match(/which model answered/g)).toHaveLength(1);
});
