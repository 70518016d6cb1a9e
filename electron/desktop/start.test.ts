import { existsSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { scratchFolder, startEngine } from '../../e2e/support/engine';
import { createFakeElectron } from '../../e2e/support/fake-electron';
import { startFakeEndpoint } from '../../e2e/support/fake-endpoint';
import { channels } from '../../shared/bridge';

const patiently = { timeout: 30_000 };

function fakeElectron() {
  const folder = scratchFolder();
  const electron = createFakeElectron(folder);
  vi.resetModules();
  vi.doMock('electron', () => electron);
  return { folder, electron };
}

/** The real shell, engine, preload and client, with only Electron itself faked. */
async function launch({
  argv = [] as string[],
  platform = 'win32' as NodeJS.Platform,
  beforeReady = (_: any) => {},
} = {}) {
  const { folder, electron } = fakeElectron();
  const env = { SECOND_OPINION_HOME: join(folder, 'data'), SECOND_OPINION_REVIEWS: join(folder, 'reviews') };
  const { startDesktop } = await import('./start');
  const printed = vi.spyOn(console, 'info').mockImplementation(() => {});
  const started = startDesktop({ argv: ['second-opinion', ...argv], env, platform });
  beforeReady(electron);
  electron.becomeReady();
  await started;
  printed.mockRestore();
  expect(electron.dialog.showErrorBox).not.toHaveBeenCalled();

  electron.contextBridge.exposeInMainWorld.mockImplementation(vi.stubGlobal);
  await import('../preload');
  const { client } = await import('../../renderer/client');
  async function quit() {
    electron.app.emit('will-quit', { preventDefault() {} });
    await vi.waitFor(() => expect(electron.app.exit).toHaveBeenCalledWith(0), patiently);
  }
  onTestFinished(quit);
  const hostEvents = () => {
    const heard: unknown[] = [];
    client.onHostEvent((event) => heard.push(event));
    return () => heard;
  };
  const items = (menu = electron.state.menu): any[] => menu.flatMap((item) => [item, ...items(item.submenu ?? [])]);
  const menuItem = (label: string) => items().find((item) => item.label === label);
  return { ...electron, folder, client, window: electron.state.windows[0]!, hostEvents, menuItem, quit };
}

async function reviewElsewhere() {
  const engine = await startEngine();
  const { path } = await engine.call('review.openSample', {});
  await engine.close();
  return path;
}

describe('the window', () => {
  test('opens when the system cannot find Documents, and its dialogs start beside the reviews folder', async () => {
    const { client, dialog, folder } = await launch({
      beforeReady({ app }) {
        const { getPath } = app;
        app.getPath = (name) => {
          if (name === 'documents') throw new Error("Failed to get 'documents' path");
          return getPath(name);
        };
      },
    });
    dialog.showOpenDialog.mockResolvedValue({ canceled: true, filePaths: [] });
    await client.chooseFiles({});
    expect(dialog.showOpenDialog.mock.calls[0]![1].defaultPath).toBe(folder);
  });

  test('is sandboxed, and its preload is one file that needs only electron', async () => {
    const { window, client } = await launch();
    const { webPreferences } = window.options;
    expect(webPreferences).toMatchObject({ contextIsolation: true, sandbox: true, nodeIntegration: false });
    expect(readFileSync(webPreferences.preload, 'utf8').match(/require\(.*?\)/g)).toEqual(['require("electron")']);
    expect(existsSync(window.options.icon)).toBe(true);
    expect(client.kind).toBe('desktop');
  });

  test('goes nowhere else and opens nothing', async () => {
    const { window } = await launch();
    const isBlocked = (name: string, url: string) => {
      const preventDefault = vi.fn();
      window.webContents.emit(name, { url, preventDefault });
      return preventDefault.mock.calls.length > 0;
    };
    for (const url of [
      'https://other.test/',
      'file:///cases.xlsx',
      'second-opinion://other/',
      `${window.url}assets/a.svg`,
    ]) {
      expect(isBlocked('will-navigate', url)).toBe(true);
    }
    expect(isBlocked('will-navigate', `${window.url}#review`)).toBe(false);
    expect(isBlocked('will-attach-webview', window.url)).toBe(true);
    expect(window.webContents.setWindowOpenHandler.mock.calls[0]![0]()).toEqual({ action: 'deny' });
  });

  test('may write to the clipboard, and has no other permission', async () => {
    const { session, window } = await launch();
    const [request] = session.defaultSession.setPermissionRequestHandler.mock.calls[0]!;
    const [check] = session.defaultSession.setPermissionCheckHandler.mock.calls[0]!;
    const answers = async (permission: string, requestingUrl: string) => [
      await new Promise((answer) => request(null, permission, answer, { requestingUrl })),
      check(null, permission, requestingUrl),
    ];
    expect(await answers('clipboard-sanitized-write', window.url)).toEqual([true, true]);
    expect(await answers('clipboard-sanitized-write', 'https://other.test/')).toEqual([false, false]);
    expect(await answers('media', window.url)).toEqual([false, false]);
  });

  test('is served over a standard, secure scheme with a policy, from the built page alone', async () => {
    const { folder, electron } = fakeElectron();
    const { confineWindows, servePage } = await import('./security');
    mkdirSync(join(folder, 'renderer'));
    writeFileSync(join(folder, 'renderer/index.html'), 'the page');
    writeFileSync(join(folder, 'notes.js'), 'private');
    confineWindows();
    servePage(join(folder, 'node'));
    expect(electron.protocol.registerSchemesAsPrivileged).toHaveBeenCalledExactlyOnceWith([
      { scheme: 'second-opinion', privileges: { standard: true, secure: true } },
    ]);
    const get = (url: string): Promise<Response> => electron.state.protocols.get('second-opinion')!({ url });
    const page = await get('second-opinion://app/');
    expect(await page.text()).toBe('the page');
    expect(page.headers.get('content-security-policy')).toContain("default-src 'none'");
    expect((await get('second-opinion://app/assets/..%2F..%2Fnotes.js')).status).toBe(404);
    expect((await get('second-opinion://other/')).status).toBe(404);
  });

  test('is loaded again after a crash', async () => {
    const { window } = await launch();
    window.webContents.emit('render-process-gone', {}, { reason: 'oom' });
    expect(window.webContents.reload).toHaveBeenCalledOnce();
  });
});

test('every IPC channel refuses all but the top frame of our own page', async () => {
  const { state, window, dialog } = await launch();
  const strangers = [
    null,
    { url: window.url, parent: {} },
    ...['', 'about:blank', 'file:///index.html', 'other://app/', 'second-opinion://other/'].map((url) => ({
      url,
      parent: null,
    })),
  ];
  expect(state.ipc.size).toBe(Object.keys(channels).length - 1);
  for (const handler of state.ipc.values()) {
    for (const senderFrame of strangers) {
      expect((await handler({ senderFrame }, { name: 'app.info' })).problem.text.en).toMatch(/only its own window/);
    }
  }
  expect(dialog.showOpenDialog).not.toHaveBeenCalled();
});

describe('files', () => {
  test('one can be opened only once it is chosen or dropped, and then is a recent document', async () => {
    const { client, dialog, app, menuItem } = await launch();
    const [chosen, dropped] = [await reviewElsewhere(), await reviewElsewhere()];
    dialog.showOpenDialog.mockResolvedValue({ canceled: true, filePaths: [] });
    expect(await client.chooseFiles()).toEqual([]);
    await expect(client.call('review.open', { path: chosen })).rejects.toMatchObject({ kind: 'input' });

    dialog.showOpenDialog.mockResolvedValue({ canceled: false, filePaths: [chosen] });
    expect(await client.chooseFiles({ extensions: ['.review'] })).toEqual([chosen]);
    expect(dialog.showOpenDialog.mock.lastCall![1].filters[0].extensions).toEqual(['review']);
    expect(await client.pathsOfDropped([{ name: 'a.review', pathOnDisk: dropped } as any])).toEqual([dropped]);
    for (const path of [chosen, dropped]) expect((await client.call('review.open', { path })).path).toBe(path);
    expect(app.addRecentDocument.mock.calls).toEqual([[chosen], [dropped]]);
    expect(menuItem('Open Recent').submenu).toHaveLength(2);

    const madeUp = { name: 'b.review', path: chosen } as any;
    await expect(client.pathsOfDropped([madeUp])).rejects.toThrow('b.review cannot be read as a file');
  });

  test('saving adds a missing extension without replacing a file that the dialog did not ask about', async () => {
    const { client, dialog, folder } = await launch();
    const { review } = await client.call('review.openSample', {});
    const save = () => client.saveAs('Study.review', (output) => client.call('review.copy', { review, output }));
    dialog.showSaveDialog.mockResolvedValue({ canceled: true, filePath: '' });
    expect(await save()).toBeNull();

    writeFileSync(join(folder, 'Mine.review'), 'earlier work');
    dialog.showSaveDialog.mockResolvedValue({ canceled: false, filePath: join(folder, 'Mine') });
    expect(await save()).toBe(join(folder, 'Mine (2).review'));
    expect(readFileSync(join(folder, 'Mine (2).review'), 'latin1')).toMatch(/^SQLite format 3/);
    expect(readFileSync(join(folder, 'Mine.review'), 'utf8')).toBe('earlier work');
  });

  test('those named at launch, by macOS before ready, and by a second instance all reach the page', async () => {
    const [named, early, later] = [await reviewElsewhere(), await reviewElsewhere(), await reviewElsewhere()];
    const { app, client, hostEvents, window, state } = await launch({
      argv: ['--lang=en', join(__dirname, '../../dist/node/main.js'), named],
      beforeReady: ({ app }) => app.emit('open-file', { preventDefault() {} }, early),
    });
    expect(app.requestSingleInstanceLock).toHaveBeenCalledWith({ paths: [named] });
    window.isMinimized.mockReturnValue(true);
    app.emit('second-instance', {}, ['shuffled'], '.', { paths: [later] });
    const opened = [named, early, later].map((path) => ({ type: 'open', paths: [path] }));
    await expect.poll(hostEvents(), patiently).toEqual(opened);
    expect((await client.call('review.open', { path: later })).path).toBe(later);
    expect(window.restore).toHaveBeenCalled();
    expect(state.windows).toHaveLength(1);
  });
});

describe('launch and quit', () => {
  test('a second instance quits without a window', async () => {
    const { electron } = fakeElectron();
    electron.app.requestSingleInstanceLock.mockReturnValue(false);
    electron.becomeReady();
    await (await import('./start')).startDesktop({ argv: [], env: {}, platform: 'linux' });
    expect(electron.app.quit).toHaveBeenCalled();
    expect(electron.state.windows).toEqual([]);
  });

  test('quitting leaves each review as one file', async () => {
    const { client, folder, quit, app } = await launch();
    await client.call('review.openSample', {});
    app.emit('window-all-closed');
    expect(app.quit).toHaveBeenCalled();
    await quit();
    expect(readdirSync(join(folder, 'reviews'))).toEqual([expect.stringMatching(/\.review$/)]);
  });

  test('on macOS the app outlives its window', async () => {
    const { app, window, state } = await launch({ platform: 'darwin' });
    window.emit('closed');
    app.emit('window-all-closed');
    app.emit('activate');
    await expect.poll(() => state.windows.length, patiently).toBe(2);
    expect(app.quit).not.toHaveBeenCalled();
  });
});

test('the menu follows the system’s language, then the user’s, and its commands reach the page', async () => {
  const { client, menuItem, hostEvents } = await launch({
    beforeReady: ({ app }) => app.getLocale.mockReturnValue('zh-CN'),
  });
  expect(menuItem('粘贴').role).toBe('paste');
  await client.call('app.setPreferences', { language: 'ja' });
  menuItem('設定…').click();
  await expect.poll(hostEvents(), patiently).toEqual([{ type: 'menu', command: 'settings' }]);
});

describe('keys', () => {
  async function keyStore(
    platform: NodeJS.Platform,
    prepare = (_: ReturnType<typeof createFakeElectron>['safeStorage']) => {},
  ) {
    const { folder, electron } = fakeElectron();
    prepare(electron.safeStorage);
    const open = async () => (await import('./key-store')).systemKeyStore(folder, platform);
    return { folder, open, ...electron.safeStorage };
  }

  test('outlive the launch, are never on disk in the clear, and can be removed', async () => {
    const { folder, open } = await keyStore('linux');
    await (await open())!.set('../provider', 'sk-secret');
    expect(readdirSync(folder).map((name) => readFileSync(join(folder, name), 'utf8'))).toEqual([
      expect.not.stringContaining('sk-secret'),
    ]);
    const keys = (await open())!;
    expect([await keys.get('../provider'), await keys.get('other')]).toEqual(['sk-secret', undefined]);
    await keys.delete('../provider');
    expect(readdirSync(folder)).toEqual([]);
  });

  test('are encrypted again when the system asks, and count as missing when it cannot read them', async () => {
    const { open, encryptStringAsync, decryptStringAsync } = await keyStore('darwin');
    const keys = (await open())!;
    await keys.set('provider', 'sk-secret');
    decryptStringAsync.mockResolvedValueOnce({ result: 'sk-secret', shouldReEncrypt: true });
    await keys.get('provider');
    expect(encryptStringAsync.mock.calls).toEqual([['sk-secret'], ['sk-secret']]);
    decryptStringAsync.mockRejectedValueOnce(new Error('another machine'));
    expect(await keys.get('provider')).toBeUndefined();
  });

  test('are not stored where Linux would use a fixed password', async () => {
    const plain = await keyStore('linux', (storage) => storage.getSelectedStorageBackend.mockReturnValue('basic_text'));
    expect(await plain.open()).toBeUndefined();
    const fallback = await keyStore('linux', (storage) =>
      storage.encryptStringAsync.mockResolvedValue(Buffer.from('v10…')),
    );
    expect(await fallback.open()).toBeUndefined();
  });
});

describe('the network', () => {
  test('goes through Chromium, but for plain HTTP with no proxy, and never to a file', async () => {
    const { electron } = fakeElectron();
    const send = (await import('./network')).systemFetch();
    const endpoint = await startFakeEndpoint({ reply: () => '' });
    onTestFinished(() => endpoint.close());
    const body = async (url: string) => (await send(url)).text();

    expect(JSON.parse(await body(`${endpoint.url}/models`))).toHaveProperty('data');
    expect(await body(endpoint.url.replace('http:', 'https:'))).toBe('through Chromium');
    electron.session.defaultSession.resolveProxy.mockResolvedValue('PROXY proxy.test:8080');
    expect(await body(endpoint.url)).toBe('through Chromium');
    await expect(send('file:///cases.xlsx')).rejects.toThrow('Not a web address');
  });

  test('returns a redirect that net.fetch rejects, and no other failure', async () => {
    const { electron } = fakeElectron();
    const send = (await import('./network')).systemFetch();
    const [, filter] = electron.session.defaultSession.webRequest.onHeadersReceived.mock.calls[0]!;
    const url = 'https://judge.test/v1/chat/completions';
    electron.net.fetch.mockImplementationOnce(async () => {
      const responseHeaders = { Location: ['https://other.test/'], 'X-Linked-ETag': ['"checksum"'] };
      await new Promise((answer) => filter({ url, statusCode: 307, responseHeaders }, answer));
      throw new Error('Redirect was cancelled');
    });
    const { status, headers } = await send(url, { redirect: 'manual' });
    expect([status, headers.get('location')]).toEqual([307, 'https://other.test/']);
    expect(headers.get('x-linked-etag')).toBe('"checksum"');
    electron.net.fetch.mockRejectedValueOnce(new Error('net::ERR_CONNECTION_REFUSED'));
    await expect(send(url, { redirect: 'manual' })).rejects.toThrow('ERR_CONNECTION_REFUSED');
  });

  test('drops a response header that net.fetch cannot hold', async () => {
    const { electron } = fakeElectron();
    (await import('./network')).systemFetch();
    const [, filter] = electron.session.defaultSession.webRequest.onHeadersReceived.mock.calls[0]!;
    const responseHeaders = { 'retry-after': ['2'], 'x-note': ['余额不足'] };
    expect(await new Promise((answer) => filter({ responseHeaders }, answer))).toEqual({
      responseHeaders: { 'retry-after': ['2'] },
    });
  });
});
