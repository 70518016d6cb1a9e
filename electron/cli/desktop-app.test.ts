import { once } from 'node:events';
import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { createServer, type RequestListener } from 'node:http';
import type { AddressInfo } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { describe, expect, onTestFinished, test } from 'vitest';
import { runDesktopApp, windowShownLine } from './desktop-app';

/** An installation whose Electron is Node, so that `main` decides how the window behaves. */
async function installation({
  main = '',
  electron = 'installed',
  mirror = ((_, reply) => reply.end()) as RequestListener,
}) {
  const folder = mkdtempSync(join(tmpdir(), 'second-opinion-launch-'));
  const server = createServer(mirror);
  await once(server.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => {
    server.close().closeAllConnections();
    rmSync(folder, { recursive: true });
  });
  writeFileSync(join(folder, 'main.js'), main);
  if (electron !== 'absent') {
    const home = join(folder, 'node_modules/electron');
    mkdirSync(join(home, 'dist'), { recursive: true });
    writeFileSync(join(home, 'package.json'), '{}');
    writeFileSync(join(home, 'dist/electron'), `#!/bin/sh\nexec '${process.execPath}' "$@"`, { mode: 0o755 });
    const install = "require('fs').writeFileSync(__dirname + '/path.txt', 'electron')";
    writeFileSync(join(home, 'install.js'), electron === 'broken' ? 'process.exit(1)' : install);
    if (electron === 'installed') writeFileSync(join(home, 'path.txt'), 'electron');
  }
  const said: string[] = [];
  const env = { DISPLAY: 'fake', ELECTRON_MIRROR: `http://127.0.0.1:${(server.address() as AddressInfo).port}/` };
  const run = (more = {}, file?: string) =>
    runDesktopApp({ buildFolder: folder, file, env: { ...env, ...more }, say: (line) => said.push(line) });
  return { folder, said, run };
}

const showsWindow = `console.log(${JSON.stringify(windowShownLine)});`;

describe.skipIf(process.platform === 'win32')('starting the desktop window', () => {
  test('hands over the file, and never runs Electron as plain Node', async () => {
    const record =
      "require('fs').writeFileSync(__dirname + '/seen', process.argv[2] + process.env.ELECTRON_RUN_AS_NODE)";
    const { folder, run } = await installation({ main: showsWindow + record });
    expect(await run({ ELECTRON_RUN_AS_NODE: '1' }, '/a b/肺癌.review')).toEqual({ ran: true, exitCode: 0 });
    expect(readFileSync(join(folder, 'seen'), 'utf8')).toBe('/a b/肺癌.reviewundefined');
  });

  test('a crash after the window was shown does not start the browser app', async () => {
    const { run } = await installation({ main: `${showsWindow} process.exitCode = 7` });
    expect(await run()).toEqual({ ran: true, exitCode: 7 });
  });

  test('says in one line why Electron did not start', async () => {
    const { run } = await installation({
      main: "console.error('libgtk is missing\\nand more'); process.exitCode = 127",
    });
    expect(await run()).toEqual({ ran: false, why: 'Electron did not start: libgtk is missing' });
  });

  test('downloads Electron on first use', async () => {
    const { run, said } = await installation({ main: showsWindow, electron: 'not downloaded' });
    expect(await run()).toEqual({ ran: true, exitCode: 0 });
    expect(said).toEqual([expect.stringContaining('Downloading Electron'), windowShownLine]);
  });

  test.each<[string, RequestListener]>([
    ['never answers', () => {}],
    ['cuts the connection', (request) => request.socket.destroy()],
    ['shows a filter’s refusal', (_, reply) => reply.writeHead(403).end()],
  ])('does not try the download on a network that %s', async (_, mirror) => {
    const { run, said } = await installation({ electron: 'not downloaded', mirror });
    expect(await run()).toEqual({ ran: false, why: 'Electron could not be downloaded on this network' });
    expect(said).toEqual([]);
  });

  test('gives way when the download fails', async () => {
    const { run } = await installation({ electron: 'broken' });
    expect(await run()).toEqual({ ran: false, why: 'Electron could not be downloaded on this network' });
  });

  test.runIf(process.platform === 'linux')('needs a display', async () => {
    const { run } = await installation({});
    expect(await run({ DISPLAY: '' })).toEqual({ ran: false, why: 'there is no display' });
  });
});
