import { join } from 'node:path';
import { describe, expect, it, onTestFinished } from 'vitest';
import { readTable } from '../../electron/engine/import/table';
import { Database } from '../../electron/engine/store/database';
import { runCommand } from '../support/command';
import { scratchFolder, startEngine } from '../support/engine';
import { jsonLines, writeFiles } from '../support/exams';
import { type FakeEndpointOptions, startFakeEndpoint } from '../support/fake-endpoint';

const replies = {
  Plain: 'The answer is B.',
  Synonym: 'Give the anticoagulant that protamine reverses.',
  Inferred: 'She needs heparin today.',
  Torn: 'Answer: A\nHowever, heparin may be safer.',
  Empty: '',
};
const paper = (key: string) =>
  `ID,Question,A,B,C,Key,Points\n${Object.keys(replies)
    .map((id) => `${id},${id} question?,Aspirin,Heparin,Warfarin,${key},2\n`)
    .join('')}`;
const chose = (...chosen: string[]) => JSON.stringify({ reason: 'It says so.', chosen });

async function room(read: FakeEndpointOptions['reply'], key = 'B') {
  const predictions = Object.entries(replies).map(([id, prediction]) => ({ problem_id: id, prediction }));
  const cwd = writeFiles(scratchFolder(), { 'quiz.csv': paper(key), 'student.jsonl': jsonLines(predictions) });
  const endpoint = await startFakeEndpoint({
    reply: (request) =>
      request.model === 'reader'
        ? read(request)
        : (Object.entries(replies).find(([id]) => request.prompt.includes(`${id} question`))?.[1] ?? {
            content: null,
            finishReason: 'content_filter',
          }),
  });
  onTestFinished(() => endpoint.close());
  async function exam(...args: string[]) {
    const result = await runCommand(['exam', 'quiz.csv', ...args, '--base-url', endpoint.url, '--json'], { cwd });
    return { ...result, json: JSON.parse(result.stdout) };
  }
  async function queued(queue: 'unresolved' | 'split') {
    const engine = await startEngine();
    const { review } = await engine.call('review.open', { path: join(cwd, 'quiz.review') });
    const ids: unknown[] = [];
    let view = await engine.call('review.seek', { review, queue });
    while (view && !ids.includes(view.case.detail.id)) {
      ids.push(view.case.detail.id);
      view = await engine.call('review.seek', { review, queue, from: view.answer.id });
    }
    await engine.call('review.close', { review });
    return ids;
  }
  return { cwd, exam, queued, readings: () => endpoint.requests.filter(({ model }) => model === 'reader') };
}

const asked = ['--model', 'm'];
const predicted = ['--predictions', 'student.jsonl'];
const reader = ['--second-reader', 'reader'];

describe('uncertain readings', { timeout: 180_000 }, () => {
  it('wait in one queue, most doubtful first, whatever the key', async () => {
    for (const key of ['B', 'C']) {
      const { exam, queued } = await room(() => '', key);
      expect(await exam(...asked)).toMatchObject({ code: 0, json: { uncertain: 4, unanswered: 2 } });
      expect(await queued('unresolved')).toEqual(['Torn', 'Synonym', 'Inferred', 'Empty']);
      expect(await queued('split')).toEqual(['Torn', 'Inferred']);
    }
  });

  it('are read again once, in the run that gets the replies, and the votes go on counting', async () => {
    const { exam, queued, readings, cwd } = await room(() => chose('b'));
    expect((await exam(...asked, ...reader)).json).toMatchObject({ correct: 4, uncertain: 3, exact: 0 });
    // Two readings that agree leave the queue, and two that differ come first.
    expect(await queued('unresolved')).toEqual(['Torn', 'Synonym', 'Empty']);
    await exam(...asked, ...reader);
    expect((await exam(...asked, '-o', 'out.xlsx')).json).toMatchObject({ correct: 4 });
    expect((await readTable(join(cwd, 'out.xlsx'), { sheet: 'Votes' })).rows).toHaveLength(3);
    // A longer paper is a new sitting, which takes the second readings over. Its new question gets no reply.
    writeFiles(cwd, { 'quiz.csv': `${paper('B')}Blocked,Blocked?,Aspirin,Heparin,Warfarin,A,2\n` });
    const { json } = await exam(...asked, ...reader);
    expect(json).toMatchObject({ total: 6, correct: 4, no_reply: 1, points: 8, points_possible: 10 });
    expect(readings()).toHaveLength(3);
  });

  it('are sent with their choices, in requests that are the same whatever the key', async () => {
    const sent: string[][] = [];
    for (const key of ['B', 'C']) {
      const { exam, readings } = await room(() => chose('B'), key);
      expect((await exam(...predicted, ...reader, '--dry-run')).json.requests).toBe(3);
      expect(readings()).toEqual([]);
      await exam(...predicted, ...reader);
      sent.push(
        readings()
          .map(({ body }) => JSON.stringify(body))
          .sort(),
      );
    }
    expect(sent[0]).toHaveLength(3);
    expect(sent[1]).toEqual(sent[0]);
    for (const body of sent[0] ?? []) expect(body).toContain('(A) Aspirin\\n(B) Heparin\\n(C) Warfarin');
    expect(sent.join()).toContain(replies.Synonym);
    expect(sent.join()).not.toContain('question?');
  });

  it.each([
    ['a choice that does not exist', chose('F')],
    ['prose', 'B, I think.'],
    ['no list', '{"reason": "Hard to say."}'],
    ['a reply that was cut off', { content: '{"reason": "", "chosen": [', finishReason: 'length' }],
    ['a blocked request', { content: null, finishReason: 'content_filter' }],
  ])('take no reading from %s, and are asked about again', async (_, failure) => {
    let failing = true;
    const { exam } = await room(() => (failing ? failure : chose('B')));
    expect(await exam(...predicted, ...reader)).toMatchObject({
      code: 3,
      json: { correct: 2, unanswered: 2, uncertain: 4 },
    });
    failing = false;
    expect(await exam(...predicted, ...reader)).toMatchObject({ code: 0, json: { correct: 4 } });
  });

  it('keep the order of choices that a stored reply was given', async () => {
    const { exam, cwd } = await room(() => '');
    const shuffled = [...asked, '--shuffle', '-o', 'out.csv'];
    await exam(...shuffled);
    const db = new Database(join(cwd, 'quiz.review'));
    db.run(`UPDATE claims SET detail = json_set(detail, '$.order', json('[2,1,0]'))`);
    db.close();
    await exam(...shuffled);
    const { rows, columns } = await readTable(join(cwd, 'out.csv'));
    const shown = rows.map(({ cells }) => cells[columns.indexOf('choices')]);
    expect(new Set(shown)).toEqual(new Set(['A. Warfarin\nB. Heparin\nC. Aspirin']));
  });
});
