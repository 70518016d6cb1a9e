import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { scratchFolder } from '../../../../../e2e/support/engine';
import { igakuqaFiles, jsonLines, writeFiles } from '../../../../../e2e/support/exams';
import { goldOf } from '../../../../../shared/methods/exam/model';
import { writeWorkbook } from '../../../export/workbook';
import { type Exam, type ExamFiles, isExamFile, readExam } from './read-exam';

function read(files: Record<string, string>, path = Object.keys(files)[0] ?? '', options: Partial<ExamFiles> = {}) {
  return readExam({
    paths: [join(writeFiles(scratchFolder(), files), path)],
    predictions: [],
    mayLookAround: true,
    ...options,
  });
}

const golds = (exam: Exam) => exam.questions.map(goldOf);
const places = (exam: Exam) => exam.notices.map(({ place }) => place);

describe('IgakuQA', () => {
  it("applies the harness's filter, counts what it drops, and joins the metadata", async () => {
    const exam = await read(igakuqaFiles, '.');
    expect([exam.language, exam.dropped]).toEqual(['ja', { image: 1, choice_count: 1, too_long: 1 }]);
    expect(exam.questions).toMatchObject([
      { id: '112B1', year: '2018', points: 3, subject: '循環器', prohibited: [2, 4], students: 0.9 },
      { id: '112B2', key: { choices: [0, 3] }, prohibited: [], students: undefined },
      { id: '116A71', year: '2022' },
    ]);
  });

  it('joins the translation by id, and measures its length in English', async () => {
    const exam = await read(igakuqaFiles, 'data/2018/112-B.jsonl', { language: 'en' });
    expect(golds(exam)).toEqual(['Adrenaline', 'Liver,Kidney', 'Adrenaline']);
    expect((await read(igakuqaFiles, 'data/2018/112-B_translate.jsonl')).language).toBe('en');
    expect((await read(igakuqaFiles, '.', { language: 'en' })).dropped.untranslated).toBe(1);
  });

  it('reads nothing beside the files that a window chose', async () => {
    const exam = read(igakuqaFiles, 'data/2018/112-B.jsonl', { language: 'en', mayLookAround: false });
    await expect(exam).rejects.toThrow('_translate.jsonl');
  });

  it.each([
    ['IgakuQA2022', ['116A71']],
    ['IgakuQA-v', ['112B30']],
  ])('finds %s under the data folder', async (name, ids) => {
    expect((await read(igakuqaFiles, '.', { name })).questions.map(({ id }) => id)).toEqual(ids);
  });

  it('refuses a name that has no data, or that the harness lacks', async () => {
    await expect(read(igakuqaFiles, '.', { name: 'IgakuQA2019' })).rejects.toThrow('IgakuQA/data/2019/113-A.jsonl');
    await expect(read(igakuqaFiles, '.', { name: 'Igaku' })).rejects.toThrow('neither a file');
    await expect(read(igakuqaFiles, '.', { name: 'JMMLU', language: 'en' })).rejects.toThrow('--lang ja');
  });
});

describe('other published formats', () => {
  const medmcqa = (...keys: number[]) => ({
    'dev.json': jsonLines(
      keys.map((cop, id) => ({ id, question: 'Which?', opa: 'w', opb: 'x', opc: 'y', opd: 'z', cop })),
    ),
  });

  it("finds MedMCQA's base, and asks where the file does not show it", async () => {
    expect(golds(await read(medmcqa(0, 2)))).toEqual(['w', 'y']);
    expect(golds(await read(medmcqa(4, 2)))).toEqual(['z', 'x']);
    await expect(read(medmcqa(1, 2))).rejects.toThrow('count from 0');
    await expect(read(medmcqa(0, 4))).rejects.toThrow('count from 0');
    expect(golds(await read(medmcqa(1, 2), 'dev.json', { base: 0 }))).toEqual(['x', 'y']);
    await expect(read(medmcqa(-1, -1))).rejects.toThrow('withheld');
  });

  it("reads the harness's own files, whose key is text that may hold commas", async () => {
    const choices = ['up, then down', 'up', 'B', 'down'];
    const records = ['up, then down', 'up,down', 'B', 'sideways'].map((answer) => ({
      problem_text: 'Which?',
      choices,
      answer,
    }));
    const exam = await read({ 'MedQA/usmleqa_en.jsonl': `${jsonLines(records)}{broken\n` }, '.', { name: 'MedQA' });
    expect(exam.questions.map(({ id, key }) => [id, 'choices' in key && key.choices])).toEqual([
      ['1', [0]],
      ['2', [1, 3]],
      ['3', [2]],
    ]);
    expect(places(exam).sort()).toEqual(['usmleqa_en.jsonl:4', 'usmleqa_en.jsonl:5']);
  });

  it('reads every medical subject of MMLU, with its first row', async () => {
    const row = '\ufeff"Which, then?\nSay.",0.10,0.1,None,x,A\n';
    const exam = await read(
      { 'MMLU/anatomy_test.csv': row, 'MMLU/college_biology_test.csv': row, 'MMLU/law_test.csv': row },
      '.',
      { name: 'MMLU' },
    );
    expect(exam.questions.map((question) => [question.subject, goldOf(question)])).toEqual([
      ['anatomy', '0.10'],
      ['college_biology', '0.10'],
    ]);
  });

  it('keeps the reference answer of an open question', async () => {
    const exam = await read({ 'clinicalqa_en.jsonl': jsonLines([{ question: 'Why?', answer: 'Because.' }]) });
    expect(exam.questions[0]?.key).toEqual({ type: 'open', reference: 'Because.' });
  });
});

