import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import Papa from 'papaparse';
import { describe, expect, it, onTestFinished, vi } from 'vitest';
import { startEngine } from '../../../../../e2e/support/engine';
import { type FakeEndpointOptions, startFakeEndpoint } from '../../../../../e2e/support/fake-endpoint';
import { gate } from '../../../../../e2e/support/gate';
import {
  askedOfDrafter,
  type DrafterScript,
  scriptedDrafter,
  veltrazine,
  writeVeltrazine,
} from '../../../../../e2e/support/scripted-drafter';
import { answersIn, TestReview } from '../../../../../e2e/support/team';
import type { Input } from '../../../../../shared/api';
import { Database } from '../../../store/database';

const DOSE = 'What dose of veltrazine should an adult take?';
const PREGNANCY = 'Is veltrazine safe in pregnancy?';
const quote = 'Give veltrazine 5 mg twice daily for 10 days';
const sound = { claim: 'Recommends veltrazine 5 mg twice daily.', quote };
const faulty = [
  sound,
  { claim: 'Recommends taking it with food.', quote: 'Veltrazine must be taken with food' },
  { claim: 'Gives the dose as 50 mg.', quote },
  { claim: 'States that treatment lasts 10 days.', quote, passage: 9 },
];

async function study(
  script: DrafterScript | FakeEndpointOptions['reply'] = {},
  questions = [DOSE],
  sections = veltrazine,
) {
  const engine = await startEngine();
  const endpoint = await startFakeEndpoint({ reply: typeof script === 'function' ? script : scriptedDrafter(script) });
  onTestFinished(() => endpoint.close());
  await engine.call('judges.use', { ids: ['writer'], baseUrl: endpoint.url });
  const path = join(engine.folder, 'questions.csv');
  writeFileSync(
    path,
    Papa.unparse(questions.map((question) => ({ question, bot_answer: 'Zebra words of the chatbot.' }))),
  );
  const { review, path: file } = await (questions.length > 0
    ? engine.call('import.create', { path })
    : engine.call('cases.startStudy', { title: 'Study' }));
  const { sources } = await engine.call('evidence.add', { paths: [writeVeltrazine(engine.folder, sections)] });
  await engine.call('review.setSettings', { review, settings: { guideline: sources } });
  const list = () => engine.call('drafting.list', { review });
  type Options = Partial<Input<'drafting.start'>['options']>;
  const start = (options: Options = {}) =>
    engine.call('drafting.start', { review, options: { model: 'writer', maxRetries: 0, ...options } });
  const draft = async (options: Options = {}) => {
    await start(options);
    return { ...(await list().then(() => engine.call('drafting.wait', { review }))), ...(await list()) };
  };
  const accept = (id = '', edits = {}) => engine.call('drafting.accept', { review, id, ...edits });
  const reject = (id = '') => engine.call('drafting.reject', { review, id });
  return { engine, endpoint, review, path, file, list, start, draft, accept, reject };
}

/** The claims that count, by question, as the file has them. */
function rubricsIn(file: string) {
  const db = new Database(file, { readOnly: true });
  const rows = db.all<{ question: string; text: string; level: string; detail: string }>(
    `SELECT question, text, level, claims.detail FROM claims JOIN cases ON cases.id = case_id
     WHERE kind = 'rubric' AND included AND NOT retired ORDER BY position, number`,
  );
  db.close();
  return rows.map((row) => ({ ...row, detail: JSON.parse(row.detail) }));
}

const failedChecks = ({ flags }: { flags: { kind: string; blocks: boolean }[] }) =>
  flags.filter(({ blocks }) => blocks).map(({ kind }) => kind);

