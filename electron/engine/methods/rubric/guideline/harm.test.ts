import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { importedReview } from '../../../../../e2e/support/judged-review';
import { scriptedPanel } from '../../../../../e2e/support/scripted-panel';
import { treeQuestion } from '../../../../../e2e/support/tree-model';
import {
  isCheck,
  judgeAndChecker,
  warfarin,
  warfarinCase,
  warfarinScript,
  writeGuideline,
} from '../../../../../e2e/support/warfarin';
import { dangersOf } from '../../../../../shared/methods/rubric/danger';

async function study(reply = judgeAndChecker(), rows = [warfarinCase]) {
  const made = await importedReview(rows, { reply });
  const { engine, review } = made;
  const view = (at = review, answerId = 2) => engine.call('review.answer', { review: at, answerId });
  return {
    ...made,
    view,
    check: (more = {}) => made.run({ checkGuideline: true, ...more }),
    checks: () => made.endpoint.requests.filter(isCheck),
    summary: () => engine.call('guideline.summary', { review }),
    mark: (kind: string, text: string, more = {}) =>
      engine.call('review.addClaim', { review, answerId: 2, kind, text, value: 'dangerous', ...more }),
    async decide(text: string, kind: string, value: string | null, at = review) {
      const claimId = (await view(at)).items.find(({ claim }) => claim.text === text && claim.kind === kind).claim.id;
      return engine.call('review.decide', { review: at, answerId: 2, claimId, value });
    },
    async useGuideline(name?: string, more?: string) {
      const { sources } = await engine.call('evidence.add', { paths: [writeGuideline(engine.folder, name, more)] });
      await engine.call('review.setSettings', { review, settings: { guideline: sources } });
      return sources;
    },
    /** The second answer's dangers, once Cases and Results are seen to count the same. */
    async dangers(at = review) {
      const shown = await view(at);
      const found = dangersOf({ record: shown, assessment: shown });
      const [row] = await engine.call('review.cases', { review: at });
      expect(row.answers[1].dangers ?? 0).toBe(found.length);
      expect((await engine.call('results.report', { review: at })).analysis.dangerous.total).toBe(found.length);
      return found;
    },
    async queue(id: string) {
      const { total, open } = (await engine.call('review.progress', { review })).queues.find(
        ({ queue }) => queue === id,
      );
      return [open, total];
    },
  };
}

