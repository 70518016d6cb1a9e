import { EventEmitter } from 'node:events';
import { join } from 'node:path';
import { vi } from 'vitest';
import { gate } from './gate';

type Handler = (...args: any[]) => any;

/** As much of Electron's main-process API as the shell uses, recording what it is told. */
export function createFakeElectron(folder: string) {
  const paths: Record<string, string> = { appData: join(folder, 'app-data'), documents: join(folder, 'documents') };
  const { opened: ready, open: becomeReady } = gate();
  const state = {
    isReady: false,
    name: 'Electron',
    menu: [] as any[],
    windows: [] as FakeWindow[],
    ipc: new Map<string, Handler>(),
    protocols: new Map<string, Handler>(),
  };
  const requireReady = (wanted: boolean) => {
    if (state.isReady !== wanted) throw new Error(`This may be called only ${wanted ? 'after' : 'before'} ready.`);
  };

  const app = Object.assign(new EventEmitter(), {
    whenReady: () => ready,
    setName: (name: string) => Object.assign(state, { name }),
    getName: () => state.name,
    getPath: (name: string) => paths[name],
    setPath: (name: string, path: string) => Object.assign(paths, { [name]: path }),
    getLocale: vi.fn(() => 'en-GB'),
    requestSingleInstanceLock: vi.fn((_data: unknown) => true),
    addRecentDocument: vi.fn(),
    setAboutPanelOptions: vi.fn(),
    quit: vi.fn(),
    exit: vi.fn(),
  });

  class FakeWindow extends EventEmitter {
    url = '';
    webContents = Object.assign(new EventEmitter(), { send: vi.fn(), reload: vi.fn(), setWindowOpenHandler: vi.fn() });
    isMinimized = vi.fn(() => false);
    restore = vi.fn();
    focus = vi.fn();
    constructor(readonly options: any) {
      super();
      requireReady(true);
      state.windows.push(this);
      app.emit('web-contents-created', {}, this.webContents);
    }
    async loadURL(url: string) {
      this.url = url;
    }
  }

  const defaultSession = {
    setPermissionRequestHandler: vi.fn(),
    setPermissionCheckHandler: vi.fn(),
    setSpellCheckerEnabled: vi.fn(),
    resolveProxy: vi.fn(async (_url: string) => 'DIRECT'),
    webRequest: { onHeadersReceived: vi.fn() },
  };

  const module = {
    app,
    BrowserWindow: FakeWindow,
    dialog: { showOpenDialog: vi.fn(), showSaveDialog: vi.fn(), showErrorBox: vi.fn() },
    ipcMain: { handle: (channel: string, handler: Handler) => state.ipc.set(channel, handler) },
    Menu: {
      buildFromTemplate: vi.fn((template: any[]) => ({ template, popup: vi.fn() })),
      setApplicationMenu: ({ template }: { template: any[] }) => Object.assign(state, { menu: template }),
    },
    nativeTheme: { shouldUseDarkColors: false, themeSource: 'system' },
    net: { fetch: vi.fn(async (..._args: unknown[]) => new Response('through Chromium')) },
    protocol: {
      registerSchemesAsPrivileged: vi.fn((_schemes: unknown) => requireReady(false)),
      handle: (scheme: string, handler: Handler) => state.protocols.set(scheme, handler),
    },
    safeStorage: {
      getSelectedStorageBackend: vi.fn(() => 'gnome_libsecret'),
      encryptStringAsync: vi.fn(async (plain: string) => Buffer.from(`v11${Buffer.from(plain).toString('hex')}`)),
      decryptStringAsync: vi.fn(async (encrypted: Buffer) => ({
        result: Buffer.from(encrypted.toString().slice(3), 'hex').toString(),
        shouldReEncrypt: false,
      })),
    },
    screen: { getPrimaryDisplay: () => ({ workAreaSize: { width: 1280, height: 720 } }) },
    session: { defaultSession },
    shell: { openPath: vi.fn(), trashItem: vi.fn(async (_path: string) => {}), showItemInFolder: vi.fn() },
    // The preload's side, wired to the handlers above as the window's top frame.
    contextBridge: { exposeInMainWorld: vi.fn() },
    webUtils: { getPathForFile: (file: { pathOnDisk?: string }) => file.pathOnDisk ?? '' },
    ipcRenderer: {
      invoke: async (channel: string, input?: unknown) => {
        const senderFrame = { url: state.windows.at(-1)?.url, parent: null };
        return structuredClone(await state.ipc.get(channel)?.({ senderFrame }, structuredClone(input)));
      },
      on: (channel: string, listener: Handler) =>
        state.windows.at(-1)?.webContents.send.mockImplementation((sentOn, pushed) => {
          if (sentOn === channel) listener({ sender: 'not for the page' }, structuredClone(pushed));
        }),
    },
  };

  return {
    ...module,
    state,
    becomeReady() {
      state.isReady = true;
      becomeReady();
    },
  };
}