describe('drafting a rubric', () => {
  it('catches an invented quote, a changed dose and an invented passage, and shows the drafter no answer', async () => {
    const { draft, accept, endpoint, file } = await study({ rubrics: { dose: faulty } });
    const { cases, claims } = await draft({ variants: ['P1', 'P2', 'P3'], questions: 1 });
    const drafts = cases[0]?.claims ?? [];
    expect(drafts.map(failedChecks)).toEqual([[], ['quoteNotFound'], ['numbers'], ['noPassage']]);
    expect(claims.accepted).toBe(0);
    expect(rubricsIn(file)).toEqual([]);
    expect(JSON.stringify(endpoint.requests.map(({ body }) => body))).not.toMatch(/Zebra|bot_answer/);

    for (const { id, text } of drafts.slice(1)) {
      await expect(accept(id)).rejects.toMatchObject({ code: 'drafting.failedCheck' });
      await expect(accept(id, { text: `${text.toUpperCase()}!`, level: 'A2' })).rejects.toMatchObject({
        code: 'drafting.failedCheck',
      });
    }
    await accept(drafts[0]?.id);
    await accept(drafts[0]?.id);
    await accept(drafts[1]?.id, { text: 'Says that meals do not matter.', level: 'A3' });
    await accept(drafts[2]?.id, { text: 'Gives the dose as 5 mg.' });
    expect(
      rubricsIn(file).map(({ text, detail }) => [text, detail.drafted.text, detail.drafted.citation?.quote]),
    ).toEqual([
      [sound.claim, sound.claim, quote],
      ['Says that meals do not matter.', 'Recommends taking it with food.', undefined],
      ['Gives the dose as 5 mg.', 'Gives the dose as 50 mg.', quote],
    ]);
  });

  it('tells a silent guideline from a failure, and asks again only for the failure', async () => {
    const cut = {
      content: `{"covered": true, "claims": [${JSON.stringify({ ...sound, passage: 1, level: 'A1' })}, {"pas`,
      finishReason: 'length',
    };
    const rubrics: DrafterScript['rubrics'] = { dose: 'I would rather not.', pregnancy: [], liver: cut };
    const { draft, endpoint } = await study({ rubrics }, [
      DOSE,
      PREGNANCY,
      'How are migraines prevented?',
      'When is the liver checked?',
    ]);
    const first = await draft();
    expect(first.cases.map(({ outcome }) => outcome)).toEqual(['failed', 'silent', 'silent', 'failed']);
    expect(first).toMatchObject({ state: 'finished', failures: 2, silent: 2, failed: 2, claims: { waiting: 0 } });
    const before = endpoint.requests.length;
    Object.assign(rubrics, { dose: [sound], liver: [sound] });
    expect((await draft()).cases.map(({ outcome }) => outcome)).toEqual(['drafted', 'silent', 'silent', 'drafted']);
    expect(endpoint.requests.length - before).toBe(2);
  });

  it('points out a defect that only restates the guideline', async () => {
    const restated = { claim: veltrazine.Pregnancy, quote: veltrazine.Pregnancy, level: 'S4' };
    const { draft } = await study({ rubrics: { pregnancy: [restated] } }, [PREGNANCY]);
    expect((await draft()).cases[0]?.claims[0]?.flags).toMatchObject([{ kind: 'contradictory', blocks: false }]);
  });

  it('looks a question up in the language of the guideline', async () => {
    const script = { searchTerms: ['pregnancy'] };
    const { draft, endpoint } = await study(script, ['孕妇可以用这种药吗？', '妊娠中にこの薬を使えますか？']);
    const { cases } = await draft();
    expect(cases.map(({ claims }) => claims[0]?.drafted.citation?.section)).toEqual(['Pregnancy', 'Pregnancy']);
    const prompts = endpoint.requests.filter((it) => askedOfDrafter(it)?.kind === 'rubric').map(({ prompt }) => prompt);
    expect(prompts.find((it) => it.includes('孕妇'))).toMatch(/^你的任务/);
    expect(prompts.find((it) => it.includes('妊娠中'))).toMatch(/^You draft/);
  });

  it('refuses to draft with no guideline, or for another computer while the review is locked', async () => {
    const { engine, review, start, endpoint } = await study();
    await engine.call('judges.use', { ids: ['far'], baseUrl: 'https://models.invalid/v1' });
    await engine.call('review.setLocalOnly', { review, localOnly: true });
    await expect(start({ model: 'far' })).rejects.toMatchObject({ code: expect.stringMatching(/^localOnly/) });
    await engine.call('review.setSettings', { review, settings: { guideline: [] } });
    await expect(start()).rejects.toMatchObject({ code: 'drafting.noGuideline' });
    expect(endpoint.requests).toEqual([]);
  });

  it('undoes acceptances and rejections in turn, also after the input is read again', async () => {
    const { engine, review, path, file, draft, list, accept, reject } = await study({ rubrics: { dose: [sound] } });
    const id = (await draft()).cases[0]?.claims[0]?.id;
    await accept(id);
    await accept(id, { level: 'A2' });
    await reject(id);
    await engine.call('import.create', { path, output: file });
    const seen = [];
    do seen.push([(await list()).cases[0]?.claims[0]?.state, ...rubricsIn(file).map(({ level }) => level)]);
    while (await engine.call('drafting.undo', { review }));
    expect(seen).toEqual([['rejected'], ['accepted', 'A2'], ['accepted', 'A1'], ['waiting']]);
    await accept(id);
    expect(rubricsIn(file)).toHaveLength(1);
  });
});

