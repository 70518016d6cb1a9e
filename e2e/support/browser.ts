import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { join } from 'node:path';
import type { Browser } from '@playwright/test';
import { bin as builtBin } from './command';
import { type Launch, type RunningHost, viewport } from './host';

/** Runs `second-opinion open` from a bin, and waits for the address that it prints. */
export async function startServer(args: string[], { env, folder }: Pick<Launch, 'env' | 'folder'>, bin = builtBin) {
  const child = spawn(process.execPath, [bin, ...args], { env, cwd: folder });
  const exited = once(child, 'exit');
  const printed = { stdout: '', stderr: '' };
  child.stderr.on('data', (chunk) => {
    printed.stderr += chunk;
  });
  const url = await new Promise<string>((resolve, reject) => {
    child.stdout.on('data', (chunk) => {
      printed.stdout += chunk;
      const address = /http:\/\/[^\s"]+(?=[\s"])/.exec(printed.stdout);
      if (address) resolve(address[0]);
    });
    child.on('close', (code) => reject(new Error(`The app ended with ${code} before it served:\n${printed.stderr}`)));
  });
  return {
    url,
    async stop(how: 'quit' | 'kill' = 'quit') {
      child.kill(how === 'kill' ? 'SIGKILL' : 'SIGTERM');
      await exited;
    },
  };
}

export async function launchInBrowser(browser: Browser, launch: Launch, bin = builtBin): Promise<RunningHost> {
  const args = ['open', ...(launch.file ? [launch.file] : []), '--browser', '--no-open'];
  const server = await startServer(args, launch, bin);
  const context = await browser.newContext({ viewport, locale: launch.locale });
  const page = await context.newPage();
  launch.watch(page);
  const stop: RunningHost['stop'] = async (how) => {
    if (how === 'kill') await server.stop(how);
    await context.close();
    await server.stop(how);
  };
  await page.goto(server.url).catch((error) => stop('kill').then(() => Promise.reject(error)));
  return {
    page,
    stop,
    async choose(files, action) {
      const [chooser] = await Promise.all([page.waitForEvent('filechooser'), action()]);
      await chooser.setFiles(files);
    },
    async save(folder, action) {
      const [download] = await Promise.all([page.waitForEvent('download', { timeout: 120_000 }), action()]);
      const path = join(folder, download.suggestedFilename());
      await download.saveAs(path);
      return path;
    },
  };
}
