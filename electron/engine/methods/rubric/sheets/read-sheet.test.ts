import { readFileSync, writeFileSync } from 'node:fs';
import { type BookType, read, utils, write } from '@e965/xlsx';
import { encode } from 'iconv-lite';
import Papa from 'papaparse';
import { expect, test } from 'vitest';
import { readCsv, type SheetRow, TestReview } from '../../../../../e2e/support/team';

/** Saves a workbook again with another program, after changing one sheet's rows. */
function resave(from: string, to: string, sheet: string, change: (rows: SheetRow[]) => SheetRow[]) {
  const book = read(readFileSync(from));
  book.Sheets[sheet] = utils.json_to_sheet(change(utils.sheet_to_json(book.Sheets[sheet] ?? {}, { defval: '' })));
  writeFileSync(to, write(book, { type: 'buffer', bookType: to.split('.').pop() as BookType, bookSST: true }));
  return to;
}

test('a filled sheet gives the same records however it is sorted, filtered, spelt and saved', async () => {
  const study = await TestReview.withSample();
  const spelt = (met: string, not: string) => (rows: SheetRow[]) =>
    rows.map((row) => ({ ...row, decision: Number(row.case) > 2 ? '' : Number(row.claim_number) % 2 ? met : not }));
  const xlsx = await study.packet('sent.xlsx');
  const first = resave(xlsx, study.file('first.xlsx'), 'Decisions', spelt('Met', 'Not Met'));
  expect((await study.merge([first], 'Reviewer B')).files).toMatchObject([
    { added: 36, warnings: [{ en: 'No decision was given in 168 of its 204 rows.' }] },
  ]);
  expect([(await study.item(1))?.ruling.value, (await study.item(2))?.ruling.value]).toEqual(['met', 'not_met']);

  const rows = spelt('是', '否')(readCsv(await study.packet('sent.csv')));
  writeFileSync(study.file('gbk.csv'), encode(Papa.unparse(rows), 'gbk'));
  writeFileSync(study.file('semicolons.csv'), Papa.unparse(rows, { delimiter: ';' }));
  const others = [
    resave(xlsx, study.file('sorted.xlsx'), 'Decisions', (all) => spelt('y', 'n')(all).reverse()),
    resave(xlsx, study.file('filtered.ods'), 'Decisions', (all) =>
      spelt('met', 'no')(all).filter((row) => row.decision),
    ),
    study.file('gbk.csv'),
    study.file('semicolons.csv'),
  ];
  const { files } = await study.merge(others, 'Reviewer B');
  expect(files.map(({ added, known }) => [added, known])).toEqual(others.map(() => [0, 36]));
});

test('a decision on a sheet that was sent before its claim was reworded does not count', async () => {
  const study = await TestReview.withSample();
  const sent = await study.packet('sent.xlsx', { blind: false });
  await (await study.as('Reviewer A')).edit(1, { text: 'Reworded' });
  const filled = resave(sent, study.file('filled.xlsx'), 'Decisions', ([row]) => [{ ...row, decision: 'N' }]);
  const { files } = await study.merge([filled], 'Reviewer B');
  expect(files[0]?.warnings).toMatchObject([{ en: expect.stringContaining('not counted') }]);
  expect((await study.item(1))?.ruling).toMatchObject({ state: 'none', stale: [{ value: 'not_met' }] });
});

async function exported(changes: SheetRow[]) {
  const study = await TestReview.withSample();
  const hand = await study.as('Reviewer A');
  for (const claimId of [1, 2, 3]) await hand.decide(claimId, 'met', { comment: 'Mine' });
  await study.engine.call('results.export', { review: study.review, output: study.file('export.xlsx') });
  const edited = resave(study.file('export.xlsx'), study.file('edited.xlsx'), 'Claims', (rows) =>
    rows.map((row, index) => ({ ...row, ...changes[index] })),
  );
  const rulings = () => Promise.all([1, 2, 3, 4].map(async (claimId) => (await study.item(claimId))?.ruling));
  return { study, edited, rulings };
}

const edits: SheetRow[] = [{ decision: 'Not Met' }, { decision: '' }, { comment: 'See the dose' }, { decision: 'N' }];

test('edits to her own export replace her decisions', async () => {
  const { study, edited, rulings } = await exported(edits);
  expect((await study.merge([study.file('export.xlsx')])).files).toMatchObject([{ added: 0 }]);
  expect(await study.merge([edited, edited], 'Reviewer A')).toMatchObject({
    conflicts: 0,
    files: [{ added: 4 }, { added: 0 }],
  });
  expect(await rulings()).toMatchObject([
    { value: 'not_met', current: [{ comment: 'Mine' }] },
    { state: 'none' },
    { value: 'met', current: [{ comment: 'Mine' }, { comment: 'See the dose' }] },
    { value: 'not_met' },
  ]);
});

test("a colleague's edits to an export never overwrite the decisions in it", async () => {
  const { study, edited, rulings } = await exported(edits);
  const { files } = await study.merge([edited], 'Reviewer B');
  expect(files[0]?.warnings).toMatchObject([{ en: expect.stringContaining('was emptied') }]);
  expect(await rulings()).toMatchObject([
    { state: 'conflict' },
    { value: 'met' },
    { value: 'met' },
    { value: 'not_met' },
  ]);
});

test('a decision beside a claim that was reworded in the export is refused', async () => {
  const { study, edited } = await exported([{ decision: 'N', claim: 'Something else' }]);
  await expect(study.merge([edited], 'Reviewer B')).rejects.toThrow('claims are edited in the app');
});

test('a corrected export replaces the first, and a cell that was put back restores her decision', async () => {
  const { study, edited, rulings } = await exported(edits);
  await study.merge([edited], 'Reviewer A');
  const corrected = resave(study.file('export.xlsx'), study.file('corrected.xlsx'), 'Claims', (rows) =>
    rows.map((row, index) => (index === 3 ? { ...row, decision: 'Y' } : row)),
  );
  expect(await study.merge([corrected], 'reviewer a')).toMatchObject({ conflicts: 0 });
  expect((await rulings()).map((ruling) => ruling?.value)).toEqual(['met', 'met', 'met', 'met']);
});

test.each(['case', 'decision', 'comment', 'id'])(
  'a note under the table is shown, in the column %s',
  async (column) => {
    const study = await TestReview.withSample();
    const noted = resave(await study.packet('sent.xlsx'), study.file('noted.xlsx'), 'Decisions', ([row]) => [
      { ...row, decision: 'Y' },
      {},
      { [column]: 'I ran out of time' },
      { reviewer: 'Reviewer B' },
    ]);
    const [file] = (await study.merge([noted])).files;
    expect(file).toMatchObject({ reviewers: ['Reviewer B'], decisions: { new: 1 } });
    expect(file?.warnings[0]?.en).toBe('Row 4 is a note, and was not read as a decision: “I ran out of time”');
  },
);

test('a second sheet of decisions is reported with a cure that can be followed', async () => {
  const study = await TestReview.withSample();
  const book = read(readFileSync(await study.packet('sent.xlsx')));
  utils.book_append_sheet(book, book.Sheets.Decisions ?? {}, 'Decisions (2)');
  writeFileSync(study.file('twice.xlsx'), write(book, { type: 'buffer' }));
  const [file] = (await study.merge([study.file('twice.xlsx')])).files;
  expect(file?.warnings[0]?.en).toContain('Delete the sheet that is not meant');
});
