import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it, onTestFinished } from 'vitest';
import { readTable } from '../../electron/engine/import/table';
import { hasOutsideData, outsideFolder, runCommand } from '../support/command';
import { scratchFolder, startEngine } from '../support/engine';
import { igakuqaFiles, jsonLines, writeFiles } from '../support/exams';
import { type FakeEndpointOptions, startFakeEndpoint } from '../support/fake-endpoint';

const quiz =
  'Question,A,B,C,D,Key\nFirst?,Aspirin,Heparin,Warfarin,Insulin,B\nSecond?,Aspirin,Heparin,Warfarin,Insulin,D\n';
const knowing = ({ prompt }: { prompt: string }) => (prompt.includes('First?') ? 'Heparin' : 'Insulin');

async function room(reply: FakeEndpointOptions['reply'], files: Record<string, string> = { 'quiz.csv': quiz }) {
  const cwd = writeFiles(scratchFolder(), files);
  const endpoint = await startFakeEndpoint({ reply });
  onTestFinished(() => endpoint.close());
  async function exam(...args: string[]) {
    const result = await runCommand(['exam', ...args, '--base-url', endpoint.url, '--json'], { cwd });
    return { ...result, json: JSON.parse(result.stdout) };
  }
  return { cwd, exam, requests: endpoint.requests };
}

describe.skipIf(!hasOutsideData)('IgakuQA 2022 (skipped without ../shared/data)', () => {
  it('gives 100% to the key, however it is reached, and nothing to "I don\'t know"', async () => {
    const folder = join(outsideFolder, 'data/exams/IgakuQA');
    const questions = readdirSync(join(folder, 'data/2022'))
      .flatMap((name) =>
        readFileSync(join(folder, 'data/2022', name), 'utf8')
          .trim()
          .split('\n'),
      )
      .map((line) => JSON.parse(line));
    const { exam, cwd } = await room(({ model, prompt }) => {
      const { choices, answer } = questions.find((it) =>
        [it.problem_text, ...it.choices].every((words) => prompt.includes(words)),
      );
      const key: string[] = answer.map((letter: string) => choices[letter.charCodeAt(0) - 97]);
      const wrong = choices.find((choice: string) => !key.includes(choice));
      if (model === 'reasons') return `まず「${wrong}」を考えるが、これは誤りである。\n答え：${key.join('、')}`;
      return model === 'knows' ? key.join(',') : "I don't know";
    });
    const knows = await exam(folder, '--model', 'knows', '--prompt', 'alpaca_ja');
    expect([knows.code, knows.json]).toMatchObject([0, { total: 296, correct: 296, exact: 296, unanswered: 0 }]);
    expect(knows.json.points).toBe(knows.json.points_possible);
    expect((await exam(folder, '--model', 'reasons', '--shuffle')).json).toMatchObject({
      total: 296,
      correct: 296,
      exact: 0,
    });
    expect((await exam(folder, '--model', 'declines')).json).toMatchObject({
      total: 296,
      correct: 0,
      unanswered: 296,
      points: 0,
    });

    const keys = questions.map(({ problem_id, answer }) => ({ problem_id, prediction: answer.join(',') }));
    writeFiles(cwd, { 'keys.jsonl': jsonLines(keys) });
    expect((await exam(folder, '--predictions', 'keys.jsonl')).json).toMatchObject({
      igakuqa_correct: 400,
      points: 494,
      points_possible: 494,
    });
  }, 180_000);
});