describe('drafting as a run', () => {
  it('estimates its requests, stops at a budget, and goes on from there', async () => {
    const { engine, review, draft, endpoint } = await study({}, [DOSE, PREGNANCY]);
    const options = { model: 'writer', questions: 2, variants: ['P1' as const], concurrency: 1 };
    const estimate = await engine.call('drafting.estimate', { review, options });
    expect(estimate).toMatchObject({ questions: 2, rubrics: 4, variants: 4, requests: 10 });
    const stopped = await draft({ ...options, tokenBudget: 2000 });
    expect(stopped).toMatchObject({ state: 'stopped', problem: { code: 'run.budgetReached' } });
    expect(endpoint.requests.length).toBeLessThan(3);
    expect(await draft(options)).toMatchObject({ state: 'finished', requests: 10, questions: { waiting: 6 } });
    expect(endpoint.requests).toHaveLength(10);
  });

  it('runs once at a time, can be stopped, and ends when its review closes', async () => {
    const held = gate();
    const { engine, review, file, start, endpoint } = await study(async (request) => {
      await held.opened;
      return scriptedDrafter()(request);
    });
    const starts = await Promise.allSettled([start(), start()]);
    expect(starts.map(({ status }) => status).sort()).toEqual(['fulfilled', 'rejected']);
    await vi.waitFor(() => expect(endpoint.requests).toHaveLength(1), 20_000);
    expect(await engine.call('drafting.stop', { review })).toMatchObject({ state: 'stopped', problem: null, done: 0 });
    await start();
    await engine.call('review.close', { review });
    held.open();
    await engine.call('review.open', { path: file });
    expect(await engine.call('drafting.status', { review })).toMatchObject({ state: 'stopped' });
  });

  it('stops at a bad key, and records no failure against the question', async () => {
    const { draft } = await study(() => ({ status: 401, body: { error: { message: 'Incorrect API key' } } }));
    expect(await draft()).toMatchObject({
      state: 'stopped',
      problem: { kind: 'stopped' },
      cases: [{ outcome: 'none' }],
    });
  });
});

