import { join } from 'node:path';
import { BrowserWindow, nativeTheme, screen } from 'electron';
import { channels, type Pushed } from '../../shared/bridge';
import type { Engine } from '../engine';
import { pageUrl } from './security';

/** The app's one window. On macOS it can be closed and opened again while the engine goes on. */
export class AppWindow {
  private window: BrowserWindow | null = null;
  private isListening = false;
  private readonly undelivered: Pushed[] = [];

  constructor(private readonly host: Engine['host']) {}

  /** Brings the window forward, making it if need be. */
  show(): BrowserWindow {
    this.window ??= this.create();
    if (this.window.isMinimized()) this.window.restore();
    this.window.focus();
    return this.window;
  }

  /** Until a page listens, the host's events are kept. The engine's are dropped, since a new page loads fresh data. */
  push(pushed: Pushed): void {
    if (this.isListening) this.window?.webContents.send(channels.pushed, pushed);
    else if (pushed.from === 'host') this.undelivered.push(pushed);
  }

  pageIsListening(): void {
    this.isListening = true;
    for (const pushed of this.undelivered.splice(0)) this.push(pushed);
  }

  private create(): BrowserWindow {
    const { width, height } = screen.getPrimaryDisplay().workAreaSize;
    const window = new BrowserWindow({
      title: 'Second Opinion',
      icon: join(this.host.assetsFolder, 'icons', 'icon.png'),
      width: Math.min(width, 1440),
      height: Math.min(height, 900),
      minWidth: 640,
      minHeight: 400,
      backgroundColor: nativeTheme.shouldUseDarkColors ? '#111317' : '#f7f8fa',
      webPreferences: {
        preload: join(this.host.buildFolder, '..', 'preload', 'preload.js'),
        contextIsolation: true,
        sandbox: true,
        nodeIntegration: false,
        spellcheck: false,
      },
    });
    const forgetPage = (): void => {
      this.isListening = false;
    };
    window.webContents.on('did-navigate', forgetPage);
    window.webContents.on('render-process-gone', (_event, { reason }) => {
      forgetPage();
      // Everything shown as saved is on disk, so a crashed page needs only loading again.
      if (reason === 'crashed' || reason === 'oom') window.webContents.reload();
    });
    window.on('close', forgetPage);
    window.on('closed', () => {
      this.window = null;
    });
    void window.loadURL(pageUrl);
    return window;
  }
}
