import { statSync } from 'node:fs';
import { dirname, resolve } from 'node:path';
import type { Command } from 'commander';
import { createEngine } from '../../engine';
import { environment } from '../session';
import { print, printJson, say, usageError } from '../terminal';

interface OpenOptions {
  browser?: boolean;
  open: boolean;
  json?: boolean;
}

export function registerOpen(program: Command): void {
  program
    .command('open', { isDefault: true })
    .description('start the app (the default command)')
    .argument('[FILE]', 'a review, or a file to import')
    .option('--browser', 'use a web browser instead of the desktop window')
    .option('--no-open', 'serve the browser app and print its address, but open nothing')
    .option('--json', 'print the address as JSON')
    .action((file: string | undefined, options: OpenOptions) => open(file && existing(file), options));
  // A mistyped command lands here with its own arguments, which would otherwise take the blame.
  program.hook('preSubcommand', ({ args: [first] }, command) => {
    if (command.name() === 'open' && first && first !== 'open' && !first.startsWith('-')) existing(first);
  });
}

function existing(file: string): string {
  if (statSync(file, { throwIfNoEntry: false })) return resolve(file);
  throw usageError(`There is no file or command named "${file}". See second-opinion --help.`);
}

async function open(file: string | undefined, options: OpenOptions): Promise<void> {
  if (!options.browser && options.open) {
    const { runDesktopApp } = await import('../desktop-app');
    const outcome = await runDesktopApp({ buildFolder: __dirname, file, env: await environment(), say });
    if (outcome.ran) {
      if (options.json) printJson({ url: null });
      process.exitCode = outcome.exitCode;
      return;
    }
    say(`The desktop window cannot open (${outcome.why}), so the app runs in your browser.`);
  }
  await serveUntilStopped(file, options);
}

async function serveUntilStopped(file: string | undefined, options: OpenOptions): Promise<void> {
  const { serve } = await import('../../web/server');
  const host = await serve(createEngine({ env: await environment(), fileAccess: 'granted', reveal: showFolderOf }));
  if (file) host.open(file);
  const stopped = new Promise((stop) => {
    for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP']) process.once(signal, stop);
  });
  say('Second Opinion is running at this address. Press Ctrl+C to stop it; your work is saved as you go.');
  if (options.json) printJson({ url: host.url });
  else print(host.url);
  if (options.open) void showInBrowser(host.url);
  await stopped;
  await host.close();
}

async function showFolderOf(path: string): Promise<void> {
  const { default: openFolder } = await import('open');
  await openFolder(dirname(path));
}

async function showInBrowser(url: string): Promise<void> {
  const complain = (): void => say('No browser could be started. Paste the address into one.');
  try {
    const { default: openAddress } = await import('open');
    (await openAddress(url)).on('error', complain);
  } catch {
    complain();
  }
}
