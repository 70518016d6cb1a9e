import { describe, expect, test } from 'vitest';
import { inputFile, workbookFile } from '../../../../../e2e/support/input-files';
import { readTexts } from './read-texts';
import { recognisesTexts } from './recognise';

const jsonl = (...records) => inputFile('in.jsonl', records.map((record) => JSON.stringify(record)).join('\n'));
const passage = 'Aspirin thins blood. It cures gout.';
const gold = [
  { claim: 'Aspirin thins blood.', label: 'accept' },
  { claim: 'It cures gout.', label: 'reject' },
];

test('single claims keep their own ids, with their types', async () => {
  const { texts } = await readTexts(
    jsonl({ id: 0, claim: 'A.' }, { id: '007', claim: 'B.', domain: 'Renal' }, { claim: 'C.' }),
  );
  expect(texts).toMatchObject([{ id: 0, single: true }, { id: '007', domain: 'Renal' }, { id: 3 }]);
});

test('SciFact’s evidence gives the gold label', async () => {
  const evidence = [
    { 5: [{ sentences: [1], label: 'SUPPORT' }] },
    { 5: [{ label: 'CONTRADICT' }], 6: [{ label: 'CONTRADICT' }] },
    {},
  ];
  const { texts } = await readTexts(jsonl(...evidence.map((held) => ({ claim: 'A.', evidence: held }))));
  expect(texts.map((text) => text.gold[0].label)).toEqual(['accept', 'reject', 'unsubstantiated']);
});

describe('a passage’s gold claims', () => {
  const claims = gold.map(({ claim }) => claim);
  test.each([
    [
      'objects',
      () =>
        jsonl({
          text: passage,
          claims: [
            { claim: claims[0], label: true },
            { text: claims[1], label: 0 },
          ],
        }),
    ],
    ['two lists', () => jsonl({ passage, claims, labels: [1, 0] })],
    ['a label for each sentence', () => jsonl({ passage, labels: ['SUPPORT', 'refuted'] })],
    [
      'Python lists in cells',
      () =>
        workbookFile('in.xlsx', {
          S: [
            ['Text', 'Claims', 'Labels'],
            [passage, `['${claims.join("', '")}']`, '[True, False]'],
          ],
        }),
    ],
    [
      'one a row, under a title, beside a merged cell',
      () =>
        workbookFile(
          'in.xlsx',
          { S: [['核查表'], ['文本', '陈述', '标签'], [passage, claims[0], '是'], [null, claims[1], '错误']] },
          ['A3:A4'],
        ),
    ],
  ])('as %s', async (_form, file) => {
    expect(await readTexts(file())).toMatchObject({ texts: [{ text: passage, single: false, gold }], notices: [] });
  });
});

test('a text file is one passage, unless it is Excel’s Unicode Text', async () => {
  expect((await readTexts(inputFile('a.txt', `${passage}\n\nText\n`))).texts).toMatchObject([{ single: false, id: 1 }]);
  const table = Buffer.from('\ufeffid\tclaim\r\nc1\t肺癌常见。\r\n', 'utf16le');
  expect((await readTexts(inputFile('a.txt', table))).texts).toMatchObject([
    { id: 'c1', text: '肺癌常见。', single: true },
  ]);
});

test('each bad row is named, and blocks no other', async () => {
  const { texts, notices } = await readTexts(
    inputFile('in.csv', 'id,claim,label\n1,A.,maybe\n2,,true\n1,C.,-1\n4,D.,FALSE'),
  );
  expect(texts.map((text) => text.gold.length)).toEqual([0, 0, 1]);
  expect(notices.map(({ place, severity }) => `${place} ${severity}`)).toEqual([
    'C2 warning',
    'B3 skipped',
    'C4 warning',
    'A4 warning',
  ]);
});

test('labels that cannot be paired are never paired by guess', async () => {
  const { texts, notices } = await readTexts(jsonl({ text: passage, labels: [1, 0, 1] }));
  expect(texts[0].gold).toEqual([]);
  expect(notices[0].text.en).toMatch(/in.jsonl:1: the gold labels cannot be paired/);
});

test('a table with nothing to check says what it lacks', async () => {
  await expect(readTexts(inputFile('in.csv', 'name,age\nA,1'))).rejects.toThrow(/Name one “claim”.*name, age/);
});

test.each([
  ['a.md', '# Notes', true],
  ['a.csv', 'claim,label\nA.,1', true],
  ['a.csv', 'question,claim,level\nQ,A.,A1', false],
  ['a.csv', 'question,answer\nQ,A', false],
  ['a.txt', 'question\tanswer\nQ\tA', false],
])('%s holding %j is for claim trees: %s', async (name, content, ours) => {
  expect(await recognisesTexts(inputFile(name, content))).toBe(ours);
});

test('a model’s output is the text, and claim_labels label its claims or else its sentences', async () => {
  const claims = gold.map(({ claim }) => claim);
  const path = jsonl(
    { input: 'What does aspirin do?', output: passage, claims, claim_labels: [true, false] },
    { output: passage, claim_labels: [1, 0] },
    { output: passage, claim_labels: gold },
    { output: passage, claim_labels: Object.fromEntries(gold.map(({ claim, label }) => [claim, label])) },
    { output: passage, claims, claim_labels: [true] },
  );
  const { texts, notices } = await readTexts(path);
  expect(texts).toMatchObject([
    { text: passage, asked: 'What does aspirin do?', gold },
    { gold },
    { gold },
    { gold },
    { gold: [] },
  ]);
  expect(notices).toMatchObject([{ place: 'in.jsonl:5' }]);
  expect(await recognisesTexts(path)).toBe(true);
});
