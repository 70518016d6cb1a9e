import { existsSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { runCommand } from '../support/command';
import { scratchFolder } from '../support/engine';
import { kidney } from '../support/tree-model';
import { startLlamaServer } from './servers';
import { setUpLocalTools } from './set-up';

// This shows that the path works. So small a model's verdicts say nothing, and are only printed.
test('a real model lists a passage’s claims and checks them against a library', async () => {
  const tools = await setUpLocalTools();
  const server = await startLlamaServer(tools.llamaServer, tools.gguf, 8192);
  onTestFinished(() => server.stop());
  const cwd = scratchFolder();
  const records = [
    { id: 'passage', text: `${kidney.sound} ${kidney.claim}` },
    { id: 'claim', claim: kidney.leaf },
  ];
  writeFileSync(join(cwd, 'in.jsonl'), records.map((record) => JSON.stringify(record)).join('\n'));
  writeFileSync(join(cwd, 'guide.txt'), kidney.pages.join('\f'));
  const model = ['--model', 'tiny', '--base-url', server.url, '--concurrency', '1', '--max-retries', '0'];
  const args = ['verify', 'in.jsonl', '--corpus', 'guide.txt', ...model, '-o', 'out.xlsx', '--json'];
  const { code, stdout, stderr } = await runCommand(args, { cwd });
  const { claims, figures } = JSON.parse(stdout);
  console.info(
    stderr,
    JSON.stringify(claims, ['id', 'claim', 'verdict', 'reason', 'evidence', 'page', 'cited', 'children']),
  );

  expect([0, 3]).toContain(code);
  expect(figures.overall.model.unextracted).toBe(0);
  expect(claims.filter(({ verdict }) => verdict !== 'unresolved')).not.toEqual([]);
  for (const { verdict, evidence } of claims) {
    if (verdict === 'accept' || verdict === 'reject')
      expect(evidence[0]).toMatchObject({ document: 'guide.txt', cited: true });
  }
  expect(existsSync(join(cwd, 'out.xlsx'))).toBe(true);
});
