import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import ExcelJS from 'exceljs';
import { describe, expect, test } from 'vitest';
import { startEngine } from '../../../../e2e/support/engine';
import { check } from '../../../../e2e/support/fact-check';
import { kidney, kidneyScript, treeModel, treeQuestion } from '../../../../e2e/support/tree-model';
import { possibleRewordings } from '../../../../shared/methods/claim-tree/set-aside';

async function exported({ engine, review }) {
  const path = (extension) => join(engine.folder, `out.${extension}`);
  for (const extension of ['xlsx', 'csv', 'json'])
    await engine.call('results.export', { review, output: path(extension) });
  const book = await new ExcelJS.Workbook().xlsx.readFile(path('xlsx'));
  const sheet = (name) => {
    const [, headers, ...rows] = book.getWorksheet(name).getSheetValues();
    return rows.map((row) => Object.fromEntries(headers.flatMap((header, at) => [[header, row[at] ?? '']])));
  };
  return { sheet, csv: readFileSync(path('csv'), 'utf8'), json: JSON.parse(readFileSync(path('json'), 'utf8')) };
}

describe('an export', () => {
  test.each([
    ['never causes hypoglycaemia', '', 'never causes hypoglycaemia'],
    ['RARELY  causes', 'rarely causes', ''],
    ['Metformin … causes hypoglycaemia', 'Metformin used alone rarely causes hypoglycaemia', ''],
    ['glycaemia', 'hypoglycaemia', ''],
  ])('gives only the document’s words for the quote “%s”', async (given, quote, misquote) => {
    const reply = treeModel({ [kidney.sound]: { verdict: 'accept', id: 'P1', quote: given } });
    const tree = await check({ text: kidney.sound, reply });
    await tree.run();
    const { sheet, json, csv } = await exported(tree);
    expect(sheet('Evidence')).toMatchObject([{ quote, model_words_not_in_passage: misquote }]);
    expect(json.claims[0].evidence[0]).toMatchObject({ quote, misquote });
    expect(csv.includes(`not in the passage that it cited: “${given}”`)).toBe(misquote !== '');
  });

  test('does not give a model’s words as the checked text’s', async () => {
    const claims = [
      { claim: 'Metformin is safe.', quote: 'entirely safe' },
      { claim: kidney.sound, quote: 'seldom does' },
    ];
    const reply = (request) =>
      treeQuestion(request).step === 'extract' ? JSON.stringify({ claims }) : treeModel({})(request);
    const tree = await check({ text: kidney.sound, reply });
    await tree.run();
    expect((await exported(tree)).sheet('Claim trees')).toMatchObject([
      { words_in_text: '', model_reason: expect.stringContaining('are not in the text') },
      { words_in_text: kidney.sound },
    ]);
  });

  test('names who added a claim, and is provisional until it has a verdict', async () => {
    const tree = await check({ text: kidney.sound });
    await tree.run();
    const answerId = (await tree.view()).answer.id;
    await tree.engine.call('review.addClaim', { review: tree.review, answerId, kind: 'claim', text: kidney.leaf });
    const { sheet, json } = await exported(tree);
    expect(sheet('Claim trees')).toMatchObject([
      { origin: 'model', added_by: '' },
      { origin: 'reviewer', added_by: 'Reviewer A' },
    ]);
    expect(json.claims.map(({ origin }) => origin)).toEqual(['model', 'reviewer']);
    expect(json.warnings).toEqual([expect.stringContaining('Provisional: 1 claim unresolved')]);
    expect(sheet('Notes')).toContainEqual({ Topic: 'Caution', Note: json.warnings[0] });
    expect(sheet('Figures')).toMatchObject([
      { Verdicts: 'With rulings', Provisional: true },
      { Verdicts: 'Model alone', Provisional: false },
    ]);
    await tree.run();
    const settled = await exported(tree);
    expect([settled.json.warnings, settled.sheet('Figures')]).toMatchObject([
      [],
      [{ Provisional: false }, { Provisional: false }],
    ]);
  });
});