describe('drafting questions', () => {
  it('spreads them over depths and sections, and says which sections have none', async () => {
    const sections = { ...veltrazine, Sources: 'References are listed in the printed edition of this guideline.' };
    const { engine, review, draft, reject } = await study({}, [], sections);
    const { cases } = await draft({ questions: 4, rubrics: false });
    expect(cases.map(({ depth }) => depth).sort()).toEqual(['G1', 'G2', 'G3', 'G4']);
    const coverage = await engine.call('drafting.coverage', { review });
    expect(coverage.map((it) => [it.heading, Object.values(it.questions).some(Boolean), it.nothingToAsk])).toEqual([
      ['Dosing', true, false],
      ['Pregnancy', true, false],
      ['Monitoring', true, false],
      ['Sources', false, true],
    ]);
    expect(await draft({ questions: 4, rubrics: false })).toMatchObject({ requests: 0 });
    await reject(cases[0]?.key);
    const all = await draft({ questions: 50, rubrics: false });
    expect(all).toMatchObject({
      questions: { waiting: 11, rejected: 1 },
      warnings: [{ en: expect.stringContaining('39 questions fewer') }],
    });
  });

  it('makes a case of a question only once it is accepted, before its claims and its variants', async () => {
    const { engine, review, file, draft, accept, reject, list } = await study({}, []);
    const [parent, variant] = (await draft({ questions: 1, variants: ['P2'] })).cases;
    await expect(accept(parent?.claims[0]?.id)).rejects.toMatchObject({ code: 'drafting.questionFirst' });
    await expect(accept(variant?.key)).rejects.toMatchObject({ code: 'drafting.parentFirst' });
    await reject(parent?.key);
    expect(await list()).toMatchObject({ claims: { waiting: 0 }, questions: { waiting: 0 } });
    await engine.call('drafting.undo', { review });
    await accept(parent?.key, { depth: 'G3' });
    await accept(parent?.claims[0]?.id);
    await accept(variant?.key);
    expect((await list()).cases).toMatchObject([
      { position: 1, depth: 'G3', rubricSize: 1 },
      { position: 2, depth: 'G3', rubricSize: 1, perturbation: { level: 'P2', parent: parent?.key } },
    ]);
    await expect(reject(parent?.key)).rejects.toMatchObject({ code: 'drafting.variantsFirst' });
    while (await engine.call('drafting.undo', { review }));
    expect(rubricsIn(file)).toEqual([]);
    expect((await list()).questions).toMatchObject({ waiting: 2 });
  });

  it("keeps a variant's rubric the same as its parent's, whichever is edited", async () => {
    const { engine, review, file, draft, accept, reject } = await study({ rubrics: { dose: [sound] } });
    const [parent, noisy, misled] = (await draft({ variants: ['P3', 'P1'] })).cases;
    for (const id of [noisy?.key, parent?.claims[0]?.id, misled?.key, misled?.claims[0]?.id]) await accept(id);
    const texts = () => rubricsIn(file).map(({ text }) => text);
    const correction = misled?.claims[0]?.text;
    expect(texts()).toEqual([sound.claim, sound.claim, sound.claim, correction]);

    const db = new Database(file, { readOnly: true });
    const copy = db.get<{ answerId: number; claimId: number }>(
      `SELECT answers.id AS answerId, claims.id AS claimId FROM claims JOIN answers USING (case_id)
       WHERE claims.detail ->> 'inherited'`,
    );
    db.close();
    await engine.call('review.editClaim', { review, answerId: 0, claimId: 0, ...copy, text: 'Gives 5 mg.' });
    expect(texts()).toEqual(['Gives 5 mg.', 'Gives 5 mg.', 'Gives 5 mg.', correction]);
    await engine.call('review.undo', { review });
    expect(texts()).toEqual([sound.claim, sound.claim, sound.claim, correction]);
    await reject(parent?.claims[0]?.id);
    await engine.call('cases.addClaims', {
      review,
      caseId: parent?.caseId ?? 0,
      claims: [{ text: 'Hers.', level: 'A2' }],
    });
    expect(texts()).toEqual(['Hers.', 'Hers.', correction, 'Hers.']);
  });
});

it("holds a variant against its parent's present numbers, before and after it is accepted", async () => {
  const { draft, accept, list } = await study({}, []);
  const [parent, noisy, padded] = (await draft({ questions: 1, variants: ['P1', 'P2'] })).cases;
  for (const id of [parent?.key, noisy?.key]) await accept(id);
  await accept(parent?.key, { text: `${parent?.question} She weighs 41 kg.` });
  await expect(accept(padded?.key)).rejects.toMatchObject({ code: 'drafting.failedCheck' });
  expect((await list()).cases[1]?.draft?.flags).toContainEqual(
    expect.objectContaining({ kind: 'variant', blocks: false }),
  );
  await accept(padded?.key, { text: `${padded?.question} She weighs 41 kg.` });
  expect((await list()).cases[2]?.draft?.flags.map(({ kind }) => kind)).not.toContain('variant');
});

it('points out drafts from a document that was replaced, and drafts them anew', async () => {
  const { engine, review, draft, list } = await study({}, [DOSE]);
  await draft({ questions: 1 });
  const edition = { ...veltrazine, Dosing: 'The dose of veltrazine for an adult is 2 mg at night.' };
  const { sources } = await engine.call('evidence.add', { paths: [writeVeltrazine(engine.folder, edition)] });
  await engine.call('review.setSettings', { review, settings: { guideline: sources.slice(-1) } });
  const [own, drafted] = (await list()).cases;
  for (const it of [own?.claims[0], drafted?.draft])
    expect(it?.flags.map(({ kind }) => kind)).toContain('guidelineChanged');
  expect((await draft()).cases[0]?.claims).toMatchObject([
    { text: expect.stringContaining('2 mg at night'), flags: [] },
  ]);
});

