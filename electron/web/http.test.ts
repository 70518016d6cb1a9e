import { once } from 'node:events';
import { mkdirSync, mkdtempSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { toResult } from '../../shared/errors';
import { verbatim } from '../../shared/text';
import { bodyWithin, sendResult } from './http';
import { Transfers } from './transfers';

function dataFolder() {
  const folder = mkdtempSync(join(tmpdir(), 'second-opinion-transfers-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  return folder;
}

const filesIn = (folder: string) =>
  readdirSync(folder, { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile())
    .map((entry) => entry.name);

test('an upload past the limit is refused, whether or not it gives its length, and leaves nothing behind', async () => {
  const folder = dataFolder();
  const transfers = await Transfers.create(folder);
  const server = createServer(async (request, response) => {
    const body = bodyWithin(request, 1000, verbatim('too large'));
    sendResult(response, await toResult(() => transfers.receive('batch', 'a.csv', body)));
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => server.close().closeAllConnections());
  const url = `http://127.0.0.1:${(server.address() as AddressInfo).port}`;
  const post = async (body: BodyInit) => (await fetch(url, { method: 'POST', body, duplex: 'half' })).json();

  const refused = { ok: false, problem: { text: { en: 'too large' } } };
  expect(await post('x'.repeat(1001))).toMatchObject(refused);
  expect(await post(new Blob(['x'.repeat(1001)]).stream())).toMatchObject(refused);
  expect(filesIn(folder)).toEqual([]);
  expect(await post('x'.repeat(1000))).toMatchObject({ ok: true });
  expect(filesIn(folder)).toEqual(['a.csv']);
});

test('a launch clears what a killed one left, and spares a running one', async () => {
  const folder = dataFolder();
  const beyondAnyProcessId = 2 ** 30;
  for (const [pid, name] of [
    [beyondAnyProcessId, 'left.csv'],
    [process.pid, 'in-use.csv'],
  ] as const) {
    mkdirSync(join(folder, `transfers/${pid}-a`), { recursive: true });
    writeFileSync(join(folder, `transfers/${pid}-a`, name), '');
  }
  await Transfers.create(folder);
  expect(filesIn(folder)).toEqual(['in-use.csv']);
});
