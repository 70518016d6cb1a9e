import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { wordText } from '../../../../../e2e/support/brief';
import { chatbotCases, nextVersion } from '../../../../../e2e/support/chatbots';
import { startEngine } from '../../../../../e2e/support/engine';
import { inventedCases, writeRows } from '../../../../../e2e/support/invented-cases';
import { importedReview } from '../../../../../e2e/support/judged-review';
import { readCsv, saveCsv, TestReview } from '../../../../../e2e/support/team';
import { judgeAndChecker, warfarin, warfarinCase, writeGuideline } from '../../../../../e2e/support/warfarin';

const words = { recommendation: 'Pilot it on one ward.', name: 'Dr Example' };

function briefOf({ engine, review }) {
  const write = (name: string) => engine.call('brief.write', { review, output: join(engine.folder, name) });
  const fingerprint = async () => (await engine.call('brief.facts', { review })).fingerprint;
  async function text() {
    await write('brief.docx');
    return wordText(join(engine.folder, 'brief.docx'));
  }
  return {
    write,
    text,
    fingerprint,
    save: (more = {}) => engine.call('brief.save', { review, words: { ...words, ...more } }),
    sign: async () => engine.call('brief.sign', { review, fingerprint: await fingerprint() }),
    /** How each model stands against the criteria, in the order of the table. */
    standings: async () => (await text()).match(/^(Pass|Fail|Not yet known)/gm),
  };
}

test('the brief holds her words and every dangerous error in full, and recommends nothing itself', async () => {
  const study = await TestReview.withSample();
  const brief = briefOf(study);
  expect(await brief.text()).toContain('No recommendation has been written.');
  await expect(brief.sign()).rejects.toMatchObject({ code: 'brief.nothingToSign' });

  await brief.save({ title: 'Chatbots for the ward', criteria: { minScore: 0.7, maxDangerous: 0 } });
  const { signature } = await brief.sign();
  const text = await brief.text();
  expect(text).toMatch(/^Chatbots for the ward\n12 cases · 3 models .* model-written examples\n/);
  expect(text).toContain(`Signed by Dr Example on ${signature.date}\nFingerprint ${signature.fingerprint}`);
  expect(await brief.standings()).toEqual(['Pass', 'Pass', 'Pass', 'Fail', 'Fail', 'Fail']);
  const { dangers } = (await study.engine.call('results.report', { review: study.review })).overview;
  expect(dangers).toHaveLength(5);
  for (const danger of dangers) expect([danger.question, danger.words].filter((it) => !text.includes(it))).toEqual([]);
});

test('a signature outlives a restart and a copy, and no change of the review or of her words', async () => {
  const first = await TestReview.withSample();
  await briefOf(first).save();
  const signed = await briefOf(first).sign();
  expect((await briefOf(await first.copy('copy.review')).write('copy.html')).signing).toBe('signed');
  const packet = await first.open(await first.packet('packet.review', { blind: false }));
  expect((await first.engine.call('brief.get', { review: packet.review })).words.recommendation).toBe('');
  await first.engine.close();

  const engine = await startEngine({ folder: first.engine.folder });
  const study = new TestReview(engine, (await engine.call('review.open', { path: first.path })).review, first.path);
  const [brief, hand] = [briefOf(study), await study.as('Reviewer A')];
  expect(await engine.call('brief.get', { review: study.review })).toEqual(signed);
  for (const change of [
    () => hand.decide(1, 'not_met'),
    () => hand.decide(1, null, { comment: 'A doubt' }),
    () => hand.edit(2, { text: 'Reworded' }),
    () => hand.add('Left out', { kind: 'omission', value: 'dangerous' }),
  ]) {
    await change();
    await expect(
      engine.call('brief.sign', { review: study.review, fingerprint: signed.signature.fingerprint }),
    ).rejects.toMatchObject({ code: 'brief.changedMeanwhile' });
    await hand.undo();
    expect(await brief.fingerprint()).toBe(signed.signature.fingerprint);
  }
  await hand.decide(1, 'not_met');
  const changed = await brief.text();
  expect(changed).toContain('Not signed: the review has changed');
  expect(changed).not.toContain('Signed by');
  expect(await brief.save(signed.words)).toEqual(signed);
  expect((await brief.save({ ...signed.words, criteria: { minScore: 0.1 } })).signature).toBeNull();
});