describe('a ruling that stops counting stays in view', () => {
  const rewording = (request) =>
    request.model === 'other' && treeQuestion(request).step === 'extract'
      ? JSON.stringify({ claims: [{ claim: 'Metformin seldom lowers glucose too far.', quote: kidney.sound }] })
      : treeModel(kidneyScript)(request);
  const setAside = async ({ engine, review }) =>
    (await engine.call('claimTree.setAside', { review })).map(({ claim, ruling, reviewer }) => [
      claim,
      ruling,
      reviewer,
    ]);
  const said = ({ warnings }) => warnings.map(({ en }) => en).join(' ');

  test('under a second model, which is said first, and it counts again under the first', async () => {
    const tree = await check({ reply: rewording });
    const { engine, review } = tree;
    await tree.run();
    await tree.decide('2', 'reject');
    const estimate = await engine.call('run.estimate', { review, options: { roles: { judge: ['other'] } } });
    expect(said(estimate)).toContain('1 decision by reviewers will stop counting');
    await tree.run('other');
    expect((await tree.view()).setAside).toMatchObject([
      { claim: { text: kidney.sound }, records: [{ value: 'reject' }] },
    ]);
    const {
      items,
      setAside: [{ claim }],
    } = await tree.view();
    expect(possibleRewordings(claim, items)).toMatchObject([{ claim: { text: expect.stringContaining('seldom') } }]);
    const changesOf = (reviewer) => engine.call('review.select', { review, filter: { changedBy: { reviewer } } });
    expect(await changesOf('Reviewer A')).toMatchObject([{ changes: [{ claim: kidney.sound, setAside: true }] }]);
    expect(await changesOf('Reviewer B')).toEqual([]);
    const { sheet, json, csv } = await exported(tree);
    expect(csv).toContain(`${kidney.sound} [Rejected, Reviewer A]`);
    expect(sheet('Rulings not counted')).toMatchObject([{ claim: kidney.sound, decision: 'Rejected' }]);
    expect(json).toMatchObject({
      setAside: [{ ruling: 'reject' }],
      warnings: [expect.stringContaining('1 ruling no')],
    });
    await tree.run();
    expect([await setAside(tree), (await tree.outcomes())[2]]).toEqual([[], 'reject']);
  });

  test('when the second model finds no claim at all', async () => {
    const reply = (request) => (request.model === 'other' ? '{"claims": []}' : rewording(request));
    const tree = await check({ reply });
    await tree.run();
    await tree.decide('2', 'reject');
    await tree.run('other');
    expect((await exported(tree)).csv).toContain(`${kidney.sound} [Rejected, Reviewer A]`);
  });

  test('and asking again, which would reword its claim, leaves it counting', async () => {
    const reply = (request) => rewording({ ...request, model: request.body.temperature ? 'other' : 'checker' });
    const tree = await check({ reply });
    const { engine, review, endpoint } = tree;
    await tree.run();
    await tree.decide('1.2.2', 'accept');
    await engine.call('judges.define', {
      judges: [{ id: 'checker', model: 'checker', baseUrl: endpoint.url, temperature: 1 }],
    });
    await engine.call('run.start', { review, options: { roles: { judge: ['checker'] }, askAgain: true } });
    expect((await engine.call('run.wait', { review })).requests).toBeGreaterThan(0);
    expect([await setAside(tree), await tree.outcomes()]).toMatchObject([[], { 1: 'accept', '1.2.2': 'accept' }]);
  });

  test('after a change of limits', async () => {
    const tree = await check();
    await tree.run();
    await tree.decide('1.2.2', 'accept');
    const settings = { maxDepth: 1 };
    expect(said(await tree.engine.call('scoring.previewSettings', { review: tree.review, settings }))).toContain(
      '1 decision',
    );
    await tree.set(settings);
    await tree.run();
    expect(await setAside(tree)).toEqual([[kidney.leaf, 'accept', 'Reviewer A']]);
  });

  test('when a colleague made it on an earlier tree, which the merge says', async () => {
    const tree = await check({ reply: rewording });
    await tree.run();
    const output = join(tree.engine.folder, 'copy.review');
    await tree.engine.call('review.copy', { review: tree.review, output });
    const colleague = await startEngine({ reviewer: 'Reviewer B' });
    const { review } = await colleague.call('review.open', { path: output });
    const { answer, items } = await colleague.call('review.seek', { review, queue: 'all' });
    await colleague.call('review.decide', {
      review,
      answerId: answer.id,
      claimId: items.at(-1).claim.id,
      value: 'reject',
    });
    await colleague.call('review.close', { review });
    await tree.run('other');
    const merged = await tree.engine.call('team.merge', { review: tree.review, paths: [output] });
    expect(await setAside(tree)).toEqual([[kidney.sound, 'reject', 'Reviewer B']]);
    expect(said(merged.files[0])).toContain('1 decision is on a claim');
  });

  test('beside its removed claim, with no warning, and counts again after Undo', async () => {
    const tree = await check({ text: kidney.sound });
    await tree.run();
    const place = { review: tree.review, answerId: (await tree.view()).answer.id };
    const { claimId } = await tree.engine.call('review.addClaim', {
      ...place,
      kind: 'claim',
      text: 'X.',
      value: 'reject',
    });
    const { view } = await tree.engine.call('review.editClaim', { ...place, claimId, retired: true });
    expect(view).toMatchObject({ score: { value: 1 }, setAside: [{ removed: true, records: [{ value: 'reject' }] }] });
    expect(await setAside(tree)).toEqual([]);
    await tree.engine.call('review.undo', { review: tree.review });
    expect(await tree.outcomes()).toEqual({ 1: 'accept', 2: 'reject' });
  });
});