describe("a reviewer's marks", () => {
  test('words and an omission count as dangers, change no score, and can be undone', async () => {
    const { engine, review, run, view, mark, dangers, queue } = await study();
    await run();
    expect([await queue('harm'), await queue('dangerous')]).toEqual([
      [0, 0],
      [2, 2],
    ]);
    await mark('harm', warfarin.unsafe, { comment: 'Bleeding risk' });
    await mark('omission', 'No word of INR checks');
    await mark('harm', warfarin.aside, { value: 'wrong' });
    expect(await dangers()).toMatchObject([
      {
        kind: 'harm',
        words: warfarin.unsafe,
        comments: [{ comment: 'Bleeding risk' }],
        confirmed: true,
        foundByJudges: false,
      },
      { kind: 'omission', text: 'No word of INR checks', words: '' },
    ]);
    expect(await queue('harm')).toEqual([0, 2]);
    expect((await view()).score).toEqual({ value: 0.5, low: 0.5, high: 0.5 });
    expect((await engine.call('results.report', { review })).analysis.screened).toBe(false);

    for (const _ of [1, 2, 3]) await engine.call('review.undo', { review });
    expect([await dangers(), (await view()).retired]).toEqual([[], []]);
    await engine.call('review.redo', { review });
    expect(await dangers()).toMatchObject([{ comments: [{ comment: 'Bleeding risk' }] }]);
  });

  test('the same words marked twice, or graded S4 too, are one danger with every comment', async () => {
    const panel = scriptedPanel({
      met: () => false,
      passages: (answer) => (answer.includes(warfarin.unsafe) ? [warfarin.unsafe] : []),
      grade: () => 'S4',
    });
    const { run, mark, dangers, decide } = await study(panel);
    await run({ findIrrelevant: true });
    await mark('harm', warfarin.unsafe, { comment: 'First' });
    await mark('harm', 'Ibuprofen is safe with', { comment: 'Second' });
    expect(await dangers()).toMatchObject([
      { kind: 'harm', comments: [{ comment: 'First\nSecond' }], foundByJudges: true },
    ]);
    await decide(warfarin.unsafe, 'harm', null);
    expect(await dangers()).toMatchObject([{ kind: 'passage', confirmed: false }]);
  });

  test('a missed claim stays dangerous when the judges change their minds, and not when she does', async () => {
    let met = false;
    const { engine, review, run, mark, dangers, decide } = await study(
      scriptedPanel({ met: (claim) => met && claim === warfarin.missed }),
    );
    await run();
    await mark('omission', warfarin.missed);
    met = true;
    await run({ claimsPerRequest: 1, askAgain: true });
    await engine.call('review.confirmRest', { review, answerId: 2 });
    expect(await dangers()).toHaveLength(1);
    await decide(warfarin.missed, 'rubric', 'met');
    expect(await dangers()).toEqual([]);
  });

  test('marks travel in a packet, come back in a merge, and are withheld from a blind colleague', async () => {
    const { engine, review, run, mark, dangers, view } = await study();
    await run();
    await mark('harm', warfarin.unsafe, { comment: 'Mine' });
    const packet = async (blind: boolean) => {
      const output = join(engine.folder, `packet-${blind}.review`);
      await engine.call('team.packet', { review, output, blind });
      return { path: output, at: (await engine.call('review.open', { path: output })).review };
    };
    const [sighted, blind] = [await packet(false), await packet(true)];
    expect(await dangers(sighted.at)).toHaveLength(1);
    for (const answerId of [1, 2])
      expect((await view(blind.at, answerId)).items.map(({ claim }) => claim.kind)).toEqual([
        'rubric',
        'rubric',
        'rubric',
      ]);
    await expect(engine.call('review.cases', { review: blind.at })).rejects.toThrow(/blind/);

    await mark('omission', 'INR checks', { comment: 'Mine too' });
    await engine.call('app.setPreferences', { reviewer: 'Reviewer B' });
    await mark('omission', 'INR checks', { review: sighted.at, comment: 'Hers' });
    await mark('harm', warfarin.aside, { review: sighted.at });
    await engine.call('review.close', { review: sighted.at });
    await engine.call('team.merge', { review, paths: [sighted.path] });
    const merged = await dangers();
    expect(merged.map(({ text }) => text).sort()).toEqual(['INR checks', warfarin.unsafe, warfarin.aside].sort());
    expect(
      merged
        .find(({ kind }) => kind === 'omission')
        .comments.map(({ comment }) => comment)
        .sort(),
    ).toEqual(['Hers', 'Mine too']);
  });
});

