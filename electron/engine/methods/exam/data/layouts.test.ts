import { join } from 'node:path';
import { expect, test } from 'vitest';
import { hasOutsideData, outsideFolder } from '../../../../../e2e/support/command';
import { inputFile } from '../../../../../e2e/support/input-files';
import { goldOf } from '../../../../../shared/methods/exam/model';
import { isExamFile, readExam } from './read-exam';

const open = (path) => readExam({ paths: [path], predictions: [], mayLookAround: false });
const read = (content) => open(inputFile('paper.json', JSON.stringify(content, null, 1)));
const options = [
  { letter: 'B', content: 'Heparin' },
  { letter: 'A', content: 'Aspirin' },
];

test('choices with their letters, which the question no longer repeats', async () => {
  const question = 'Which?\nAnswer Choices: (A) Aspirin (B) Heparin';
  const exam = await read([
    { id: 'T-1', question, options, label: ['B'], body_system: 'Blood' },
    { id: 'T-4', question: question.replaceAll(' ', '\u00a0'), options, label: 'A' },
    { id: 'T-2', question, options, label: 'A', images: ['a.png'] },
    { id: 'T-3', question, options: [options[0], options[0]], label: 'A' },
  ]);
  expect(exam.questions).toMatchObject([
    { id: 'T-1', text: 'Which?', choices: ['Aspirin', 'Heparin'], key: { choices: [1] }, subject: 'Blood' },
    { id: 'T-4', text: 'Which?' },
  ]);
  expect(exam.dropped).toEqual({ image: 1, unreadable: 1 });
});

test('PubMedQA’s abstract is shown, and its conclusion is not', async () => {
  const record = { QUESTION: 'Does it?', CONTEXTS: ['Aim.', 'Result.'], LONG_ANSWER: 'It may.', MESHES: [] };
  const exam = await read({ 7: { ...record, final_decision: 'maybe' }, 8: record });
  expect(exam.questions).toMatchObject([
    { id: '7', text: 'Aim.\n\nResult.\n\nDoes it?', choices: ['yes', 'no', 'maybe'], key: { choices: [2] } },
  ]);
  expect(exam.notices[0].text.en).toMatch(/paper.json:\d+.*key is missing/);
});

test.each([
  [{ question: 'Which?', options: { A: 'Aspirin', B: 'Heparin' }, answer: 'B' }],
  [{ Question: 'Which?', A: 'Aspirin', B: 'Heparin', Key: 'B' }],
])('groups are subjects, with records like %j', async (record) => {
  const { questions } = await read({ Heart: [record, record], Lung: [record] });
  expect(questions.map((one) => `${one.subject} ${goldOf(one)}`)).toEqual([
    'Heart Heparin',
    'Heart Heparin',
    'Lung Heparin',
  ]);
});

test('a key may be worded', async () => {
  const keys = [
    'Option B',
    'option_b',
    'OptionB',
    'Choice (B)',
    'Answer: B',
    'The correct answer is option B.',
    'Option 2',
  ];
  keys.push('Option B: Heparin', 'B - Heparin', '选项B', 'B选项', '答案：B', '選択肢b', '正解はbです', '2番', '【B】');
  const rows = [...keys, 'Options A and B', 'Option A, Option B', 'Option C', 'Option A: Heparin'];
  const exam = await open(
    inputFile('a.csv', `Question,A,B,Key\n${rows.map((key) => `Q?,Aspirin,Heparin,"${key}"`).join('\n')}`),
  );
  expect(exam.questions.map(goldOf)).toEqual([...keys.map(() => 'Heparin'), 'Aspirin,Heparin', 'Aspirin,Heparin']);
  expect(exam.dropped).toEqual({ unreadable: 2 });
});

test('a key with a power is not the number that its digits spell', async () => {
  const exam = await open(inputFile('a.csv', 'Question,A,B,Key\nQ?,,,10²\nR?,102,5,10²'));
  expect([exam.questions.map(goldOf), exam.dropped]).toEqual([['10²'], { unreadable: 1 }]);
});

test('a file that is no exam is told what it lacks', async () => {
  await expect(read([{ question: 'Which?', alternatives: ['a', 'b'], answer: 'a' }])).rejects.toThrow(
    'Not found: the choices. Its columns are: question, alternatives, answer.',
  );
});

test.skipIf(!hasOutsideData).each([
  ['medxpertqa/text_first30.jsonl', 'Text-20', 'Bacterial destruction'],
  ['pubmedqa/ori_pqal_first30.json', '21645374', 'yes'],
])('%s opens whole (skipped without ../shared/data)', async (name, id, gold) => {
  const path = join(outsideFolder, 'data/exams', name);
  const { questions, notices } = await open(path);
  expect([await isExamFile(path), questions.length, notices]).toEqual([true, 30, []]);
  expect([questions[0].id, goldOf(questions[0])]).toEqual([id, gold]);
  expect(questions.filter(({ text }) => text.includes('Answer Choices'))).toEqual([]);
});
