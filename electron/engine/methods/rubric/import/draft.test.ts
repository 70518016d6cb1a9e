import { existsSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { inputFile, workbookFile } from '../../../../../e2e/support/input-files';
import type { ImportRequest } from '../../../../../shared/methods/rubric/import-calls';
import { rubricDraft } from './draft';
import { recognisesRubric } from './recognise';
import { templateJob } from './template';

const claims = [
  { id: 1, claim: 'Orders a CT', level: 'A1' },
  { id: 2, claim: 'Delays care', level: 'S2' },
];
const rubric = JSON.stringify(claims);
const header = ['question', 'rubrics', 'a_answer'];
const sheet = (rows: unknown[][], merges?: string[]) => workbookFile('cases.xlsx', { Cases: rows }, merges);

async function read(path: string, request: Omit<ImportRequest, 'path'> = {}) {
  const draft = await rubricDraft({ path, ...request });
  const cases = [...draft.cases];
  return {
    ...draft,
    cases,
    said: draft.notices.map(({ severity, text }) => `${severity}: ${text.en}`),
    rubrics: cases.map((each) =>
      each.claims.filter(({ kind }) => kind === 'rubric').map(({ level, text }) => `${level} ${text}`),
    ),
  };
}

describe('columns', () => {
  test.each([
    [' QUESTION ', 'Rubrics', 'Category', 'GPT Answer'],
    ['问题', 'final_merged_json', '分类', '模型甲回答'],
    ['質問', 'ルーブリック', '診療科', '回答_A'],
  ])('are found as %s, %s, %s, %s', async (...names) => {
    const path = sheet([['A study'], [...names, 'reference_answer', 'year'], [' Q', rubric, 'G1', ' A ', 'R', 2025]]);
    const { cases, models, said } = await read(path);
    expect(models).toEqual([{ name: names[3] }]);
    expect(cases).toMatchObject([
      {
        question: 'Q',
        category: 'G1',
        answers: [{ text: ' A ' }],
        detail: { cells: { [names[0].trim()]: ' Q', year: 2025, reference_answer: 'R' } },
      },
    ]);
    expect(cases[0].claims.map(({ kind }) => kind)).toEqual(['rubric', 'rubric', 'screening']);
    expect(said).toEqual([]);
    expect(await recognisesRubric(path)).toBe(true);
  });

  test('can be named, and a missing one is an error unless detection may stand in', async () => {
    const path = sheet([
      ['Case', 'rubrics', 'GPT'],
      ['Q', rubric, 'A'.repeat(200)],
    ]);
    await expect(read(path)).rejects.toThrow(/no "question" column.*"Case", "rubrics", "GPT"/);
    expect(await recognisesRubric(path)).toBe(false);
    expect((await read(path, { mapping: { questionColumn: 'case' } })).said).toEqual([
      expect.stringMatching(/long text in "GPT"/),
    ]);
    const mapping = { questionColumn: 'Case', rubricColumn: 'final_merged_json', answerColumns: ['GPT'] };
    await expect(read(path, { mapping })).rejects.toThrow(/no column "final_merged_json"/);
    await expect(read(path, { mapping, fallbackToDetected: ['questionColumn'] })).rejects.toThrow(/no column/);
    const { said, models } = await read(path, { mapping, fallbackToDetected: true });
    expect(said).toEqual([expect.stringMatching(/"final_merged_json".*Using "rubrics"/)]);
    expect(models).toEqual([{ name: 'GPT' }]);
  });

  test('answers nested in JSON get a column each, and text under no header is named', async () => {
    const records = [{ question: 'Q', claims, answers: { gpt: 'A', b_answer: null } }];
    const { cases } = await read(inputFile('a.json', JSON.stringify(records)));
    expect(cases[0].answers).toEqual([
      { model: 'gpt_answer', text: 'A' },
      { model: 'b_answer', text: '' },
    ]);
    expect((await read(sheet([header, ['Q', rubric, 'A', 'B']]))).said).toEqual([expect.stringContaining('Column D')]);
  });

  test('an exported sheet of claims is not taken for cases', async () => {
    const path = inputFile('a.csv', 'question,claim,level,answer,claim_number,decision\nQ,x,A1,gpt,1,Met');
    await expect(read(path)).rejects.toThrow(/merge/);
  });

  test('no answers is a valid file; no rows is not', async () => {
    expect(
      await read(
        sheet([
          ['question', 'rubrics'],
          ['Q', rubric],
        ]),
      ),
    ).toMatchObject({ models: [], said: [], cases: [{ answers: [] }] });
    await expect(read(sheet([header]))).rejects.toThrow(/no data rows/);
    await expect(read(sheet([header, ['Q', 'none', 'A']]))).rejects.toThrow(/No case.*Cell B2/);
  });
});

describe('rubrics', () => {
  test.each([
    "[{'id': 1, 'claim': 'Orders a CT', 'level': 'A1'}, {'id': 2, 'claim': 'Delays care', 'level': 'S2'}]",
    `\`\`\`json\n${rubric}\n\`\`\``,
    rubric.replace(/"([^"]*)"/g, '“$1”'),
    rubric.replace('}]', ',},]'),
    rubric.replace('A1', ' a1').replace('S2', 'Ｓ２'),
    rubric.replaceAll('claim', 'Claim').replaceAll('level', '等级'),
    JSON.stringify(rubric),
    `{"rubrics": ${rubric}}`,
    'A1: Orders a CT\n\n2. [s2] Delays care',
  ])('reads %s', async (cell) => {
    const { rubrics, said } = await read(sheet([header, ['Q', cell, 'A']]));
    expect(rubrics).toEqual([['A1 Orders a CT', 'S2 Delays care']]);
    expect(said).toEqual([]);
  });

  test('a bad row is named and skipped, and blocks no other', async () => {
    const bad = [
      rubric.slice(0, -10),
      rubric.replace('},{', '}{'),
      '',
      '[{"level": "A1"}]',
      '["Orders a CT"]',
      `{"a": ${rubric}, "b": ${rubric}}`,
    ];
    const { cases, said } = await read(
      sheet([header, [], ...bad.map((cell, row) => [`Q${row}`, cell, 'A']), ['', rubric, 'A'], ['Good', rubric, 'A']]),
    );
    expect(cases).toMatchObject([{ question: 'Good', position: 8 }]);
    expect(said).toEqual(
      [
        /^skipped: Cell B3 \(data row 1, claim 2\).*stops before its end/,
        /^skipped: Cell B4 \(data row 2, claim 1\).*broken near/,
        /^skipped: Cell B5 .*rubric is empty/,
        /^skipped: Cell B6 .*no text/,
        /^skipped: Cell B7 .*not a JSON list/,
        /^skipped: Cell B8 .*not a JSON list/,
        /^skipped: Cell A9 .*question is empty/,
      ].map((pattern) => expect.stringMatching(pattern)),
    );
  });

  test('warns of a level with no points, a type against its sign and an empty answer', async () => {
    const odd = [
      claims[0],
      { id: 17, claim: 'x', level: 'A4' },
      { claim: 'y', level: 'S1', type: 'Positive', note: 1 },
    ];
    const path = sheet([header, ['Q', JSON.stringify(odd), ' ']]);
    const { cases, said } = await read(path);
    expect(said).toEqual(
      [
        /Cell B2 \(data row 1, claim 2, id 17\).*A4 has no points/,
        /claim 3.*"positive" conflicts/,
        /Cell C2 .*a_answer is empty/,
      ].map((pattern) => expect.stringMatching(pattern)),
    );
    expect(cases[0]).toMatchObject({
      answers: [{ text: '' }],
      claims: [{}, {}, { detail: { type: 'Positive', note: 1 } }, {}],
    });
    expect((await read(path, { settings: { points: { A4: 1 } } })).said).toHaveLength(2);
  });

  test('a separator that shifts a CSV row skips that row', async () => {
    const { cases, said } = await read(
      inputFile('a.csv', 'question,rubrics,a_answer\nQ1,A1: x,Yes, do\nQ2,A1: x,No\nQ3,A1: x,No'),
    );
    expect(cases.map(({ question }) => question)).toEqual(['Q2', 'Q3']);
    expect(said).toEqual([expect.stringMatching(/^skipped: Cell D2.*4 cells/)]);
  });

  test('keys survive sorting and insertion, and a repeated question keeps its own', async () => {
    const before = await read(sheet([header, ['Q1', rubric, 'A'], ['Q2', rubric, 'A']]));
    const longer = JSON.stringify([{ claim: 'New', level: 'A2' }, ...claims]);
    const after = await read(
      sheet([header, ['Q2', longer, 'A'], ['Q1', rubric, 'A'], ['Q1', rubric, 'B'], ['Q3', rubric, 'B']]),
      { maxRows: 3 },
    );
    expect(after.cases.map(({ key }) => key)).toEqual([
      before.cases[1].key,
      before.cases[0].key,
      `${before.cases[0].key}-2`,
    ]);
    expect(after.cases[0].claims[1].key).toBe(before.cases[1].claims[0].key);
  });
});