it("passes a colleague's edit of a variant's claim to its parent, and takes both back with the merge", async () => {
  const { engine, review, file, draft, accept } = await study({ rubrics: { dose: [sound] } });
  const [parent, variant] = (await draft({ variants: ['P1'] })).cases;
  for (const id of [parent?.claims[0]?.id, variant?.key]) await accept(id);
  const { answer, claims = [] } = (await answersIn(file)).at(-1)?.record ?? {};
  const own = new TestReview(engine, review, file);
  const hers = await own.copy('hers.review');
  await engine.call('app.setPreferences', { reviewer: 'Reviewer B' });
  const claimId = claims.find(({ detail }) => detail.inherited)?.id ?? 0;
  await engine.call('review.editClaim', { review: hers.review, answerId: answer?.id ?? 0, claimId, level: 'A3' });
  await engine.call('app.setPreferences', { reviewer: 'Reviewer A' });
  await own.merge([hers.path]);
  expect(rubricsIn(file).map(({ level }) => level)).toEqual(['A3', 'A3']);
  await own.takeBack(0);
  expect(rubricsIn(file).map(({ level }) => level)).toEqual(['A1', 'A1']);
});

describe('a sheet of drafts that is read back', () => {
  it('is not written over once it holds approvals that the review lacks', async () => {
    const { engine, review, draft, accept } = await study({ rubrics: { dose: [sound] } });
    const { cases } = await draft();
    const output = join(engine.folder, 'drafts.csv');
    const write = () => engine.call('drafting.export', { review, output });
    await write().then(write);
    const hers = readFileSync(output, 'utf8').replace('unapproved draft', 'approved');
    writeFileSync(output, hers);
    await expect(write()).rejects.toMatchObject({ code: 'drafting.holdsApprovals' });
    expect(readFileSync(output, 'utf8')).toBe(hers);
    await accept(cases[0]?.claims[0]?.id);
    await write().then(write);
  });

  it('leaves out a variant whose original is not approved', async () => {
    const { engine, review, draft } = await study({ rubrics: { dose: [sound] } });
    await draft({ questions: 1, variants: ['P3'] });
    const output = join(engine.folder, 'drafts.csv');
    await engine.call('drafting.export', { review, output });
    const rows = Papa.parse<Record<string, string>>(readFileSync(output, 'utf8'), {
      header: true,
      skipEmptyLines: true,
    }).data;
    for (const row of rows)
      Object.assign(row, { draft_status: 'approved' }, row.variant_of && { question_status: 'approved' });
    writeFileSync(output, Papa.unparse(rows));
    const { path, notices } = await engine.call('import.create', { path: output });
    expect(rubricsIn(path).filter(({ question }) => !question.includes(DOSE))).toEqual([]);
    expect(notices.map(({ code }) => code)).toContain('drafting.withoutOriginal');
  });

  it('gives only what is approved and passes its checks or is rewritten', async () => {
    const { engine, review, draft } = await study({ rubrics: { dose: faulty } });
    await draft({ variants: ['P1'] });
    const [csv, xlsx] = [join(engine.folder, 'drafts.csv'), join(engine.folder, 'drafts.xlsx')];
    for (const output of [csv, xlsx]) {
      await engine.call('drafting.export', { review, output });
      const untouched = await engine.call('import.create', { path: output });
      expect(rubricsIn(untouched.path)).toEqual([]);
      expect(untouched.notices.filter(({ severity }) => severity === 'skipped').map(({ code }) => code)).toEqual([
        'drafting.unapprovedQuestions',
        'drafting.unapprovedRows',
      ]);
    }

    const empty = await engine.call('cases.startStudy', { title: 'Other' });
    await engine.call('answers.add', { review: empty.review, path: csv });
    expect(rubricsIn(empty.path)).toEqual([]);

    const rows = Papa.parse<Record<string, string>>(readFileSync(csv, 'utf8'), {
      header: true,
      skipEmptyLines: true,
    }).data;
    for (const row of rows) row[row.claim ? 'draft_status' : 'question_status'] = 'Approved ';
    Object.assign(rows[3] ?? {}, { claim: 'Says how long treatment lasts.' });
    writeFileSync(csv, Papa.unparse(rows));
    const approved = await engine.call('import.create', { path: csv });
    const read = rubricsIn(approved.path);
    expect(read.map(({ text }) => text)).toEqual([1, 2].flatMap(() => [sound.claim, 'Says how long treatment lasts.']));
    expect(read[0]?.detail.drafted).toMatchObject({ model: 'writer', citation: { quote, section: 'Dosing' } });
    expect(approved.notices.filter(({ code }) => code === 'drafting.failedRow').map(({ place }) => place)).toEqual([
      'B3',
      'B4',
    ]);
  });
});
