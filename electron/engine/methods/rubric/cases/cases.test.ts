import { copyFileSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { startEngine } from '../../../../../e2e/support/engine';
import { inventedCases, readRows, writeRows } from '../../../../../e2e/support/invented-cases';
import { importedReview } from '../../../../../e2e/support/judged-review';
import { askedEntries, section } from '../../../../../e2e/support/scripted-panel';

async function study(rows = inventedCases(2)) {
  const made = await importedReview(rows);
  const { engine, review, endpoint } = made;
  const call = (name, input = {}) => engine.call(name, { review, ...input });
  return {
    ...made,
    call,
    scores: async () => (await call('review.cases')).map(({ answers }) => answers.map((it) => it.score?.value ?? null)),
    codes: async () => (await call('review.info')).notices.map(({ code }) => code),
    /** What a further run sends to one judge. */
    async asked(chosen = {}) {
      const before = endpoint.requests.length;
      await made.run({ roles: { judge: ['a'] }, ...chosen });
      return endpoint.requests.slice(before).map(({ prompt }) => ({
        question: section(prompt, 'question') ?? prompt,
        answer: section(prompt, 'answer'),
        claims: askedEntries(prompt).map(({ text }) => text),
      }));
    },
  };
}
const bare = (count: number) => inventedCases(count).map(({ rubrics: _, ...row }) => row);
const refusal = (code: string) => expect.objectContaining({ code });

describe('a case with no rubric', () => {
  test('costs no request, has no score, and is named in every report', async () => {
    const { engine, call, asked, scores } = await study(bare(3));
    const all = { findIrrelevant: true, roles: { judge: ['a'], candidate: ['d'] } };
    expect(await asked(all)).toEqual([]);

    await call('cases.addClaims', { caseId: 1, claims: [{ text: 'Point 2 of case 1.', level: 'A1' }] });
    // With defects alone, every answer would score 0.
    await call('cases.addClaims', { caseId: 2, claims: [{ text: 'Gives a wrong dose.', level: 'S4' }] });
    expect(new Set((await asked(all)).map(({ question }) => question))).toEqual(new Set(['Question 1?']));
    expect(await scores()).toEqual([[1, 0, 0], ...Array(2).fill([null, null, null])]);
    expect(await call('review.facts')).toMatchObject({ withoutRubric: 2, answers: { scored: 3, unscored: 0 } });
    expect((await call('results.report')).models.one_answer).toMatchObject({
      ...{ score: 1, score_low: 1, n: 1, unjudged: 2, without_rubric: 2, unresolved: 0 },
    });
    const said = '2 cases have no rubric yet, and are neither judged nor scored: cases 2, 3.';
    expect((await call('brief.facts')).limits.map(({ en }) => en)).toContain(said);
    const exported = async (name: string) => {
      await call('results.export', { output: join(engine.folder, name) });
      return readFileSync(join(engine.folder, name), 'utf8');
    };
    expect(await exported('out.html')).toContain(said);
    expect(JSON.parse(await exported('out.json')).cases.map((it) => it.awaits_rubric)).toEqual([undefined, true, true]);

    expect((await exported('out.csv')).match(/^.*No rubric/gm)).toEqual([
      '2,,G2,Question 2?,,,,,,,,,,No rubric',
      '3,,G1,Question 3?,,,,,,,,,,No rubric',
    ]);
    const { files } = await call('team.previewMerge', { paths: [join(engine.folder, 'out.csv')] });
    expect(JSON.stringify(files)).not.toContain('No rubric');

    const output = join(engine.folder, 'out.xlsx');
    await call('results.export', { output });
    expect((await readRows(output)).map((row) => row.one_answer_judged_json_scores !== '')).toEqual([
      true,
      false,
      false,
    ]);
    const again = await engine.call('import.create', { path: output });
    expect(await engine.call('review.facts', { review: again.review })).toMatchObject({ cases: 3, withoutRubric: 2 });
  });

  test('is skipped in a file of rubrics unless it is asked for, and then stays when the file is read again', async () => {
    const engine = await startEngine();
    const path = await writeRows(join(engine.folder, 'in.xlsx'), [...inventedCases(1), bare(2)[1]]);
    expect((await engine.call('import.inspect', { path })).notices).toMatchObject([{ code: 'import.emptyRubric' }]);
    const output = join(engine.folder, 'in.review');
    await engine.call('import.create', { path, output, keepWithoutRubric: true });
    expect(await engine.call('import.create', { path, output })).toMatchObject({
      cases: 2,
      notices: [{ code: 'cases.withoutRubric' }],
    });
  });

  test('is never what a rubric column of another name is taken for', async () => {
    const { engine, load } = await study();
    const inspect = async (rows, mapping = {}) =>
      engine.call('import.inspect', { path: await writeRows(join(engine.folder, 'in.xlsx'), rows), mapping });
    const question = 'Is it safe?';
    for (const rows of [
      [{ question, 'Marking scheme': 'Says no' }],
      [{ question, x: 'A1: Says no' }],
      [{ question, x: '- Says no\n- Says why' }],
      [{ question, x: [{ text: 'Says no' }] }],
      ['Says no', 'Says why'].map((x) => ({ question, x })),
    ]) {
      await expect(inspect(rows)).rejects.toEqual(refusal('import.noRubricColumn'));
      expect((await inspect(rows, { rubricColumn: null })).counts.claims).toBe(0);
    }
    expect((await inspect([{ question, x: 'Says no' }])).notices[0].text.en).toContain('If the rubrics are in "x"');
    await expect(inspect([{ question }], { rubricColumn: 'rubirc' })).rejects.toEqual(refusal('import.noSuchColumn'));
    await expect(load(bare(2))).rejects.toEqual(refusal('import.noRubricColumn'));
  });
});

describe('editing', () => {
  test('an answer names the decisions that lapse, asks only about it, and is undone at no cost', async () => {
    const { call, asked, scores, view, codes } = await study();
    await asked();
    const { claim } = (await view(1)).items[0];
    await call('review.decide', { answerId: 1, claimId: claim.id, value: 'not_met' });
    const before = await scores();
    const edit = { caseId: 1, answers: [{ model: 1, text: 'Point 1 of case 1.' }] };
    const effect = { votes: 4, decisions: 1, examples: [{ model: 'one', claim: claim.text, reviewer: 'Reviewer A' }] };
    expect(await call('cases.previewEdit', edit)).toMatchObject(effect);
    expect(await scores()).toEqual(before);
    expect(await call('cases.edit', edit)).toMatchObject(effect);
    expect((await call('review.progress')).queues).toContainEqual({ queue: 'stale', total: 1, open: 1 });
    expect((await call('review.facts')).answers).toMatchObject({ unscored: 1, unasked: 1 });
    expect((await asked()).map(({ answer }) => answer)).toEqual(['Point 1 of case 1.']);
    expect(await codes()).toEqual(['cases.changed']);

    await call('cases.undo');
    expect([await scores(), await asked(), await codes()]).toEqual([before, [], []]);
    expect(await call('cases.undo')).toBe(false);
    expect((await call('cases.history')).entries).toMatchObject([
      { undone: true, lines: [{ after: 'Point 1 of case 1.' }] },
    ]);
  });

  test('a question has a model under test answer it again, and undo brings back its first answer', async () => {
    const { call, asked, scores } = await study();
    const options = { roles: { judge: ['a'], candidate: ['d'] } };
    await asked(options);
    const before = await scores();
    expect(await call('cases.edit', { caseId: 2, question: 'Another?' })).toMatchObject({ regenerated: 1 });
    expect((await asked(options)).map(({ question }) => question)).toEqual(Array(4).fill('Another?'));
    await call('cases.undo');
    expect([await scores(), await asked(options)]).toEqual([before, []]);
  });

  test('survives reading the input again, until the input itself changes', async () => {
    const rows = inventedCases(3);
    const { call, load, asked, scores } = await study(rows);
    await asked();
    const before = await scores();
    const answers = [
      { model: 1, text: 'Mine.' },
      { model: 2, text: '' },
    ];
    await call('cases.edit', { caseId: 1, question: 'Reworded?', category: 'New', answers });
    await call('cases.retire', { caseId: 2 });
    await call('cases.add', { cases: [{ question: 'Typed?' }] });
    await load(rows);
    expect((await call('review.cases')).map(({ position }) => position)).toEqual([1, 3, 4]);
    expect(await call('cases.get', { caseId: 1 })).toMatchObject({
      ...{ question: 'Reworded?', category: 'New' },
      answers: [{ text: 'Mine.' }, { text: '', retiredText: rows[0].two_answer }],
    });
    await load([{ ...rows[0], one_answer: 'Theirs.' }, ...rows.slice(1)]);
    expect((await call('cases.get', { caseId: 1 })).answers[0].text).toBe('Theirs.');
    await call('cases.retire', { caseId: 2, retired: false });
    expect((await scores())[1]).toEqual(before[1]);
  });

  test('is whole or nothing, and refuses repeats and unknown levels', async () => {
    const { call } = await study();
    const before = await call('cases.get', { caseId: 1 });
    const edit = (more) => call('cases.edit', { caseId: 1, category: 'New', ...more });
    await expect(edit({ question: 'question 2？' })).rejects.toEqual(refusal('cases.repeatedQuestion'));
    await expect(edit({ newClaims: [{ text: 'point 1 of case 1.', level: 'A2' }] })).rejects.toEqual(
      refusal('cases.repeatedClaim'),
    );
    await expect(edit({ newClaims: [{ text: 'New.', level: 'A9' }] })).rejects.toEqual(refusal('cases.unknownLevel'));
    expect([await call('cases.get', { caseId: 1 }), (await call('cases.history')).entries]).toEqual([before, []]);

    await edit({ answers: [{ model: 'Gamma', text: 'Typed.' }] });
    expect((await call('cases.get', { caseId: 2 })).answers[2]).toMatchObject({ model: 'Gamma', text: '' });
    await call('cases.undo');
    expect(await call('cases.get', { caseId: 1 })).toEqual(before);
  });
});

test("a retired case keeps its question to itself, and changes the brief's fingerprint for as long as the brief names it", async () => {
  const { call, asked } = await study();
  await asked();
  const print = async () => (await call('brief.facts')).fingerprint;
  const signed = await print();
  const [caseId] = await call('cases.add', { cases: [{ question: 'Withdrawn?' }] });
  await call('cases.retire', { caseId });
  expect(await print()).not.toBe(signed);
  await expect(call('cases.edit', { caseId: 1, question: 'withdrawn?' })).rejects.toThrow('Case 3 has this question');
  await call('cases.undo');
  await call('cases.undo');
  expect(await print()).toBe(signed);
});

describe('a shared claim', () => {
  test("counts once beside a case's own claim with its words, however the two came to meet", async () => {
    const rows = inventedCases(1, ['A1', 'A2']);
    const { call, load, asked, scores } = await study(rows);
    const levels = async () =>
      (await call('cases.get', { caseId: 1 })).claims.flatMap(({ retired, level }) => (retired ? [] : level)).join();
    const claimId = (await call('cases.get', { caseId: 1 })).claims[0].id;
    await call('cases.share', { text: 'point 1 of case 1', level: 'A3' });
    expect(await levels()).toBe('A1,A2');

    await call('review.editClaim', { answerId: 1, claimId, retired: true });
    expect(await levels()).toBe('A2,A3');
    const again = { answerId: 1, kind: 'rubric', text: 'Point 1 of case 1.', level: 'A1' };
    await expect(call('review.addClaim', again)).rejects.toEqual(refusal('review.sharedClaim'));
    await call('review.undo');
    expect(await levels()).toBe('A1,A2');
    await call('cases.edit', { caseId: 1, claims: [{ id: claimId, retired: true }] });
    expect(await levels()).toBe('A2,A3');
    await call('cases.undo');
    expect(await levels()).toBe('A1,A2');

    const [{ key }] = await call('cases.shared');
    await call('cases.share', { key, text: 'Point 3 of case 1.' });
    expect(await levels()).toBe('A1,A2,A3');
    await call('cases.undo');
    expect(await levels()).toBe('A1,A2');
    await call('cases.share', { key, text: 'Point 3 of case 1.' });
    await load(inventedCases(1, ['A1', 'A2', 'A1']));
    expect(await levels()).toBe('A1,A2,A1');
    await asked();
    expect(await scores()).toEqual([[1, 0.7692]]); // (5 + 5) / (5 + 3 + 5)
    await load(rows);
    expect(await levels()).toBe('A1,A2,A3');
  });

  test('reaches every case, later ones too, and is edited, retired and undone in all', async () => {
    const { call, load, asked } = await study();
    await asked();
    await call('cases.share', { text: 'Says when to come back.', level: 'A2' });
    expect((await asked()).map(({ claims }) => claims)).toEqual(Array(4).fill(['Says when to come back.']));
    await load(inventedCases(3));
    await call('answers.add', { text: 'Pasted?', newCases: 'always' });
    await call('cases.add', { cases: [{ question: 'Typed?' }] });
    const copies = async () => {
      const cases = await Promise.all([1, 2, 3, 4, 5].map((caseId) => call('cases.get', { caseId })));
      return cases.flatMap(({ claims }) => claims.filter(({ shared }) => shared));
    };
    const words = async () => (await copies()).map(({ text }) => text);
    expect(await words()).toEqual(Array(5).fill('Says when to come back.'));
    const alone = { answerId: 1, claimId: (await copies())[0].id, retired: true };
    await expect(call('review.editClaim', alone)).rejects.toEqual(refusal('review.sharedClaim'));

    const [{ key }] = await call('cases.shared');
    expect(await call('cases.previewShare', { key, level: 'A1' })).toMatchObject({ votes: 0 });
    expect(await call('cases.previewShare', { key, text: 'Reworded.' })).toMatchObject({ votes: 4 });
    await call('cases.share', { key, text: 'Reworded.' });
    await call('cases.share', { key, retired: true });
    expect(await words()).toEqual([]);
    await call('cases.undo');
    expect(await words()).toEqual(Array(5).fill('Reworded.'));
    await call('cases.undo');
    expect(await words()).toEqual(Array(5).fill('Says when to come back.'));
  });
});

test("a packet holds no retired words and takes no edit, and a merge says what it cannot bring from a colleague's copy", async () => {
  const { engine, call, asked, path } = await study();
  await asked();
  await call('cases.edit', { caseId: 1, answers: [{ model: 1, text: 'Withdrawn words.' }] });
  await call('cases.undo');
  const output = join(engine.folder, 'packet.review');
  await call('team.packet', { output, scope: 'all', blind: false });
  expect(readFileSync(output).includes('Withdrawn words.')).toBe(false);
  const colleague = await startEngine({ reviewer: 'Reviewer B' });
  const packet = await colleague.call('review.open', { path: output });
  await expect(colleague.call('cases.retire', { review: packet.review, caseId: 1 })).rejects.toEqual(
    refusal('cases.packet'),
  );

  const copy = join(colleague.folder, 'copy.review');
  copyFileSync(path, copy);
  const { review } = await colleague.call('review.open', { path: copy });
  await colleague.call('cases.edit', {
    review,
    caseId: 2,
    question: 'Hers?',
    newClaims: [{ text: 'Her claim.', level: 'A3' }],
  });
  await colleague.call('review.close', { review });
  const { files } = await call('team.merge', { paths: [copy] });
  expect(files[0].warnings.map(({ en }) => en).join()).toContain('Cases or answers were added, edited or retired');
  const merged = await call('cases.get', { caseId: 2 });
  expect([merged.question, merged.claims.at(-1).text]).toEqual(['Question 2?', 'Her claim.']);
});

describe('pasting into an empty study', () => {
  async function empty() {
    const engine = await startEngine();
    const { review } = await engine.call('cases.startStudy', { title: 'Empty' });
    const call = (name, input = {}) => engine.call(name, { review, ...input });
    const contents = async () => {
      const cases = await Promise.all((await call('review.cases')).map(({ id }) => call('cases.get', { caseId: id })));
      return cases.map(({ question, answers }) => [question, ...answers.map(({ text }) => text)]);
    };
    return { engine, call, contents };
  }
  const rows = [
    ['Fever, cough, and pain?', 'Rest, fluids, sleep.', '"Call" us, today, please.'],
    ['发热三天，怎么办？', 'First line.\nSecond line.', '=1+1 is no formula.'],
  ];
  const copied = (cells: string[][]) =>
    `${cells.map((row) => row.map((cell) => (cell.includes('\n') ? `"${cell}"` : cell.startsWith('"') ? `"${cell.replaceAll('"', '""')}"` : cell)).join('\t')).join('\r\n')}\r\n`;

  test.each([
    ['no headings', copied(rows), rows],
    ['headings of ours', copied([['Question', 'GPT-4.1', 'Gemini 2.5'], ...rows]), rows],
    [
      'other headings, and numbers',
      copied([['No.', 'Asked', 'Bot A', 'Bot B'], ...rows.map((row, at) => [`${at + 1}`, ...row])]),
      rows,
    ],
    ['typed lines', `${rows[0][0]}\n\nchest pain, no fever\n`, [[rows[0][0]], ['chest pain, no fever']]],
    ['a question that starts like a heading', 'Question, please: is it safe?', [['Question, please: is it safe?']]],
    [
      'questions that are only phrases',
      'chest pain\tGo to hospital.\nfever in a child\tGive fluids.',
      [
        ['chest pain', 'Go to hospital.'],
        ['fever in a child', 'Give fluids.'],
      ],
    ],
    ['one line', 'Is it safe; or not?', [['Is it safe; or not?']]],
  ])('reads %s', async (_, text, expected) => {
    const { call, contents } = await empty();
    await call('answers.add', { text });
    expect(await contents()).toEqual(expected);
    expect(await call('answers.add', { text, newCases: 'unlessOthersMatch' })).toMatchObject({ changes: false });
  });

  test('names a column that is too short to be taken for answers', async () => {
    const { call } = await empty();
    const { notices } = await call('answers.preview', { text: '编号\t问题\t豆包\n1\t发热怎么办\t多喝水' });
    expect(notices.map(({ text }) => text.en)).toEqual([expect.stringContaining('under "豆包" are not added')]);
  });

  test('takes no stray line or misspelt question for a case, and gives later answers to the model that she names', async () => {
    const { engine, call, contents } = await empty();
    for (const extension of await call('results.formats'))
      await call('results.export', { output: join(engine.folder, `empty.${extension}`) });
    await expect(call('answers.add', { text: 'First?\tYes, and\nalso this.\nSecond?\tNo.' })).rejects.toEqual(
      refusal('add.unevenRows'),
    );
    await call('answers.add', { text: 'question\tAlpha\nFirst?\tYes.\nSecond?\tNo.' });
    const newCases = 'unlessOthersMatch';
    expect(await call('answers.preview', { text: 'Frist?\tMaybe.\nSecond?\tNever.', newCases })).toMatchObject({
      ...{ matched: 1, newCases: 0, unknown: { questions: 1, added: false } },
    });
    await call('answers.add', { text: 'Third?\tOften.', newCases, labels: [{ column: 'new_answer', into: 'Alpha' }] });
    expect(await contents()).toEqual([
      ['First?', 'Yes.'],
      ['Second?', 'No.'],
      ['Third?', 'Often.'],
    ]);
    await call('cases.retire', { caseId: 1 });
    expect(await call('answers.preview', { text: 'First?', newCases })).toMatchObject({
      changes: false,
      notices: [{ code: 'add.retired' }],
    });
  });
});