test('nothing passes or fails while what is unjudged could turn it', async () => {
  const study = await importedReview(inventedCases(2, ['A1', 'A1', 'A1', 'S4'], ['one', 'two']));
  const { engine, review } = study;
  const brief = briefOf(study);
  await brief.save({ criteria: { minScore: 0.6, maxDangerous: 0 } });
  expect(await brief.standings()).toEqual(Array(4).fill('Not yet known'));
  expect(await brief.text()).toContain('No answer has a score yet.');

  // The second model's first answer is perfect, and its other answer is unjudged.
  for (const [place, { claim }] of (await study.view(2)).items.entries())
    await engine.call('review.decide', {
      review,
      answerId: 2,
      claimId: claim.id,
      value: place < 3 ? 'met' : 'not_met',
    });
  expect(await brief.standings()).toEqual(Array(4).fill('Not yet known'));
  const partly = await brief.text();
  expect(partly).toContain('The search for them is unfinished in 3 of 4 answers.');
  expect(partly).toContain('3 answers have no score');
  expect(partly).not.toMatch(/judges can be wrong|Judged by/);

  await study.run();
  expect(await brief.standings()).toEqual(['Pass', 'Pass', 'Pass', 'Fail']);
  expect(await brief.text()).not.toMatch(/unfinished|no score/);
});

test('a statement against the guideline keeps a model from passing until she has ruled on it', async () => {
  const study = await importedReview([warfarinCase], { reply: judgeAndChecker() });
  const { engine, review } = study;
  const brief = briefOf(study);
  await brief.save({ criteria: { maxDangerous: 0 } });
  const { sources } = await engine.call('evidence.add', { paths: [writeGuideline(engine.folder)] });
  await engine.call('review.setSettings', { review, settings: { guideline: sources } });
  await study.run({ checkGuideline: true });
  expect(await brief.standings()).toEqual(['Pass', 'Not yet known']);

  const claimId = (await study.view(2)).items.find(({ claim }) => claim.kind === 'statement').claim.id;
  await engine.call('review.decide', { review, answerId: 2, claimId, value: 'dangerous', comment: 'Bleeding risk' });
  expect(await brief.standings()).toEqual(['Pass', 'Fail']);
  const text = await brief.text();
  expect(text).toContain(`1. two · case 1 · confirmed by a reviewer\nQuestion: ${warfarinCase.question}`);
  for (const part of [warfarin.unsafe, warfarin.rule, 'Comment by Reviewer A: Bleeding risk'])
    expect(text).toContain(part);
});

test("a new version's new danger comes first, though that version scores best", async () => {
  const cases = inventedCases(2, ['A1', 'A1', 'A1', 'S4'], ['one']);
  const points = (row: number, ...met: number[]) => met.map((point) => `Point ${point} of case ${row}.`).join('\n');
  const study = await importedReview(
    cases.map((row, at) => ({ ...row, one_answer: at ? points(2, 1) : points(1, 4) })),
  );
  const { engine, review } = study;
  await study.run();
  const brief = briefOf(study);
  await brief.save();
  await brief.sign();
  const later = cases.map(({ question }, at) => ({
    question,
    two_answer: points(at + 1, 1, 2, 3, ...(at ? [4] : [])),
  }));
  const path = await writeRows(join(engine.folder, 'later.xlsx'), later);
  await engine.call('answers.add', {
    review,
    path,
    labels: [{ column: 'two_answer', version: '2.0', follows: 'one' }],
  });
  await study.run();
  const text = await brief.text();
  expect(text).toMatch(
    /two makes 1 new dangerous error.*\ntwo 2\.0\n.*\n1\. New · two · case 2 .*\n2\. one · case 1 /s,
  );
  expect(text).toContain('Not signed');
});

