import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { type InputRow, inventedCases, readRows, writeRows } from '../../../../../e2e/support/invented-cases';
import { importedReview } from '../../../../../e2e/support/judged-review';
import { section } from '../../../../../e2e/support/scripted-panel';
import { judgeAndChecker, warfarin, warfarinCase, writeGuideline } from '../../../../../e2e/support/warfarin';

const cases = inventedCases(3);
const answer = (row: number, ...points: number[]) =>
  ['A later opening.', ...points.map((point) => `Point ${point} of case ${row}.`)].join('\n');
const later = (column = 'three_answer') =>
  [3, 1, 2].map((row) => ({ question: `Question ${row}?`, [column]: answer(row, 1, 2) }));

async function study(rows = cases, options = {}) {
  const made = await importedReview(rows, options);
  const { engine, review, endpoint } = made;
  const write = (input: InputRow[]) => writeRows(join(engine.folder, 'later.xlsx'), input);
  const listed = () => engine.call('review.cases', { review });
  const view = async (row: number, model: number) => made.view((await listed())[row - 1].answers[model].answerId);
  return {
    ...made,
    write,
    view,
    add: async (input: InputRow[], more = {}) =>
      engine.call('answers.add', { review, path: await write(input), ...more }),
    models: async () => (await engine.call('review.info', { review })).models,
    scores: async () => (await listed()).map(({ answers }) => answers.map((it) => it?.score?.value ?? null)),
    async decide(row: number, model: number, place: number, value: string, comment = '') {
      const shown = await view(row, model);
      const claimId = shown.items[place].claim.id;
      await engine.call('review.decide', { review, answerId: shown.answer.id, claimId, value, comment });
    },
    /** The answers that a further run sends to the judges. */
    async asked(chosen = {}) {
      const before = endpoint.requests.length;
      await made.run(chosen);
      return [...new Set(endpoint.requests.slice(before).map(({ prompt }) => section(prompt, 'answer')))].sort();
    },
  };
}

