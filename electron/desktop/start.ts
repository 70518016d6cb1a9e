import { existsSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { app, dialog, shell as system } from 'electron';
import { z } from 'zod';
import { version } from '../../package.json';
import { toProblem } from '../../shared/errors';
import { windowShownLine } from '../cli/desktop-app';
import { createEngine, type Engine } from '../engine';
import { systemKeyStore } from './key-store';
import { systemFetch } from './network';
import { confineWindows, servePage } from './security';
import { Shell } from './shell';

export type Launch = Pick<NodeJS.Process, 'argv' | 'env' | 'platform'>;

const handoverSchema = z.object({ paths: z.array(z.string()) });

/** The main process, from launch to quit. */
export async function startDesktop(launch: Launch): Promise<void> {
  const { argv, env, platform } = launch;
  app.setName('Second Opinion');
  // The single-instance lock lives here, so each data folder has an instance of its own.
  app.setPath('userData', resolve(env.SECOND_OPINION_HOME || join(app.getPath('appData'), app.getName()), 'desktop'));

  // Electron reorders and adds to a second instance's arguments, so its files are passed to the first as data.
  const paths = filesNamedIn(argv);
  if (!app.requestSingleInstanceLock({ paths })) return app.quit();

  confineWindows();
  const started = app.whenReady().then(() => startShell(launch));
  const show = (files: string[]): Promise<void> =>
    started.then((shell) => {
      shell.window.show();
      shell.open(files);
    });
  // macOS can send this before the app is ready.
  app.on('open-file', (event, path) => {
    event.preventDefault();
    void show([path]);
  });
  app.on('second-instance', (_event, _argv, _folder, data) => show(handoverSchema.safeParse(data).data?.paths ?? []));
  app.on('activate', () => show([]));
  app.on('window-all-closed', () => platform === 'darwin' || app.quit());

  try {
    await show(paths);
    console.info(windowShownLine);
  } catch (error) {
    dialog.showErrorBox(app.getName(), toProblem(error).text.en);
    app.exit(1);
  }
}

/** From a checkout, Electron's arguments also hold the script that it runs. */
function filesNamedIn(argv: string[]): string[] {
  const names = argv.slice(1).filter((name) => !name.startsWith('-') && !name.endsWith('.js') && existsSync(name));
  return names.map((name) => resolve(name));
}

async function startShell({ env, platform }: Launch): Promise<Shell> {
  const keys = await systemKeyStore(join(app.getPath('userData'), 'keys'), platform);
  const engine = createEngine({
    env,
    fileAccess: 'granted',
    keys,
    fetch: systemFetch(),
    moveToBin: (path) => system.trashItem(path),
    reveal: async (path) => system.showItemInFolder(path),
  });
  closeOnQuit(engine);
  servePage(engine.host.buildFolder);
  app.setAboutPanelOptions({ applicationName: app.getName(), applicationVersion: version });
  const shell = new Shell(engine, platform === 'darwin');
  await shell.refresh();
  return shell;
}

function closeOnQuit(engine: Engine): void {
  app.once('will-quit', (event) => {
    event.preventDefault();
    void engine.close().finally(() => app.exit(0));
  });
}
