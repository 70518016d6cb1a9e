import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { read, utils, type WorkBook, write } from '@e965/xlsx';
import { expect, test } from 'vitest';
import { startEngine } from '../../../../../e2e/support/engine';
import { inputFile } from '../../../../../e2e/support/input-files';
import type { ReviewInfo } from '../../../../../shared/api/review';
import { recordSheetNames } from '../../../results/record-tables';

type Engine = Awaited<ReturnType<typeof startEngine>>;

async function views(engine: Engine, { review }: ReviewInfo) {
  const ids = (await engine.call('review.cases', { review })).flatMap((row) =>
    row.answers.map(({ answerId }) => answerId),
  );
  return Promise.all(ids.map((answerId) => engine.call('review.answer', { review, answerId })));
}

/** All that a reviewer can see, without the row ids that differ between files. */
async function contents(engine: Engine, info: ReviewInfo) {
  return (await views(engine, info)).map((view) => ({
    place: [
      view.case.key,
      view.case.position,
      view.case.question,
      view.case.category,
      view.model.name,
      view.answer.text,
    ],
    scores: [view.score, view.judgesScore],
    items: view.items.map(({ claim, verdict, outcome, votes, ruling }) => ({
      claim: [claim.key, claim.number, claim.text, claim.level, verdict, outcome],
      votes: votes.map(({ judge, model, value, reason, quote, quoteFound }) => [
        judge,
        model,
        value,
        reason,
        quote,
        quoteFound,
      ]),
      decisions: ruling.current.map(({ uid, reviewer, value, comment, flagged, at }) => [
        uid,
        reviewer,
        value,
        comment,
        flagged,
        at,
      ]),
    })),
  }));
}

async function exportedSample() {
  const engine = await startEngine();
  const { review } = await engine.call('review.openSample', {});
  const original = await engine.call('review.setSettings', {
    review,
    settings: { points: { A1: 7 }, votingStrategy: 'average' },
  });
  const all = await views(engine, original);
  const [first] = all;
  const on = (index: number) => ({ review, answerId: first.answer.id, claimId: first.items[index].claim.id });
  await engine.call('review.decide', { ...on(0), value: 'met' });
  await engine.call('review.decide', { ...on(0), value: 'not_met', comment: '=Too vague 😀', flagged: true });
  await engine.call('review.editClaim', { ...on(1), retired: true });
  await engine.call('review.editClaim', { ...on(2), level: 'A3' });
  await engine.call('review.addClaim', {
    review,
    answerId: first.answer.id,
    kind: 'passage',
    text: first.answer.text?.slice(0, 20) ?? '',
    value: 'S2',
  });
  const [passage] = all.flatMap(({ answer, items }) =>
    items
      .filter(({ claim }) => claim.kind === 'passage')
      .map(({ claim }) => ({ answerId: answer.id, claimId: claim.id })),
  );
  await engine.call('review.decide', { review, ...passage, value: 'dismissed' });
  const path = join(engine.folder, 'out.xlsx');
  await engine.call('results.export', { review, output: path });
  const reopen = async (edit: (book: WorkBook) => void) => {
    const book = read(readFileSync(path));
    edit(book);
    const info = await engine.call('import.create', {
      path: inputFile('edited.xlsx', write(book, { type: 'buffer', bookSST: true })),
    });
    return { said: info.notices.map(({ text }) => text.en), answers: await contents(engine, info) };
  };
  return { engine, original, path, reopen, before: await contents(engine, original) };
}

function editRows(book: WorkBook, sheet: string, edit: (rows: Record<string, string>[]) => void): void {
  const rows = utils.sheet_to_json<Record<string, string>>(book.Sheets[sheet], { defval: '' });
  edit(rows);
  book.Sheets[sheet] = utils.json_to_sheet(rows);
}

/** The exported sample has a retired claim. */
const notRestored = [/1 retired claim/, /not the record of those edits/].map((words) => expect.stringMatching(words));

test('our own export opens as the review that it came from', async () => {
  const { engine, original, path, before } = await exportedSample();
  const again = await engine.call('import.create', { path });
  expect(again).toMatchObject({
    title: original.title,
    sample: true,
    settings: original.settings,
    panel: original.panel,
    notices: notRestored.map((en) => ({ text: { en } })),
  });
  expect(await contents(engine, again)).toEqual(before);
});

test('sorting its sheets changes nothing, and what was typed into it is taken in', async () => {
  const { reopen, before } = await exportedSample();
  const sorted = await reopen((book) => {
    for (const sheet of ['Results', 'Claims', recordSheetNames.votes, recordSheetNames.history])
      editRows(book, sheet, (rows) => rows.reverse());
  });
  expect(sorted).toEqual({ said: notRestored, answers: before });

  const { said, answers } = await reopen((book) => {
    editRows(book, 'Claims', (rows) => {
      rows[0].decision = '是';
      rows[1].decision = 'maybe';
    });
    editRows(book, 'Results', ([, second]) => {
      second[before[1].place[4] as string] += ' And more.';
    });
  });
  expect(answers[0].items[0].claim.at(-1)).toBe('met');
  expect(answers[4].scores).toEqual([null, null]);
  expect(said).toEqual([
    ...notRestored,
    ...[/Decisions were changed/, /row 3.*"maybe"/, /data row 2.*changed after the export/].map((pattern) =>
      expect.stringMatching(pattern),
    ),
  ]);
});

test('its first sheet alone still gives the verdicts and the decisions, with a warning', async () => {
  const { reopen, before } = await exportedSample();
  const { said, answers } = await reopen((book) => {
    book.SheetNames = ['Results', 'Settings'];
  });
  expect(answers.map(({ scores }) => scores[0])).toEqual(before.map(({ scores }) => scores[0]));
  expect(said).toEqual([expect.stringContaining('lacks some of its sheets')]);
});

test.each(['one\r\ntwo\nthree\rfour', 'a\0b\x01c'])('a decision on the answer %j survives export', async (text) => {
  const engine = await startEngine();
  const row = { question: 'Q\r\nmore', rubrics: [{ claim: 'x\0y', level: 'A1' }], a_answer: text };
  const { review } = await engine.call('import.create', { path: inputFile('a.jsonl', JSON.stringify(row)) });
  const { items } = await engine.call('review.answer', { review, answerId: 1 });
  await engine.call('review.decide', { review, answerId: 1, claimId: items[0].claim.id, value: 'met' });
  const path = join(engine.folder, 'out.xlsx');
  await engine.call('results.export', { review, output: path });
  const [again] = await views(engine, await engine.call('import.create', { path }));
  expect(again.items[0].outcome).toBe('met');
});