describe("a teacher's table", () => {
  it.each([
    ['letters', 'Question,A,B,C,Key\nQ1,x,y,z,b\nQ2,x,y,z,"Ａ, c"'],
    ['numbers', 'Quiz 3\n\nstem;Option 1;Option 2;Option 3;Correct answer\nQ1;x;y;z;2\nQ2;x;y;z;1,3'],
    ['words', '問題文,選択肢a,選択肢b,選択肢c,正解\nQ1,x,y,z,y\nQ2,x,y,z,x、z'],
    ['one cell', '题目,选项,答案\nQ1,"A. x\nB. y\nC. z",B. y\nQ2,x | y | z,AC'],
  ])('reads keys as %s', async (_, content) => {
    expect(golds(await read({ 'quiz.csv': content }))).toEqual(['y', 'x,z']);
  });

  it('lets the whole file say whether a number is a place or a choice', async () => {
    expect(golds(await read({ 'quiz.csv': 'Question,A,B,C,Key\nQ1,0,1,2,2\nQ2,x,y,z,3' }))).toEqual(['1', 'z']);
    expect(golds(await read({ 'quiz.csv': 'Question,A,B,C,Key\nQ1,0,1,2,2\nQ2,x,y,z,z' }))).toEqual(['2', 'z']);
    await expect(read({ 'quiz.csv': 'Question,A,B,C,Key\nQ1,0,1,2,2' })).rejects.toThrow('two different choices');
  });

  it('names each bad row, and keeps the rest', async () => {
    const exam = await read({
      'quiz.csv': 'Question,A,B,C,Key\nQ1,x,y,,A\nQ2,x,y,,C\n,x,y,z,A\nQ4,x,,z,A\nQ5,x,y,z,\nQ6,,,,21',
    });
    expect([golds(exam), places(exam)]).toEqual([
      ['x', '21'],
      ['quiz.csv:3', 'quiz.csv:4', 'quiz.csv:5', 'quiz.csv:6'],
    ]);
  });

  it('reads a workbook, and leaves other tables to other methods', async () => {
    const folder = writeFiles(scratchFolder(), { 'cases.csv': 'question,rubrics,answer\nWhy?,[],Because' });
    const columns = ['Question', 'A', 'B', 'Key', 'Points'].map((header) => ({ header }));
    await writeWorkbook(join(folder, 'quiz.xlsx'), [{ name: 'Quiz', columns, rows: [['Dose?', 0.5, 15, 'B', 2]] }]);
    const exam = await readExam({ paths: [join(folder, 'quiz.xlsx')], predictions: [], mayLookAround: false });
    expect(exam.questions).toMatchObject([{ choices: ['0.5', '15'], key: { choices: [1] }, points: 2 }]);
    expect([await isExamFile(join(folder, 'quiz.xlsx')), await isExamFile(join(folder, 'cases.csv'))]).toEqual([
      true,
      false,
    ]);
  });

  it('reads a decimal comma in the points, and matches an id that was saved as 1.0', async () => {
    const folder = writeFiles(scratchFolder(), {
      'quiz.csv': 'ID;Question;A;B;Key;Points\n1.0;Q1;x;y;A;2,5\n1.10;Q2;x;y;B;1\n2;Q3;x;y;B;1',
      'model.jsonl': jsonLines(['1', '1.1', '2.0'].map((id) => ({ problem_id: id, prediction: 'A' }))),
    });
    const exam = await readExam({
      paths: [join(folder, 'quiz.csv'), join(folder, 'model.jsonl')],
      predictions: [join(folder, 'model.jsonl')],
      mayLookAround: false,
    });
    expect(exam.questions).toMatchObject([{ id: '1.0', points: 2.5 }, { id: '2' }]);
    expect(places(exam)).toContain('model.jsonl:2');
  });

  it('says which columns it needs', async () => {
    await expect(read({ 'quiz.csv': 'Question,First,Second,Key\nQ1,x,y,A' })).rejects.toThrow('needs the columns');
  });
});
