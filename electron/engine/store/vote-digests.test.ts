import fc from 'fast-check';
import { expect, onTestFinished, test } from 'vitest';
import { importedReview } from '../../../e2e/support/judged-review';
import { basisOf } from '../../../shared/panel';
import { methods } from '../methods/table';
import { rulesOf } from '../review/rules';
import { Database } from './database';
import { openDatabase } from './format';
import { readAnswerText, readCase, readMarks, readModels } from './records';
import { Store } from './store';
import { digestOf, saveDigests } from './vote-digests';

function briefRecord(db, marks = readMarks(db)) {
  const briefly = { textOf: (answerId) => readAnswerText(db, answerId) };
  return readCase(db, 1, readModels(db), marks, { briefly }).answers[0];
}

test('a run leaves digests, and a job that began before its votes came does not see them', async () => {
  const { path, run } = await importedReview();
  await run({ roles: { judge: ['a', 'b'] } });
  const db = new Database(path, { readOnly: true });
  onTestFinished(() => db.close());
  const marks = readMarks(db);
  const before = new Store(db).record(1);
  await run();
  expect(
    briefRecord(db)
      .briefVotes[0].map(({ judge }) => judge)
      .sort(),
  ).toEqual(['a', 'b', 'c']);
  expect(briefRecord(db, marks).votes).toEqual(before.votes);
});

test('whatever the votes, and whatever has changed since their digest, an answer is assessed the same from it', async () => {
  const { engine, review, path } = await importedReview();
  await engine.call('review.close', { review });
  const store = new Store(openDatabase(path));
  const { db } = store;
  onTestFinished(() => db.close());
  const panel = { judge: ['a', '"],[', '甲'].map((id) => ({ id, model: 'm' })) };
  const { assess, method } = rulesOf(store, methods, { panel });
  const { answer, claims } = store.record(1);
  const vote = fc
    .tuple(
      fc.constantFrom(...claims),
      fc.constantFrom('', '', '', '-', '-', null),
      fc.constantFrom('a', '"],[', '甲', 'dismissed'),
      fc.constantFrom('m', 'm', '', 'earlier'),
      fc.constantFrom('met', 'met', 'not_met', null),
      fc.constantFrom('', 'words'),
      fc.constantFrom(0, 1),
      fc.constantFrom('{}', '{}', '{}', '{}', '{"note":1}'),
    )
    .map(([claim, ending, ...rest]) => [
      `INSERT INTO votes (answer_id, reason, latency_ms, at, claim_id, basis, judge, model, value, quote, quote_found, detail)
       VALUES (1, 'Why', 1, 'Then', ?, ?, ?, ?, ?, ?, ?, ?)`,
      ...[claim.id, ending === null ? 'earlier' : basisOf(answer, claim) + ending, ...rest],
    ]);
  const edit = fc.constantFrom(
    ["UPDATE claims SET level = 'S4' WHERE id = 1"],
    ["UPDATE claims SET hash = 'other' WHERE id = 2"],
    ['UPDATE claims SET number = 99 WHERE id = 1'],
    ['UPDATE claims SET retired = 1 WHERE id = 1'],
    ["UPDATE answers SET hash = 'other' WHERE id = 1"],
  );
  function meaningOf(record) {
    const { items, ...figures } = assess(record).assessment;
    const shown = ({ claim }, { judge, value, quote }) => [judge, value, method.needsWords(claim, value) && quote];
    return { ...figures, items: items.map((item) => ({ ...item, votes: item.votes.map((it) => shown(item, it)) })) };
  }
  const fromDigest = new Set();
  fc.assert(
    fc.property(
      fc.array(vote, { maxLength: 30, size: 'max' }),
      fc.array(fc.oneof(vote, edit), { maxLength: 1 }),
      (votes, later) => {
        db.exec('BEGIN');
        for (const statement of votes) db.run(...statement);
        saveDigests(db, [digestOf(store.record(1), method.needsWords) ?? []].flat());
        for (const statement of later) db.run(...statement);
        const [brief, whole] = [briefRecord(db), store.record(1)];
        db.exec('ROLLBACK');
        if (brief.briefVotes) fromDigest.add(assess(brief).assessment.score?.value);
        expect(meaningOf(brief)).toEqual(meaningOf(whole));
      },
    ),
    { seed: 1, numRuns: 400 },
  );
  expect(fromDigest.size).toBeGreaterThan(3);
});
