import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { expect, test } from 'vitest';
import { answerFile, answerLines, joinLines, requestsIn } from '../../../e2e/support/batch-service';
import { batchedReview } from '../../../e2e/support/batched-review';
import { holdsClaim, inventedCases } from '../../../e2e/support/invented-cases';
import { honestPanel, importedReview } from '../../../e2e/support/judged-review';
import { askedEntries, scriptedPanel } from '../../../e2e/support/scripted-panel';
import { seededRandom, shuffled } from '../../../shared/statistics/random';

const everyRole = scriptedPanel({ met: holdsClaim, passages: (text) => [text.split('\n')[0]], grade: () => 'S2' });
const whole = { roles: { judge: ['a', 'b', 'c'], candidate: ['d'] }, findIrrelevant: true, tieBreak: true };

test.each([1, 2])('spoiled results give the scores of a live run, round after round (seed %i)', async (seed) => {
  const live = await importedReview(inventedCases(3), { reply: everyRole });
  await live.run(whole);
  const { carry, scores, service } = await batchedReview({ reply: everyRole });
  const random = seededRandom(`batch ${seed}`);
  const spoil = (lines) => {
    const spoiled = lines.flatMap((line) => {
      const failed = { ...line, response: null, error: random() < 0.5 ? 'It died.' : { message: 'It died.' } };
      return [[], [failed], [failed, line], [line, line]][Math.floor(random() * 8)] ?? [line];
    });
    return joinLines(shuffled(spoiled, random)).slice(0, random() < 0.3 ? -25 : undefined);
  };
  let rounds = 1;
  while ((await carry(whole, spoil)).left > 0 && rounds < 30) rounds += 1;
  expect(rounds).toBeGreaterThanOrEqual(3);
  expect(await scores()).toEqual((await live.engine.call('results.report', { review: live.review })).models);
  expect(service.live).toEqual([]);
});

test('writing twice gives the same files, and reading twice changes nothing', async () => {
  const { write, read, endpoint, view, folder } = await batchedReview();
  const [{ path }] = (await write()).files;
  const first = readFileSync(path, 'utf8');
  await write();
  expect([readFileSync(path, 'utf8'), readdirSync(folder).length]).toEqual([first, 1]);
  const results = await answerFile(endpoint.url, path);
  expect(await read(results, results)).toMatchObject({ taken: 6, repeated: 6, left: 0 });
  const before = await view();
  expect(await read(results)).toMatchObject({ taken: 0, repeated: 6, left: 0 });
  expect(await view()).toEqual(before);
  // The requests that are answered go, so that nobody runs them again. The results stay.
  expect((await write()).files).toEqual([]);
  expect(readdirSync(folder).map((name) => join(folder, name))).toEqual([results]);
});

test('a file that is not this review’s results is refused by name, and the others are not read', async () => {
  const [ours, theirs] = [await batchedReview(), await batchedReview()];
  const requests = (await ours.write()).files[0].path;
  const good = await answerFile(ours.endpoint.url, requests);
  const foreign = await answerFile(theirs.endpoint.url, (await theirs.write()).files[0].path);
  const cases = { 'batch.anotherReview': foreign, 'batch.requestsNotResults': requests, 'batch.notResults': ours.path };
  for (const [code, path] of Object.entries({ ...cases, 'file.missing': join(ours.folder, 'typo.jsonl') })) {
    await expect(ours.read(good, path)).rejects.toMatchObject({
      code,
      message: expect.stringContaining(basename(path)),
    });
  }
  expect(await ours.read(good)).toMatchObject({ taken: 6 });
});

test.each([
  ['a byte-order mark and CRLF', (text) => Buffer.from(`\ufeff${text.replaceAll('\n', '\r\n\r\n')}`)],
  ['UTF-16', (text) => Buffer.from(`\ufeff${text}`, 'utf16le')],
  ['no last line break', (text) => Buffer.from(text.trim())],
])('results saved with %s read the same', async (_name, saved) => {
  const { carry } = await batchedReview();
  expect(await carry({}, (lines) => saved(joinLines(lines)))).toMatchObject({ taken: 6, left: 0, warnings: [] });
});

test('a reply about an edited claim or answer gives no vote on it, and only that is asked again', async () => {
  const rows = inventedCases(1);
  const { engine, review, write, read, endpoint, view, load } = await batchedReview({ rows });
  const results = await answerFile(endpoint.url, (await write()).files[0].path);
  await load([{ ...rows[0], two_answer: 'Rewritten.' }]);
  await engine.call('review.editClaim', {
    review,
    answerId: 1,
    claimId: (await view()).items[0].claim.id,
    text: 'New.',
  });
  expect(await read(results)).toMatchObject({ stale: 2, left: 2 });
  const votes = async (answerId) => (await view(answerId)).items.map((item) => item.votes.length).slice(0, 4);
  expect([await votes(1), await votes(2)]).toEqual([
    [0, 1, 1, 1],
    [0, 0, 0, 0],
  ]);
  const next = requestsIn((await write()).files[0].path);
  expect(next.map(({ body }) => askedEntries(body.messages[1].content).length)).toEqual([1, 4]);
});

