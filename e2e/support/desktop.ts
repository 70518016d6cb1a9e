import { once } from 'node:events';
import { existsSync } from 'node:fs';
import { join, sep } from 'node:path';
import { _electron, expect } from '@playwright/test';
import { buildFolder, type Launch, type RunningHost, viewport } from './host';

/** Native dialogs cannot be driven, so each is answered from inside the main process. */
export async function launchOnDesktop(executablePath: string, launch: Launch): Promise<RunningHost> {
  const electron = await _electron.launch({
    executablePath,
    args: [join(buildFolder, 'main.js'), `--lang=${launch.locale}`, ...(launch.file ? [launch.file] : [])],
    env: launch.env,
    cwd: launch.folder,
    locale: launch.locale,
  });
  const page = await electron.firstWindow();
  launch.watch(page);
  await page.setViewportSize(viewport);
  return {
    page,
    async stop(how) {
      if (how === 'quit') return electron.close();
      const exited = once(electron.process(), 'exit');
      // On Windows the child is a shell, so ask the app for its own id.
      process.kill(await electron.evaluate(() => process.pid), 'SIGKILL');
      await exited;
    },
    async choose(filePaths, action) {
      await electron.evaluate(({ dialog }, filePaths) => {
        dialog.showOpenDialog = async () => ({ canceled: false, filePaths });
      }, filePaths);
      await action();
    },
    async save(folder, action) {
      const answered = await electron.evaluateHandle(({ dialog }, prefix) => {
        const answer = { filePath: '', canceled: false };
        dialog.showSaveDialog = async (...args: unknown[]) => {
          const { defaultPath } = args.at(-1) as { defaultPath: string };
          answer.filePath = prefix + defaultPath.replace(/^.*[\\/]/, '');
          return answer;
        };
        return answer;
      }, folder + sep);
      await action();
      const path = () => answered.evaluate((answer) => answer.filePath);
      // Files are written whole or not at all, so one that exists is complete.
      await expect.poll(async () => existsSync(await path()), { timeout: 120_000 }).toBe(true);
      return path();
    },
  };
}