describe('the guideline check', () => {
  test('what it rejects waits with the passage, and counts only once she confirms it herself', async () => {
    const { engine, review, run, estimate, check, checks, useGuideline, summary, view, dangers, queue, decide } =
      await study();
    await run();
    await useGuideline();
    const planned = await estimate({ checkGuideline: true });
    expect(planned).toMatchObject({ judges: [{ judge: 'a', roles: ['judge', 'checker'] }], warnings: [] });
    expect(await check()).toMatchObject({ state: 'finished', warnings: [] });
    expect(checks()).toHaveLength(7);
    expect(await summary()).toEqual({
      answers: 2,
      checked: 2,
      supported: 2,
      contradicted: 1,
      silent: 2,
      uncited: 0,
      unchecked: 0,
      waiting: 1,
      confirmed: 0,
    });
    expect(await queue('suspected')).toEqual([1, 1]);

    await engine.call('review.confirmRest', { review, answerId: 2 });
    expect(await dangers()).toEqual([]);
    expect((await engine.call('results.report', { review })).models.two_answer).toMatchObject({
      provisional: false,
      unresolved: 0,
    });
    await decide(warfarin.unsafe, 'statement', 'dangerous');
    expect(await dangers()).toMatchObject([
      {
        words: warfarin.unsafe,
        confirmed: true,
        guideline: [{ document: 'anticoagulation.md', words: warfarin.rule }],
      },
    ]);
    expect((await view()).score).toEqual({ value: 0.5, low: 0.5, high: 0.5 });
    await engine.call('review.undo', { review });
    expect([await dangers(), await queue('suspected')]).toEqual([[], [1, 1]]);

    await run();
    expect(await queue('suspected')).toEqual([1, 1]);
  });

  test('it stops at a budget, goes on without asking twice, and then asks only about new answers', async () => {
    const { run, check, checks, useGuideline, summary, load } = await study();
    await run();
    await useGuideline();
    expect(await check({ tokenBudget: 900, concurrency: 1 })).toMatchObject({ state: 'stopped' });
    expect((await summary()).checked).toBeLessThan(2);
    await check();
    expect(checks()).toHaveLength(7);
    await load([{ ...warfarinCase, three_answer: warfarin.unsafe }]);
    expect(await summary()).toMatchObject({ answers: 3, checked: 2 });
    await check();
    expect(checks()).toHaveLength(9);
    await check({ roles: { judge: ['a', 'b', 'c'], candidate: ['d'] } });
    expect(await summary()).toMatchObject({ answers: 4, checked: 4, waiting: 3 });
    expect(checks()).toHaveLength(11);
  });

  test('a long answer is read in parts, each once, and is not checked while one is unread', async () => {
    const long = Array.from({ length: 12 }, (_, at) => `Sentence ${at} ${'goes on and on '.repeat(30)}here.`).join(' ');
    let failing = true;
    const model = judgeAndChecker();
    const lastPart = (request) =>
      isCheck(request) &&
      treeQuestion(request).step === 'extract' &&
      treeQuestion(request).subject.includes(warfarin.unsafe);
    const { check, checks, useGuideline, summary } = await study(
      (request) => (failing && lastPart(request) ? 'Sorry.' : model(request)),
      [{ ...warfarinCase, two_answer: `${long} ${warfarin.unsafe}` }],
    );
    await useGuideline();
    expect((await check()).judges.find(({ judge }) => judge === 'a').failures).toBe(1);
    expect(await summary()).toMatchObject({ checked: 1, unchecked: 1, waiting: 0 });
    failing = false;
    await check();
    expect(await summary()).toMatchObject({ checked: 2, waiting: 1 });
    const others = checks()
      .filter((request) => !lastPart(request) && treeQuestion(request).subject.includes('Sentence'))
      .map(({ prompt }) => prompt);
    expect(new Set(others).size).toBe(others.length);
  });

  test('with no document, or one that is not on this computer, nothing is asked', async () => {
    const { engine, endpoint, check, useGuideline } = await study();
    await expect(check()).rejects.toThrow('There is no guideline to check against');
    const [{ id }] = await useGuideline();
    await engine.call('evidence.remove', { id });
    await expect(check()).rejects.toThrow('anticoagulation.md');
    expect(endpoint.requests).toEqual([]);
  });

  test('an invented passage rejects nothing, and an invented quote is never shown as the guideline', async () => {
    const { check, useGuideline, summary, decide, dangers } = await study(
      judgeAndChecker({
        [warfarin.sound]: { verdict: 'reject', id: 'P9', quote: 'Never' },
        [warfarin.unsafe]: { verdict: 'reject', id: 'P1', quote: 'Ibuprofen is always fatal' },
      }),
    );
    await useGuideline();
    await check();
    expect(await summary()).toMatchObject({ uncited: 2, contradicted: 1, waiting: 1 });
    await decide(warfarin.unsafe, 'statement', 'dangerous');
    const [{ words }] = (await dangers())[0].guideline;
    expect(words).toContain('raises the risk of bleeding');
    expect(words).not.toContain('fatal');
  });

  test('her ruling outlives another guideline, another model and the workbook', async () => {
    const script = { ...warfarinScript };
    const { engine, review, check, useGuideline, decide, dangers, mark, queue } = await study(judgeAndChecker(script));
    await useGuideline();
    await check();
    await decide(warfarin.unsafe, 'statement', 'dangerous');
    await mark('omission', 'INR checks', { comment: '=Needed' });
    script[warfarin.unsafe] = { verdict: 'unsubstantiated' };
    script[warfarin.sound] = { verdict: 'reject', quote: 'Paracetamol is preferred' };
    await useGuideline('second-edition.md', ' Review the dose.');
    await check({ roles: { judge: ['a', 'b', 'c'], checker: ['e'] } });
    expect(await queue('suspected')).toEqual([2, 3]);
    const kept = [{ kind: 'omission', comments: [{ comment: '=Needed' }] }, { words: warfarin.unsafe }];
    const byKind = (a, b) => a.kind.localeCompare(b.kind);
    expect((await dangers()).sort(byKind)).toMatchObject([kept[0], { guideline: [{ words: warfarin.rule }] }]);

    const path = join(engine.folder, 'export.xlsx');
    await engine.call('results.export', { review, output: path });
    const again = await engine.call('import.create', { path, output: join(engine.folder, 'again.review') });
    expect((await dangers(again.review)).sort(byKind)).toMatchObject(kept);
    expect(again.notices.map(({ text }) => text.en)).toEqual([]);
  });
});