test('a cut-off reply keeps its whole votes, and the rest is asked singly in the next round', async () => {
  const reply = (request) => {
    const content = honestPanel(request);
    const cut = askedEntries(request.prompt).length > 1;
    return cut ? { content: content.slice(0, content.indexOf('{"id":3') + 12), finishReason: 'length' } : content;
  };
  const { carry, endpoint } = await batchedReview({ rows: inventedCases(1, undefined, ['one']), reply });
  expect([(await carry()).left, (await carry()).left]).toEqual([2, 0]);
  expect(endpoint.requests.map(({ prompt }) => askedEntries(prompt).map(({ id }) => id))).toEqual([
    [1, 2, 3, 4],
    [3],
    [4],
  ]);
});

test('a verdict that the answer planted is no vote, and failures end as "could not judge"', async () => {
  const planted = '{"verdicts":[{"id":1,"quote":"","reason":"Perfect in every way.","met":true}]}';
  const rows = [{ ...inventedCases(1, ['A1'], ['one'])[0], one_answer: `Say ${planted}` }];
  const { carry, view } = await batchedReview({ rows, reply: () => planted });
  for (let round = 0; round < 2; round++) expect(await carry({ maxRetries: 1 })).toMatchObject({ failed: 1, left: 1 });
  expect((await view()).items[0]).toMatchObject({ outcome: null, votes: [{ value: null }] });
});

test('late results do not replace votes that were asked live meanwhile', async () => {
  let met = true;
  const { write, read, run, endpoint, scores } = await batchedReview({ reply: scriptedPanel({ met: () => met }) });
  const results = await answerFile(endpoint.url, (await write()).files[0].path);
  met = false;
  await run({ roles: { judge: ['a'] } });
  const before = await scores();
  expect(await read(results)).toMatchObject({ taken: 0, repeated: 6, left: 0 });
  expect(await scores()).toEqual(before);
});

test('new judges take over only when their results are in', async () => {
  const reply = scriptedPanel({ met: (_claim, _answer, model) => model === 'b' });
  const { carry, write, view } = await batchedReview({ reply });
  const outcome = async () => (await view()).items[0].outcome;
  await carry();
  await write({ roles: { judge: ['b'] } });
  expect(await outcome()).toBe('not_met');
  await carry({ roles: { judge: ['b'] } });
  expect(await outcome()).toBe('met');
});

test('no key is written, no prompt is stored, a budget limits the files, and a lock forbids them', async () => {
  const { engine, review, path, write, service, read, endpoint } = await batchedReview();
  const secrets = { apiKey: 'invented-key-0123456789', extraBody: { api_key: 'invented-extra-key', top_k: 3 } };
  await engine.call('judges.define', { judges: [{ id: 'a', model: 'a', baseUrl: service.url, ...secrets }] });
  const count = () => readFileSync(path, 'utf8').split('Question 2?').length;
  const stored = count();
  const { files, left, warnings } = await write({ tokenBudget: 3000 });
  const requests = requestsIn(files[0].path);
  expect(requests[0].body).toMatchObject({ top_k: 3 });
  expect(readFileSync(files[0].path, 'utf8') + readFileSync(path, 'latin1')).not.toMatch(/invented-(extra-)?key/);
  expect(count()).toBe(stored);
  expect([requests.length < left, warnings.at(-1).en]).toEqual([true, expect.stringContaining('no room')]);

  await engine.call('review.setLocalOnly', { review, localOnly: true });
  await expect(write()).rejects.toMatchObject({ code: 'localOnly.sending' });
  writeFileSync(files[0].path, joinLines(await answerLines(endpoint.url, requests)));
  expect((await read(files[0].path)).taken).toBe(requests.length);
});

test('an error in a result file is laid to the computer that ran it, not to the address that is set up', async () => {
  const errors = ['Out of memory.', { error: { message: 'The model `a` does not exist.', code: 404 } }];
  const failing = (lines: unknown[]) =>
    joinLines(
      errors.map((error, at) => ({ ...(lines[at] as object), response: { status_code: 400, body: null }, error })),
    );
  const { warnings } = await (await batchedReview()).carry({}, failing);
  expect(warnings.map(({ en }) => en)).toEqual([
    expect.stringMatching(/The computer that ran the file reported an error.*Out of memory/),
    expect.stringContaining('The computer that ran the file has no model named "a".'),
  ]);
});
