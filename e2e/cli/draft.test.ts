import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import Papa from 'papaparse';
import { expect, it, onTestFinished, vi } from 'vitest';
import { runCommand, startCommand } from '../support/command';
import { scratchFolder } from '../support/engine';
import { type FakeEndpointOptions, startFakeEndpoint } from '../support/fake-endpoint';
import { writePdf } from '../support/pdf';
import { askedOfDrafter, scriptedDrafter, writeVeltrazine } from '../support/scripted-drafter';

async function setUp(reply: FakeEndpointOptions['reply']) {
  const cwd = scratchFolder();
  const endpoint = await startFakeEndpoint({ reply });
  onTestFinished(() => endpoint.close());
  const model = ['--model', 'writer', '--base-url', endpoint.url];
  return { cwd, endpoint, model, corpus: ['--corpus', writeVeltrazine(cwd)] };
}

it('goes on after it is killed, and asks again only for the request that was in flight', async () => {
  const drafter = scriptedDrafter();
  const { cwd, endpoint, model, corpus } = await setUp((request) =>
    request.index === 4 ? { stall: 'headers' } : drafter(request),
  );
  const args = ['draft', ...corpus, ...model, '--questions', '3', '--concurrency', '1', '-o', 'drafts.csv', '--json'];
  const { child, result } = startCommand(args, { cwd });
  await vi.waitFor(() => expect(endpoint.requests).toHaveLength(5), 50_000);
  child.kill('SIGKILL');
  await result;
  expect(existsSync(join(cwd, 'drafts.csv'))).toBe(false);

  const { code, stdout } = await runCommand(args, { cwd });
  expect(code).toBe(0);
  expect(JSON.parse(stdout)).toMatchObject({
    requests: 2,
    counts: { questions: { waiting: 3 }, claims: { accepted: 0 } },
  });
  const prompts = endpoint.requests.map(({ prompt }) => prompt);
  expect([prompts.length, new Set(prompts).size, prompts[5]]).toEqual([7, 6, prompts[4]]);
  const sheet = readFileSync(join(cwd, 'drafts.csv'), 'utf8');
  const rows = Papa.parse<Record<string, string>>(sheet, { header: true, skipEmptyLines: true }).data;
  expect(new Set(rows.map(({ question }) => question)).size).toBe(3);
  for (const row of rows)
    expect(row).toMatchObject({ draft_status: 'unapproved draft', cited_document: 'veltrazine.md' });

  const judged = await runCommand(['run', 'drafts.csv', '--judge-models', 'judge', '--base-url', endpoint.url], {
    cwd,
  });
  expect(judged).toMatchObject({ code: 2, stderr: expect.stringContaining('3 drafted questions are not approved') });
}, 120_000);

it('says which questions got no draft, and refuses a guideline that is only a scan', async () => {
  const { cwd, endpoint, model, corpus } = await setUp(scriptedDrafter({ rubrics: { pregnancy: 'Sorry.' } }));
  writeFileSync(
    join(cwd, 'q.csv'),
    'question,bot_answer\nVeltrazine in pregnancy?,Zebra.\nHow are migraines prevented?,Zebra.\n',
  );
  const scan = await runCommand(['draft', 'q.csv', ...model, '--corpus', await writePdf(join(cwd, 'scan.pdf'), [''])], {
    cwd,
  });
  expect(scan).toMatchObject({ code: 2, stderr: expect.stringContaining('scan.pdf') });
  const estimate = await runCommand(['draft', 'q.csv', ...model, ...corpus, '--dry-run'], { cwd });
  expect(estimate).toMatchObject({ code: 0, stdout: expect.stringContaining('2 rubrics') });
  expect([existsSync(join(cwd, 'q.review')), endpoint.requests]).toEqual([false, []]);

  const { code, stdout, stderr } = await runCommand(['draft', 'q.csv', ...model, ...corpus, '--max-retries', '0'], {
    cwd,
  });
  expect(code).toBe(3);
  expect(stderr).toContain('1 draft failed');
  expect(stdout).toContain('"How are migraines prevented?": No passage of the guideline matches');
  expect(endpoint.requests.map((request) => askedOfDrafter(request)?.kind).sort()).toEqual(['rubric', 'search']);
  expect(endpoint.requests.map(({ prompt }) => prompt).join()).not.toContain('Zebra');
}, 120_000);