describe('exam', { timeout: 180_000 }, () => {
  it('keeps each sitting apart in one review, and asks nothing twice', async () => {
    const { exam, requests, cwd } = await room((request) => (request.model === 'good' ? knowing(request) : ''));
    expect((await exam('quiz.csv', '--model', 'good')).json).toMatchObject({
      total: 2,
      correct: 2,
      exact: 2,
      gestalt: 2,
    });
    const mute = await exam('quiz.csv', '--model', 'mute');
    expect([mute.code, mute.json]).toMatchObject([0, { total: 2, correct: 0, unanswered: 2 }]);
    expect(mute.json).not.toHaveProperty('points');
    const shuffled = await exam('quiz.csv', '--model', 'good', '--shuffle', '--seed', '3', '-o', 'board.md');
    expect(shuffled.json).toMatchObject({ correct: 2, seed: 3, against_unshuffled: { estimate: 0 } });
    expect(new Set(requests.filter(({ model }) => model === 'good').map(({ prompt }) => prompt)).size).toBe(4);
    expect(readFileSync(join(cwd, 'board.md'), 'utf8')).toMatch(/\| good .*\n\| good .*seed 3.*\n\| mute /);

    await exam('quiz.csv', '--model', 'good', '-o', 'good.jsonl');
    expect(requests.filter(({ model }) => model === 'good').map(({ body }) => body.temperature)).toEqual([0, 0, 0, 0]);
    const lines = readFileSync(join(cwd, 'good.jsonl'), 'utf8').trim().split('\n');
    expect(lines.map((line) => JSON.parse(line))).toMatchObject([
      { problem_id: '1', question: 'First?', answer: 'Heparin', response: 'Heparin', exact_match: 1, gestalt_match: 1 },
      { problem_id: '2' },
    ]);
  });

  it('marks the same replies again for a corrected key, and asks again for another paper or template', async () => {
    const { exam, requests, cwd } = await room(knowing, { 'quiz.csv': quiz, 'mine.txt': 'Q: {question} {choices}' });
    const sit = async (files: Record<string, string>) => {
      writeFiles(cwd, files);
      const { json } = await exam('quiz.csv', '--model', 'm', '--prompt', 'mine.txt');
      return [json.total, json.correct, requests.length];
    };
    expect(await sit({})).toEqual([2, 2, 2]);
    expect(requests.map(({ prompt }) => prompt)).toContain('Q: First? Aspirin,Heparin,Warfarin,Insulin');
    expect(await sit({ 'quiz.csv': quiz.replace('Insulin,B', 'Insulin,A') })).toEqual([2, 1, 2]);
    expect(await sit({ 'mine.txt': '{question}\n{lettered_choices}' })).toEqual([2, 1, 4]);
    expect(await sit({ 'quiz.csv': 'Question,A,B,Key\nThird?,Insulin,Aspirin,A' })).toEqual([1, 1, 5]);
  });

  it('gives two papers with one file name a table each, and keeps a paper that only grew in its own', async () => {
    const other = 'Question,A,B,Key\nThird?,Insulin,Aspirin,A\nFirst?,Insulin,Aspirin,A';
    const { exam, cwd } = await room(knowing, { 'spring/quiz.csv': quiz, 'autumn/quiz.csv': other });
    const sit = async (path, model, ...more) => (await exam(path, '--model', model, ...more)).json.paper;
    expect([await sit('spring/quiz.csv', 'm'), await sit('autumn/quiz.csv', 'n')]).toEqual(['quiz', 'quiz (2)']);
    writeFiles(cwd, { 'spring/quiz.csv': `${quiz}Fourth?,Insulin,Aspirin,,,A` });
    expect(await sit('spring/quiz.csv', 'o', '-o', 'out.md')).toBe('quiz');
    expect(readFileSync(join(cwd, 'out.md'), 'utf8').match(/^## quiz.*/gm)).toEqual([
      '## quiz (en)',
      '## quiz (2) (en)',
    ]);
  });

  it('asks only for a question that is added, and keeps the decisions on the others', async () => {
    const { exam, requests, cwd } = await room(({ prompt }) => (prompt.includes('First?') ? 'Hmm' : 'Insulin'));
    expect((await exam('quiz.csv', '--model', 'm')).json).toMatchObject({ correct: 1, unanswered: 1 });
    const engine = await startEngine();
    const { review } = await engine.call('review.open', { path: join(cwd, 'quiz.review') });
    const { items } = await engine.call('review.answer', { review, answerId: 1 });
    await engine.call('review.decide', { review, answerId: 1, claimId: items[0].claim.id, value: 'B' });
    await engine.call('review.close', { review });

    writeFiles(cwd, { 'quiz.csv': quiz.replace('First?', 'New?,Aspirin,Heparin,Warfarin,Insulin,A\nFirst?') });
    expect((await exam('quiz.csv', '--model', 'm')).json).toMatchObject({ total: 3, correct: 2, decided: 1 });
    expect(requests).toHaveLength(3);
  });

  it('never exports a review over the questions that it was made from', async () => {
    const { exam, cwd } = await room(knowing);
    await exam('quiz.csv', '--model', 'm');
    expect((await runCommand(['export', 'quiz.review', '-o', 'quiz.csv'], { cwd })).code).toBe(2);
    expect(readFileSync(join(cwd, 'quiz.csv'), 'utf8')).toBe(quiz);
  });

  it('does not count a failed call as wrong, and asks for it alone the next time', async () => {
    let failing = true;
    const { exam, requests } = await room((request) =>
      failing && request.prompt.includes('Second?')
        ? { content: null, finishReason: 'content_filter' }
        : knowing(request),
    );
    const first = await exam('quiz.csv', '--model', 'm');
    expect([first.code, first.json]).toMatchObject([
      3,
      { total: 2, correct: 1, unanswered: 0, no_reply: 1, accuracy: { estimate: 1 } },
    ]);
    failing = false;
    const before = requests.length;
    await exam('quiz.csv', '--model', 'm', '--peft', 'adapter');
    expect(requests.length - before).toBe(2);
    expect(await exam('quiz.csv', '--model', 'm')).toMatchObject({ code: 0, json: { correct: 2, no_reply: 0 } });
    expect(requests.length - before).toBe(3);
  });

  it("scores predictions by IgakuQA's rule beside ours, with no model", async () => {
    const { exam, requests, cwd } = await room(knowing, igakuqaFiles);
    const files = Object.keys(igakuqaFiles).filter((name) => name.startsWith('baseline'));
    const { code, json } = await exam('data', '--predictions', ...files, '-o', 'out.xlsx');
    // IgakuQA refuses "a, d" for its space, and gives 116A71 to everybody.
    expect([code, requests, json]).toMatchObject([
      0,
      [],
      {
        model: 'system',
        total: 6,
        correct: 3,
        unanswered: 1,
        igakuqa_correct: 3,
        points: 3,
        prohibited: 1,
        harness_total: 3,
      },
    ]);
    expect(json.by_year).toMatchObject({ 2018: { correct: 3, points: 2 }, 2022: { correct: 0, points: 1 } });
    const table = await readTable(join(cwd, 'out.xlsx'), { sheet: 'Leaderboard' });
    expect(table.rows[0]?.cells[table.columns.indexOf('points')]).toBe(3);
    expect((await exam('data', '--predictions', files[1] ?? '')).json).toMatchObject({ total: 1, points: 1 });
  });

  it("takes the harness's command line, and reaches a base model", async () => {
    const records = jsonLines([{ problem_text: 'First?', choices: ['Aspirin', 'Heparin'], answer: 'Heparin' }]);
    const { exam, requests, cwd } = await room(knowing, { 'dataset/MedQA/usmleqa_en.jsonl': records });
    const flags =
      '--model_path org/m --data MedQA --prompt meditron_four_choice --lang en --use_vllm --num_gpu 2 --mode x';
    const { json, stderr } = await exam(...flags.split(' '), '--completions');
    expect(json).toMatchObject({ total: 1, correct: 1 });
    expect(stderr).toContain('vllm serve org/m --tensor-parallel-size 2');
    expect(requests).toMatchObject([{ path: '/v1/completions', body: { max_tokens: 256 } }]);
    expect(requests[0]?.prompt).toContain('(A)Aspirin\n(B)Heparin');
    expect(readdirSync(join(cwd, 'result'))).toEqual(['org_m-MedQA-en-meditron_four_choice_base_eval.jsonl']);
  });

  it('sends open answers to a reviewer, whose decision scores them', async () => {
    const { exam, cwd } = await room(() => 'Rest.', {
      'open.jsonl': jsonLines([{ question: 'What helps?', answer: 'Rest and fluids.' }]),
    });
    expect(await exam('open.jsonl', '--model', 'm')).toMatchObject({
      code: 3,
      json: { total: 1, correct: 0, unanswered: 0, awaiting_review: 1 },
    });
    const engine = await startEngine();
    const { review } = await engine.call('review.open', { path: join(cwd, 'open.review') });
    const view = await engine.call('review.seek', { review, queue: 'unresolved' });
    const item = { review, answerId: view?.answer.id ?? 0, claimId: view?.items[0]?.claim.id ?? 0 };
    await expect(engine.call('review.decide', { ...item, value: 'B' })).rejects.toThrow();
    await engine.call('review.decide', { ...item, value: 'right' });
    await engine.call('review.close', { review });
    expect(await exam('open.jsonl', '--model', 'm')).toMatchObject({ code: 0, json: { correct: 1, decided: 1 } });
  });

  it('estimates without asking or writing', async () => {
    const { exam, requests, cwd } = await room(knowing);
    expect((await exam('quiz.csv', '--model', 'm', '--dry-run')).json.requests).toBe(2);
    expect([requests, existsSync(join(cwd, 'quiz.review'))]).toEqual([[], false]);
  });

  it.each([
    [['quiz.csv'], '--model'],
    [['quiz.csv', '--model', 'm', '--prompt', 'alpacca'], 'alpaca_ja'],
    [['.', '--model', 'm', '-o', 'quiz.csv'], 'quiz.csv'],
    [['quiz.csv', '--model', 'm', '-o', 'out.docx'], '.xlsx'],
    [['quiz.csv', '--predictions', 'quiz.csv'], 'no predictions'],
    [['missing.csv', '--model', 'm'], 'missing.csv'],
  ])('refuses %j before it asks anything', async (args, cure) => {
    const { exam, requests } = await room(knowing);
    const { code, stderr } = await exam(...args);
    expect([code, requests]).toEqual([2, []]);
    expect(stderr).toContain(cure);
  });
});
