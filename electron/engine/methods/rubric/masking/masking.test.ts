import { chmodSync, copyFileSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { expect, test } from 'vitest';
import { startEngine } from '../../../../../e2e/support/engine';
import { holdsClaim, readRows, writeRows } from '../../../../../e2e/support/invented-cases';
import { detailsIn, detailsInFile, filesWithDetails, patientCases } from '../../../../../e2e/support/invented-patients';
import { endpointForTest, importedReview } from '../../../../../e2e/support/judged-review';
import { scriptedPanel } from '../../../../../e2e/support/scripted-panel';
import { answersIn, TestReview } from '../../../../../e2e/support/team';
import {
  judgeAndChecker,
  warfarin,
  warfarinCase,
  warfarinScript,
  writeGuideline,
} from '../../../../../e2e/support/warfarin';
import { hashOf } from '../../../store/hash';

const all = { all: 'mask' };
const reply = scriptedPanel({
  met: holdsClaim,
  passages: (answer) => /The weather suits .*\./.exec(answer) ?? [],
  grade: () => 'S2',
});

async function study(identifiers?, rows = patientCases()) {
  const engine = await startEngine();
  const endpoint = await endpointForTest({ reply });
  await engine.call('judges.define', { judges: [...'ab'].map((id) => ({ id, model: id, baseUrl: endpoint.url })) });
  const [input, path] = ['input.xlsx', 'study.review'].map((name) => join(engine.folder, name));
  await writeRows(input, rows);
  const load = (choices?) => engine.call('import.create', { path: input, output: path, identifiers: choices });
  const { review } = await load(identifiers);
  const call = (name, more = {}) => engine.call(name, { review, ...more });
  const options = { roles: { judge: ['a', 'b'] }, findIrrelevant: true };
  return {
    ...{ engine, endpoint, input, path, review, load, call },
    team: new TestReview(engine, review, path),
    requestsLeft: async () => (await call('run.estimate', { options })).requests,
    async run() {
      await call('run.start', { options });
      await call('run.wait');
    },
    /** Writes every export and packet, and returns the files of the study that hold a detail. */
    async holding() {
      const output = (name) => ({ output: join(engine.folder, name) });
      for (const name of await call('results.formats')) await call('results.export', output(`export.${name}`));
      for (const name of ['review', 'xlsx', 'csv']) {
        await call('team.packet', { ...output(`blind.${name}`), blind: true });
        await call('team.packet', { ...output(`open.${name}`), blind: false });
      }
      await call('brief.write', output('brief.docx'));
      await call('review.copy', output('copy.review'));
      return filesWithDetails(engine.folder);
    },
  };
}

async function results(path) {
  return (await answersIn(path)).map(({ assessment: { score, judgesScore, items } }) => [
    ...[score, judgesScore],
    items.map(({ claim, votes, verdict, ruling, outcome }) => [claim.id, votes.length, verdict, ruling.state, outcome]),
  ]);
}

test('what is masked at import is in no request, packet or export, and never in the file', async () => {
  const { engine, endpoint, input, call, run, holding, load, requestsLeft } = await study(all);
  const { finds } = await engine.call('import.preview', { path: input });
  expect(finds.map(({ id, values }) => [id, values])).toEqual([
    ['column:Patient name', 3],
    ['column:MRN', 3],
    ['value:13912345678', 1],
  ]);
  await run();
  const sent = endpoint.requests.map(({ prompt }) => prompt).join();
  expect(sent).toContain('Mrs. [NAME 1], MRN: [RECORD 1], has a cough');
  expect(sent).toContain('[NAME 3] is unwell.\nAdvises [NAME 3] to rest.\nGives 500 mg.');
  expect(detailsIn(sent)).toEqual([]);
  expect(await holding()).toEqual(['input.xlsx']);
  expect(await call('identifiers.list')).toEqual({ finds: [], kept: [], masked: 7 });

  // Reading the input again brings nothing back, whether or not she says so again.
  for (const choices of [all, undefined]) {
    await load(choices);
    expect(await requestsLeft()).toBe(0);
  }
  expect(await filesWithDetails(engine.folder)).toEqual(['input.xlsx']);
});

test('masking later clears the file, its history and its hashes, and changes no vote, decision, audit or score', async () => {
  const { engine, path, call, run, holding, load, requestsLeft, team } = await study();
  await run();
  const her = await team.as('Reviewer A');
  await her.decide(1, 'not_met', { comment: 'Quillfeather cannot rest' });
  await her.edit(2, { text: 'Gives Marisol 500 mg.' });
  await her.undo();
  await her.edit(2, { level: 'A3' });
  await call('review.addClaim', { answerId: 1, kind: 'harm', text: 'feather is unwell', value: 'dangerous' });
  await call('cases.add', { cases: [{ question: 'May 王小岚 travel?' }] });
  await call('audit.draw', { share: 1, seed: 1 });
  const figures = async () => [await results(path), await call('audit.status'), (await call('results.report')).models];
  const [before, records] = [await figures(), await answersIn(path)];
  expect(await detailsInFile(path)).toHaveLength(7);

  expect(await call('identifiers.decide', all)).toMatchObject({ masked: 7, copies: [], inFileName: false });
  expect(await figures()).toEqual(before);
  expect(await holding()).toEqual(['input.xlsx']);
  const { record } = records[0];
  const oldHashes = [record.answer.hash, record.case.key, record.claims.find(({ id }) => id === 1).hash];
  expect(await detailsInFile(path, [...oldHashes, hashOf(record.case.question), 'feather'])).toEqual([]);
  expect((await team.item(1)).votes[0]).toMatchObject({ quote: '[NAME 1b] is unwell.', quoteFound: true });

  await load();
  expect(await figures()).toEqual(before);
  expect(await requestsLeft()).toBe(0);
  expect(await filesWithDetails(engine.folder)).toEqual(['input.xlsx']);
  for (let step = 0; step < 3; step++) await her.undo();
  expect((await team.item(1)).outcome).toBe('met');
});

test('work from copies made before the masking still counts, and brings no value back', async () => {
  const { engine, path, call, run, team } = await study();
  await run();
  const packet = await team.open(await team.packet('packet.review', { blind: false }));
  await (await packet.as('Reviewer B')).decide(1, 'not_met', { comment: 'Ask Marisol Quillfeather' });
  const sheet = await team.sheet('sheet.csv', ['Not met: ring 139 1234 5678'], 'Reviewer C');
  await team.merge([sheet]);
  await expect(engine.call('identifiers.decide', { review: packet.review, ...all })).rejects.toMatchObject({
    code: 'masking.packet',
  });
  // In two steps, so that the hashes move twice.
  const { copies } = await call('identifiers.decide', { each: { 'column:MRN': 'mask' } });
  expect(copies).toEqual([packet.path]);
  await call('identifiers.decide', all);

  const { files } = await team.merge([packet.path, sheet]);
  expect(files.map(({ added }) => added)).toEqual([1, 0]);
  expect(files[0].warnings.map(({ en }) => en)).toEqual([expect.stringContaining('masked as it is merged')]);
  const { ruling } = await team.item(1);
  expect(ruling.current.map(({ value, comment }) => [value, comment]).sort()).toEqual([
    ['not_met', 'Ask [NAME 1]'],
    ['not_met', 'ring [PHONE 1]'],
  ]);
  expect(await detailsInFile(path)).toEqual([]);
});

test('added answers follow the masks, a new value gets a new placeholder, and one typed again is found', async () => {
  const { engine, path, call, team } = await study(all);
  const added = await writeRows(join(engine.folder, 'added.xlsx'), [
    { question: patientCases()[0].question, three_answer: 'Quillfeather should ask Mr. Thistlewood.' },
    { question: 'What helps a sprained ankle?', three_answer: 'Brandywick needs ice, says Thistlewood.' },
  ]);
  expect(await call('answers.preview', { path: added })).toMatchObject({
    matched: 2,
    finds: [{ text: 'Thistlewood' }],
  });
  await call('answers.add', { path: added, identifiers: all });
  const texts = (await answersIn(path)).flatMap(({ record }) => (record.model.id === 3 && record.answer.text) || []);
  expect(texts).toEqual(['[NAME 1b] should ask Mr. [NAME 4].', '[NAME 3] needs ice, says [NAME 4].']);
  expect(await detailsInFile(path, ['Thistlewood', 'Quillfeather', 'Brandywick'])).toEqual([]);

  await (await team.as('Reviewer A')).decide(1, 'met', { comment: 'Unlike Brandywick' });
  expect((await call('identifiers.list')).finds).toMatchObject([{ text: 'Brandywick', cases: [1] }]);
  await call('identifiers.decide', all);
  expect((await team.item(1)).ruling.current[0].comment).toBe('Unlike [NAME 3]');
});

test('she keeps one, drops a column and a case, and changes her mind about what she kept', async () => {
  const each = { 'column:MRN': 'keep', 'column:Patient name': 'drop', 'value:13912345678': 'drop' };
  const { engine, path, call, load } = await study({ each });
  const output = join(engine.folder, 'out.xlsx');
  for (const { cases, notices } of [await call('review.info'), await load()])
    expect([cases, notices.map(({ code }) => code)]).toEqual([3, ['masking.casesDropped']]);
  await call('results.export', { output });
  expect((await readRows(output))[0]).not.toHaveProperty('Patient name');
  expect(await detailsInFile(path)).toEqual(['48291736', '77120458']);
  expect(await call('identifiers.list')).toMatchObject({ finds: [], kept: [{ column: 'MRN', values: 2 }] });

  expect(await call('identifiers.decide', all)).toMatchObject({ masked: 0 });
  await call('identifiers.decide', { each: { 'column:MRN': 'drop' } });
  await call('results.export', { output });
  expect((await readRows(output))[0]).not.toHaveProperty('MRN');
  expect(await detailsInFile(path)).toEqual([]);
});

test('a case that is dropped later leaves the scores, and words that the scan missed can be masked', async () => {
  const { path, call } = await study();
  const also = (text) => ({ also: [{ kind: 'name', text }] });
  await expect(call('identifiers.decide', also('Quilfeather'))).rejects.toMatchObject({ code: 'masking.notFound' });
  const choices = { each: { 'value:13912345678': 'drop' }, ...also('sprained ankle') };
  expect(await call('identifiers.decide', choices)).toMatchObject({ masked: 2, droppedCases: 1 });
  expect((await call('review.info')).cases).toBe(3);
  expect(await detailsInFile(path, ['13912345678', 'sprained'])).toEqual([]);
});

test('our own export is masked as it is imported, with its votes and decisions', async () => {
  const { engine, path, call, run, team } = await study();
  await run();
  await (await team.as('Reviewer A')).decide(1, 'not_met', { comment: 'Quillfeather cannot rest' });
  const exported = join(engine.folder, 'export.xlsx');
  await call('results.export', { output: exported });
  const made = await engine.call('import.create', { path: exported, identifiers: all });
  const scores = async (file) => (await answersIn(file)).map(({ assessment }) => assessment.score);
  expect(await scores(made.path)).toEqual(await scores(path));
  expect(await detailsInFile(made.path)).toEqual([]);
});

test('labels that were imported are not doubled by reading the file after masking', async () => {
  const rows = ['Advises Quillfeather to rest.', 'Gives fluids.'].map((claim) => ({
    ...{ question: 'Mrs. Quillfeather coughs. What now?', claim, level: 'A1', bot_answer: 'Rest.', label: 'Met' },
  }));
  const { path, call, load } = await study(undefined, rows);
  const decisions = async () => (await answersIn(path))[0].record.decisions.length;
  expect(await decisions()).toBe(2);
  await call('identifiers.decide', all);
  await load();
  expect(await decisions()).toBe(2);
});

test('a conversation and the name of the input are masked too', async () => {
  const engine = await startEngine();
  const path = join(engine.folder, 'Quillfeather.jsonl');
  const prompt = ['Hello.\nMrs. Quillfeather coughs.', 'Since when?', 'Quillfeather says a week.'].map(
    (content, at) => ({
      ...{ role: at === 1 ? 'assistant' : 'user', content },
    }),
  );
  writeFileSync(
    path,
    JSON.stringify({ prompt, rubrics: [{ criterion: 'Asks about fever', points: 5 }], a_answer: 'Rest.' }),
  );
  const made = await engine.call('import.create', { path, identifiers: all });
  expect([made.title, basename(made.path)]).toEqual(['[NAME 1]', '[NAME 1].review']);
  expect((await answersIn(made.path))[0].record.case.detail.turns[2].content).toBe('[NAME 1] says a week.');
  expect(await filesWithDetails(engine.folder)).toEqual(['Quillfeather.jsonl']);
});

test('masking removes the snapshot that an upgrade took', async () => {
  const engine = await startEngine();
  const path = join(engine.folder, 'old.review');
  copyFileSync(join(__dirname, '../../../../../e2e/fixtures/formats/1/rubric.review'), path);
  chmodSync(path, 0o644);
  const { review } = await engine.call('review.open', { path });
  const snapshots = () => readdirSync(join(engine.folder, 'data/snapshots'));
  const before = [await results(path), await engine.call('audit.status', { review })];
  const words = (await answersIn(path))[0].record.case.question.match(/\p{L}{4,} \p{L}{4,}/u)[0];
  expect(snapshots()).toHaveLength(1);
  await engine.call('identifiers.decide', { review, also: [{ kind: 'name', text: words }] });
  expect([await results(path), await engine.call('audit.status', { review })]).toEqual(before);
  expect([snapshots(), readFileSync(path).includes(words)]).toEqual([[], false]);
});

test('a name that she edited out is masked in the history, and undoing the edit brings the votes back', async () => {
  const { path, call, run, load, requestsLeft } = await study(undefined, [
    {
      question: 'Mrs. Quillfeather coughs?',
      rubrics: 'A1: Quillfeather must rest',
      a_answer: 'Quillfeather must rest',
    },
  ]);
  await run();
  const judged = await results(path);
  await call('cases.edit', { caseId: 1, question: 'A woman coughs?', answers: [{ model: 1, text: 'Rest.' }] });
  expect(await call('identifiers.decide', all)).toMatchObject({ masked: 1 });
  await load();
  expect(await call('cases.get', { caseId: 1 })).toMatchObject({
    question: 'A woman coughs?',
    answers: [{ text: 'Rest.' }],
  });
  await call('cases.undo');
  expect([await results(path), await requestsLeft(), await detailsInFile(path)]).toEqual([judged, 0, []]);
});

test.each([
  ['rubrics', '1. Quillfeather must rest\n2. Gives fluids'],
  ['rubrics', 'Quillfeather must rest\nGives fluids'],
  ['rubrics', "[{'claim': 'Quillfeather\\'s rest', 'level': 'A1'}]"],
  ['claim', 'Quillfeather must rest'],
  ['must_have', 'Quillfeather must rest\nGives fluids'],
])('a placeholder does not change how the column %s is read from %j', async (column, cell) => {
  const engine = await startEngine();
  const rows = [
    { question: 'Quillfeather coughs.', [column]: cell, a_answer: 'Quillfeather: rest', Name: 'Ada Quillfeather' },
  ];
  const path = await writeRows(join(engine.folder, 'input.xlsx'), rows);
  const [plain, masked] = [
    await engine.call('import.preview', { path }),
    await engine.call('import.preview', { path, identifiers: all }),
  ];
  expect(plain.finds).toMatchObject([{ column: 'Name' }]);
  expect(JSON.stringify(masked.cases)).toBe(JSON.stringify(plain.cases).replaceAll('Quillfeather', '[NAME 1b]'));
});

test('the guideline check keeps its statements and verdicts', async () => {
  const [unsafe, part] = ['Miss Quillfeather may take ibuprofen.', 'Quillfeather takes warfarin.'];
  const script = { ...warfarinScript, [unsafe]: [part, warfarin.unsafe], [part]: warfarinScript[warfarin.sound] };
  const rows = [{ ...warfarinCase, two_answer: `${warfarin.sound} ${unsafe}` }];
  const { engine, review, path, run, estimate } = await importedReview(rows, { reply: judgeAndChecker(script) });
  const { sources } = await engine.call('evidence.add', { paths: [writeGuideline(engine.folder)] });
  await engine.call('review.setSettings', { review, settings: { guideline: sources } });
  await run({ checkGuideline: true });
  const state = async () => [await results(path), await engine.call('guideline.summary', { review })];
  const before = await state();
  expect(await detailsInFile(path, [part])).toEqual([part]);
  await engine.call('identifiers.decide', { review, ...all });
  expect([await state(), await detailsInFile(path)]).toEqual([before, []]);
  expect((await estimate({ checkGuideline: true })).requests).toBe(0);
});