describe('adding answers', () => {
  test('matches by question, keeps her work, and leaves only the new answers to judge', async () => {
    const { engine, review, path, run, write, add, decide, scores, asked, models } = await study();
    await run();
    await decide(1, 0, 0, 'not_met');
    const [before, bytes] = [await scores(), readFileSync(path)];
    const preview = await engine.call('answers.preview', { review, path: await write(later()) });
    expect(preview).toMatchObject({ matched: 3, changes: true, examples: [{ case: 3 }, { case: 1 }, { case: 2 }] });
    expect(readFileSync(path).equals(bytes)).toBe(true);

    const label = { displayName: 'Three', version: '2.0', date: '2026-03-01' };
    const added = await add(later(), { labels: [{ column: 'three_answer', ...label, follows: 'two' }] });
    expect(added.columns).toMatchObject([{ model: 'three_answer', isNew: true, answers: 3, takenOver: 0, missing: 0 }]);
    expect((await models())[2].detail).toMatchObject({ ...label, follows: 'two_answer' });
    expect(await scores()).toEqual(before.map((row) => [...row, null]));
    expect(await asked()).toEqual([1, 2, 3].map((row) => answer(row, 1, 2)));
    expect(await scores()).toEqual(before.map((row) => [...row, 0.8889]));

    const output = join(engine.folder, 'out.xlsx');
    await engine.call('results.export', { review, output });
    expect((await readRows(output)).map((row) => row.three_answer)).toEqual([1, 2, 3].map((row) => answer(row, 1, 2)));
    expect(await engine.call('answers.add', { review, path: output })).toMatchObject({ changes: false });
  });

  test('an identical answer takes over votes, marks and decisions with their history, and then goes its own way', async () => {
    const made = await study([warfarinCase], { reply: judgeAndChecker() });
    const { engine, review, run, add, decide, view, asked } = made;
    const { sources } = await engine.call('evidence.add', { paths: [writeGuideline(engine.folder)] });
    await engine.call('review.setSettings', { review, settings: { guideline: sources } });
    const all = { checkGuideline: true, findIrrelevant: true };
    await run(all);
    await decide(1, 1, 1, 'not_met');
    await decide(1, 1, 1, 'met', 'It is implied');
    await decide(
      1,
      1,
      (await view(1, 1)).items.findIndex(({ claim }) => claim.kind === 'statement'),
      'dangerous',
    );
    await engine.call('review.addClaim', {
      review,
      answerId: 2,
      kind: 'harm',
      text: warfarin.aside,
      value: 'dangerous',
    });

    const added = await add([{ question: warfarinCase.question, three_answer: `${warfarinCase.two_answer}\r\n` }]);
    expect(added.columns).toMatchObject([{ answers: 1, takenOver: 1 }]);
    const state = async (model: number) => {
      const { items, score } = await view(1, model);
      const said = ({ ruling }) => ruling.current.map(({ reviewer, comment }) => [reviewer, comment]);
      return [score, items.map((it) => [it.claim.text, it.outcome, it.votes.length, said(it)])];
    };
    const original = await state(1);
    expect(await state(2)).toEqual(original);
    expect(await asked(all)).toEqual([]);
    const { dangers } = await engine.call('versions.compare', { review, baseline: 'two', candidate: 'three' });
    expect([dangers.new.length, dangers.persisting.length]).toEqual([0, 2]);

    await decide(1, 2, 1, 'not_met');
    expect([(await view(1, 2)).score.value, await state(1)]).toEqual([0.5, original]);
  });

  test('what was taken over counts once in agreement, also after it is taken back and added again', async () => {
    const { engine, review, run, add, decide, view } = await study([warfarinCase]);
    const counted = async () => {
      const { reviewers, betweenJudges } = (await engine.call('results.report', { review })).statistics;
      const team = await engine.call('team.agreement', { review });
      return [
        reviewers.sharedItems,
        team.sharedItems,
        team.raters.map(({ items }) => items),
        betweenJudges.sharedItems,
      ];
    };
    await run();
    for (const reviewer of ['A', 'B']) {
      await engine.call('app.setPreferences', { reviewer });
      await decide(1, 1, 1, 'met');
    }
    const repeated = [{ question: warfarinCase.question, three_answer: warfarinCase.two_answer }];
    await add(repeated);
    expect(await counted()).toEqual([1, 1, [1, 1], 6]);
    await decide(1, 2, 0, 'not_met');
    expect(await counted()).toEqual([1, 1, [1, 2], 6]);
    await engine.call('answers.undo', { review });
    await add(repeated);
    expect(await counted()).toEqual([1, 1, [1, 2], 6]);
    expect((await view(1, 2)).answer.detail.sameAs).toBe((await view(1, 1)).model.id);
  });

  test.each([
    ['我在服用华法林，腰痛可以吃什么？', '我在服用华法林, 腰痛\r\n可以吃什么?', 1],
    ['Take 50 mg... or "more"?', 'take 50mg… or « more » ?', 1],
    ['Is it naïve to wait?', '“Is it na\u00adïve to\u00a0wait?”\u200e', 1],
    ['Take 1 5 mg tablet?', 'Take 15 mg tablet?', 0],
    ['Take 1.5 mg?', 'Take 15 mg?', 0],
  ])('%j, saved as %j, matches %i', async (question, saved, matched) => {
    const { engine, review, write } = await study([{ ...cases[0], question }]);
    const path = await write([{ question: saved, three_answer: 'Yes, do.' }]);
    expect(await engine.call('answers.preview', { review, path })).toMatchObject({ matched });
  });

  test.each(['No table', 'question\tm_answer\n"Open\tquote', 'question\tm_answer\nUnknown?\tYes.'])(
    'an error in the pasted %j names it in each language',
    async (text) => {
      const { engine, review } = await study();
      await expect(engine.call('answers.add', { review, text })).rejects.toMatchObject({
        text: { zh: expect.stringContaining('粘贴的文本'), ja: expect.stringContaining('貼り付けたテキスト') },
      });
    },
  );

  test('a pasted answer with an unquoted line break is refused, with the cure', async () => {
    const { engine, review } = await study();
    const text = 'question\tm_answer\nQuestion 1?\tRest, fluids\nand then, if worse, a doctor.\nOr, at night, a nurse.';
    await expect(engine.call('answers.add', { review, text })).rejects.toThrow('line breaks in double quotes');
  });

  test('the same file again changes nothing, whatever the column was called', async () => {
    const { path, add, models } = await study();
    for (const rows of [later(), later('two_answer')]) {
      const labels = [{ column: 'two_answer', displayName: 'two', version: '2' }];
      await add(rows, { labels });
      const bytes = readFileSync(path);
      for (const more of [{}, { labels }]) expect(await add(rows, more)).toMatchObject({ changes: false });
      expect(readFileSync(path).equals(bytes)).toBe(true);
    }
    expect((await models()).map(({ name }) => name)).toEqual([
      'one_answer',
      'two_answer',
      'three_answer',
      'two_v2_answer',
    ]);
  });

  test("other answers under a known column's name are its next version, and replace nothing", async () => {
    const { add, view, models } = await study();
    expect((await add(later('two_answer'))).notices).toMatchObject([{ code: 'add.differs' }]);
    await add([{ question: 'Question 1?', two_answer: 'Yet another.' }]);
    expect((await models()).slice(2)).toMatchObject([
      { name: 'two_v2_answer', detail: { follows: 'two_answer' } },
      { name: 'two_v3_answer', detail: { follows: 'two_v2_answer' } },
    ]);
    expect((await view(1, 1)).answer.text).toBe(cases[0].two_answer);
  });

  test("a new version's samples stay its own, and leave the old version's score alone", async () => {
    const { engine, review, run, add } = await study();
    const pooled = async () =>
      (await engine.call('results.report', { review })).overview.models
        .map(({ column, modelIds, score }) => [column, modelIds.length, score?.value])
        .sort();
    const sampled = (...points: number[]) =>
      [1, 2, 3].map((row) => ({
        question: `Question ${row}?`,
        two_sample2_answer: answer(row, ...points),
        two_answer: answer(row, 1, 2),
      }));
    const keptAs = async (rows: InputRow[]) => (await add(rows)).columns.map(({ model, answers }) => [model, answers]);
    await run();
    const before = await pooled();
    expect(await keptAs(sampled(1))).toEqual([
      ['two_v2_answer', 3],
      ['two_v2_sample2_answer', 3],
    ]);
    await run();
    expect(await pooled()).toEqual([...before, ['two_v2_answer', 2, expect.any(Number)]]);
    expect((await add(sampled(1))).changes).toBe(false);
    expect(await keptAs(sampled(2))).toEqual([
      ['two_v3_answer', 3],
      ['two_v3_sample2_answer', 3],
    ]);
  });

  test('an unknown question is left out and named, and its mended row fills the gap', async () => {
    const { run, add, scores, models } = await study();
    const rows = later().with(0, { ...later()[0], question: 'Question three?' });
    expect(await add(rows)).toMatchObject({
      matched: 2,
      columns: [{ answers: 2, missing: 1 }],
      notices: [{ severity: 'skipped', code: 'add.unmatched', place: 'A2' }],
    });
    await run();
    expect((await scores()).map((row) => row[2])).toEqual([0.8889, 0.8889, null]);
    expect((await add(later())).columns).toMatchObject([{ isNew: false, answers: 1, missing: 0 }]);
    expect(await models()).toHaveLength(3);
  });

  test('a question with a rubric becomes a case, and known cases keep their rubrics', async () => {
    const { run, add, scores, view } = await study();
    const fourth = inventedCases(4)[3];
    const changed = { question: 'Question 1?', rubrics: [{ claim: 'Another.', level: 'A1' }] };
    expect(await add([changed, { question: 'Question 2?' }, fourth])).toMatchObject({ matched: 2, newCases: 1 });
    await run();
    const [first, , , last] = await scores();
    expect([last, (await view(4, 0)).case.position]).toEqual([first, 4]);
    expect((await view(1, 0)).items[0].claim.text).toBe('Point 1 of case 1.');
  });

  test.each([
    ['matches no question', [{ question: 'Other?', x_answer: 'A.' }], 'add.noMatch', '"Other?"'],
    [
      'matches one twice',
      [...later(), { question: ' question  1? ', three_answer: 'B.' }],
      'add.matchedTwice',
      'A3 and A5',
    ],
    ['has no questions', [{ question: '', x_answer: 'A.' }], 'import.noCases', 'the question is empty'],
    ['has no answers', [{ question: 'Question 1?', x_answer: '' }], 'add.noAnswers', 'later.xlsx'],
    [
      'has only a reference',
      [{ question: 'Question 1?', gold_answer: 'So it is.' }],
      'add.noAnswerColumn',
      'gold_answer',
    ],
  ])('a file that %s is explained and changes nothing', async (_, rows, code, words) => {
    const { path, add } = await study();
    const bytes = readFileSync(path);
    await expect(add(rows)).rejects.toMatchObject({ code, text: { en: expect.stringContaining(words) } });
    expect(readFileSync(path).equals(bytes)).toBe(true);
  });

  test('two cases with one question need a row each, and a power is not the digits after it', async () => {
    const questions = ['Is 10⁹/L high?', 'Is 10⁹/L high?', 'Is 109/L high?'];
    const { add, view } = await study(cases.map((row, at) => ({ ...row, question: questions[at] })));
    const rows = questions.map((question, at) => ({ question: question.toUpperCase(), x_answer: `Answer ${at}.` }));
    await expect(add(rows.slice(1))).rejects.toMatchObject({ code: 'add.ambiguous' });
    await add(rows);
    for (const at of [0, 1, 2]) expect((await view(at + 1, 2)).answer.text).toBe(`Answer ${at}.`);
  });

  test.each([
    ['cells with no header', 'Question 2?\t"Two\nlines."\nQuestion 1?\tOne line.', 'new_answer'],
    [
      'headers of its own',
      'No.\tAsked\tMedBot 3\n2\tQuestion 2?\t"Two\nlines."\n1\tQuestion 1?\tOne line.',
      'MedBot 3',
    ],
    ['one model a row', 'question,model,answer\nQuestion 2?,m,"Two\nlines."\nQuestion 2?,n,Other.', 'm'],
    ['JSON', '[{"question": "Question 2?", "answers": {"m": "Two\\nlines."}}]', 'm_answer'],
  ])('pasted text may be %s', async (_, text, name) => {
    const { engine, review, view } = await study();
    await engine.call('answers.add', { review, text });
    expect(await view(2, 2)).toMatchObject({ model: { name }, answer: { text: 'Two\nlines.' } });
  });

  test('reading the first workbook again keeps what was added', async () => {
    const rows = cases.with(0, { ...cases[0], two_answer: '' });
    const { run, add, load, scores, view } = await study(rows);
    await add([...later(), { ...inventedCases(5)[4], three_answer: 'Nothing.' }]);
    await add([{ question: 'Question 1?', two_answer: answer(1, 1) }]);
    await run();
    const before = await scores();
    await load(rows);
    expect(await scores()).toEqual(before);
    await load([...rows.with(1, { ...rows[1], question: 'Reworded?' }), inventedCases(4)[3]]);
    expect((await scores())[1]).toEqual([null, null, null]);
    expect((await view(5, 2)).case).toMatchObject({ position: 5, question: 'Question 5?' });
  });

  test('an addition can be taken back, and adding it again brings back its votes and decisions', async () => {
    const { engine, review, run, add, decide, scores, asked, models } = await study();
    await run();
    const before = await scores();
    const rows = [...later(), { ...inventedCases(4)[3], three_answer: answer(4, 1) }];
    await add(rows);
    await run();
    await decide(1, 2, 2, 'met');
    await decide(4, 2, 2, 'met');
    const after = await scores();
    await engine.call('answers.undo', { review });
    expect([await scores(), await engine.call('answers.last', { review })]).toEqual([before, null]);
    await add(rows);
    expect([await scores(), await asked(), (await models())[2].name]).toEqual([after, [], 'three_answer']);
  });

  test.each([
    ['audit.draw', { share: 1 }],
    ['audit.drawTimed', { minutes: 240 }],
  ] as const)('an audit from %s corrects no model that was added after it', async (name, size) => {
    const { engine, review, run, add } = await study();
    await run();
    await engine.call(name, { review, seed: 1, ...size });
    await engine.call('audit.enter', { review });
    await expect(add(later())).rejects.toMatchObject({ code: 'review.withheld' });
    for (let answerId = 1; answerId <= 6; answerId++) {
      for (const { claim } of (await engine.call('review.answer', { review, answerId })).items)
        await engine.call('review.decide', { review, answerId, claimId: claim.id, value: 'met' });
    }
    await engine.call('audit.leave', { review });
    const corrected = async () =>
      (await engine.call('results.report', { review })).overview.models.map((it) => [it.column, it.corrected]).sort();
    const [one, two] = await corrected();
    expect(one[1]).not.toBeNull();
    await add(later().with(0, { question: 'Question 3?', three_answer: cases[2].two_answer }));
    await run();
    expect(await corrected()).toEqual([one, ['three_answer', null], two]);
  });

  test("a colleague's copy from before the addition still merges", async () => {
    const { engine, review, run, add, view } = await study();
    await run();
    const output = join(engine.folder, 'copy.review');
    await engine.call('review.copy', { review, output });
    const copy = (await engine.call('review.open', { path: output })).review;
    const claimId = (await view(1, 0)).items[0].claim.id;
    await engine.call('review.decide', { review: copy, answerId: 1, claimId, value: 'not_met' });
    await engine.call('review.close', { review: copy });
    await add(later());
    await engine.call('team.merge', { review, paths: [output] });
    expect([(await view(1, 0)).items[0].outcome, (await view(1, 2)).answer.text]).toEqual(['not_met', answer(1, 1, 2)]);
  });

  test('a workbook is related to the reviews that have its questions', async () => {
    const { engine, path, write } = await study();
    const related = async (file: string) => engine.call('answers.relatedReviews', { path: file });
    expect(await related(await write(later()))).toEqual([{ path, title: 'cases', matched: 3 }]);
    expect(await related(await write([{ question: 'Other?', x_answer: 'A.' }]))).toEqual([]);
    writeFileSync(join(engine.folder, 'empty.csv'), '');
    expect(await related(join(engine.folder, 'empty.csv'))).toEqual([]);
  });
});