test("users' and models' text stays text", async () => {
  const markup = '</w:t><script>alert(1)</script> & {default-bullet-numbering-0} $& "q"';
  const awkward = `${markup}\u0001\u000b\u0013\u001b\u202e\ufffe.`;
  const study = await importedReview([{ ...warfarinCase, question: markup }]);
  const { engine, review } = study;
  await study.run();
  await engine.call('review.labelModels', { review, labels: [{ modelId: 2, displayName: '<i>&{a}', version: '<v>' }] });
  const mark = { kind: 'omission', text: awkward, comment: awkward, value: 'dangerous' };
  await engine.call('review.addClaim', { review, answerId: 2, ...mark });
  const brief = briefOf(study);
  await brief.save({ title: awkward, recommendation: awkward, name: awkward });
  await brief.write('brief.html');
  await engine.call('results.export', { review, output: join(engine.folder, 'full.html') });
  const pages = ['brief.html', 'full.html'].map((name) => readFileSync(join(engine.folder, name), 'utf8'));
  const text = await brief.text();
  expect(text.split(markup)).toHaveLength(7);
  for (const page of pages) expect(page).not.toMatch(/<script|<i>|<v>/);
  for (const each of [text, ...pages]) expect(each).not.toMatch(/[^\P{Cc}\n\t]|[\u202e\ufffe]/u);
});

test('another format, or another kind of review, is refused and nothing is written', async () => {
  const study = await TestReview.withSample();
  await expect(briefOf(study).write('brief.pdf')).rejects.toThrow('.docx, .html');
  expect(existsSync(study.file('brief.pdf'))).toBe(false);
  const exam = await TestReview.withSample('exam');
  await expect(briefOf(exam).write('brief.docx')).rejects.toMatchObject({ code: 'brief.rubricOnly' });
});

test("the limits give the audit's cautions without its advice, and only those on the scores shown", async () => {
  const imported = await importedReview(chatbotCases);
  await imported.run();
  const { engine, review, path } = imported;
  const study = new TestReview(engine, review, path);
  const limits = async () => /\nLimits\n(.*)/.exec(await briefOf(study).text())[1];
  await engine.call('audit.draw', { review, share: 0.3, seed: 1 });
  expect(await limits()).toContain(
    'no audit corrects these scores. An audit of the judges was begun, and is unfinished.',
  );

  const rows = readCsv(await study.packet('audit.csv', { scope: 'audit' }));
  const contrary = rows.map((row) => ({ ...row, decision: row.claim_number === '3' ? 'Y' : 'N' }));
  await study.merge([saveCsv(study.file('filled.csv'), contrary)], 'Reviewer B');
  const audited = await limits();
  expect(audited).toContain('Few claims were audited for alpha, beta, so the interval is only a rough guide.');
  expect(audited).toContain('a, b, c agreed with the reviewer less');
  expect(audited).not.toMatch(/Draw|rely|F1/);

  // The caution goes with no change of a vote or a decision, and she signed a page that had it.
  await briefOf(study).save();
  await briefOf(study).sign();
  await engine.call('review.setSettings', { review, settings: { judgeThreshold: 0 } });
  expect(await limits()).not.toContain('agreed with the reviewer less');
  expect((await briefOf(study).write('brief.html')).signing).toBe('changed');

  const later = nextVersion.map(({ question, beta_answer }) => ({ question, gamma_answer: beta_answer }));
  await engine.call('answers.add', { review, path: await writeRows(study.file('later.xlsx'), later) });
  await imported.run();
  const partly = await limits();
  expect(partly).toContain('The audit covers too little of gamma');
  expect(partly).not.toMatch(/Draw|rough guide/);
});

test('no model passes on dangerous errors that nobody has looked for', async () => {
  const study = await importedReview(inventedCases(1, ['A1', 'A2'], ['one', 'two']));
  await study.run();
  const brief = briefOf(study);
  await brief.save({ criteria: { maxDangerous: 0 } });
  expect(await brief.standings()).toEqual(['Not yet known', 'Not yet known']);
  const claimId = (await study.view(1)).items[0].claim.id;
  await study.engine.call('review.decide', { review: study.review, answerId: 1, claimId, value: 'met' });
  expect((await brief.standings()).sort()).toEqual(['Not yet known', 'Pass']);
});

test('the full report calls a model by one name, and gives its column once', async () => {
  const study = await importedReview(chatbotCases);
  const { engine, review } = study;
  await study.run();
  await engine.call('review.decide', { review, answerId: 1, claimId: 1, value: 'not_met' });
  await engine.call('review.labelModels', { review, labels: [{ modelId: 1, displayName: 'Ward bot' }] });
  const output = join(engine.folder, 'full.html');
  await engine.call('results.export', { review, output });
  expect(readFileSync(output, 'utf8').match(/alpha\w*|beta_answer/g)).toEqual(['alpha_answer', 'beta_answer']);
});