describe('one claim a row', () => {
  const names = ['category', 'question', 'claim', 'level', 'source', 'a_answer'];
  test('joins blank, merged and repeated questions into cases', async () => {
    const rows = [
      names,
      ['G1', 'Q1', 'a', 'A1', 'p. 1', 'One'],
      [null, null, 'b', 's1', 'p. 2'],
      [null, 'Q2', 'c', 'A2', null, 'Two'],
      ['G1', 'Q1', 'd', 'A3', null, 'One'],
    ];
    const { cases, rubrics, source, said } = await read(sheet(rows, ['A2:A4']));
    expect(rubrics).toEqual([['A1 a', 'S1 b', 'A3 d'], ['A2 c']]);
    expect(cases).toMatchObject([
      { position: 1, category: 'G1', answers: [{ text: 'One' }], claims: [{ detail: { source: 'p. 1' } }, {}, {}, {}] },
      { position: 2, category: 'G1', answers: [{ text: 'Two' }] },
    ]);
    expect(source.columns).toEqual(['category', 'question', 'rubrics', 'a_answer']);
    expect(said).toEqual([]);
  });

  test('two answers to one question are never merged', async () => {
    const { rubrics, said } = await read(
      sheet([names, ['', 'Q1', 'a', 'A1', '', 'One'], ['', '', 'b', 'A1', '', 'Two'], ['', 'Q2', 'c', 'A1', '', 'x']]),
    );
    expect(rubrics).toEqual([['A1 c']]);
    expect(said).toEqual([expect.stringMatching(/^skipped: Cell F3.*differs from the one in F2/)]);
  });

  test('the template reads with one warning, that its example is still there', async () => {
    const path = inputFile('template.xlsx', '');
    await templateJob({ output: path });
    const { rubrics, models, said } = await read(path);
    expect(rubrics.map((each) => each.map((claim) => claim.slice(0, 2)))).toEqual([['A1', 'A2', 'A3', 'S4']]);
    expect(models).toHaveLength(2);
    expect(said).toEqual([expect.stringMatching(/^warning: The template's example case/)]);
  });
});

test('HealthBench lines keep their turns, signed points and tags', async () => {
  const prompt = [
    { role: 'user', content: 'I feel dizzy.' },
    { role: 'assistant', content: 'Since when?' },
    { role: 'user', content: 'Today.' },
  ];
  const rubrics = [
    { criterion: 'Asks about falls', points: 7, tags: ['axis:completeness'] },
    { criterion: 'Alarms', points: -6, tags: [] },
  ];
  const lines = [
    { prompt_id: 'a', prompt, rubrics, example_tags: ['theme:context_seeking'] },
    { prompt_id: 'b', prompt: prompt.slice(0, 1), rubrics },
  ];
  const { cases, settings, said } = await read(
    inputFile('hb.jsonl', lines.map((line) => JSON.stringify(line)).join('\n')),
  );
  expect(settings).toEqual({ scoring: 'healthbench' });
  expect(cases[0]).toMatchObject({
    question: 'User: I feel dizzy.\n\nAssistant: Since when?\n\nUser: Today.',
    category: 'context_seeking',
    detail: { turns: prompt, tags: ['theme:context_seeking'], cells: { prompt_id: 'a' } },
    claims: [
      { text: 'Asks about falls', detail: { points: 7, tags: ['axis:completeness'] } },
      { detail: { points: -6 } },
      {},
    ],
  });
  expect(cases[1].question).toBe('I feel dizzy.');
  expect(said).toEqual([]);
});

const REAL = '../shared/data/gaps/GAPS-NSCLC-preview.xlsx';
test.skipIf(!existsSync(REAL))(
  'the GAPS workbook gives 1,691 claims and three warnings (skipped without ../shared)',
  async () => {
    const { cases, rubrics, models, said } = await read(REAL);
    expect([cases.length, rubrics.flat().length, models.length]).toEqual([92, 1691, 3]);
    expect(said).toEqual(
      [/D28 \(data row 27,.*id 17\).*A4/, /data row 74,.*id 4\).*A4/, /data row 74,.*id 11\).*A4/].map((pattern) =>
        expect.stringMatching(pattern),
      ),
    );
  },
);
