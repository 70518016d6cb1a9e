import { type ChildProcess, spawn } from 'node:child_process';
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';

const root = join(__dirname, '..', '..');

export const bin = join(root, 'dist', 'node', 'cli.js');

/** Real data sets, kept beside the project. Tests that need them skip where they are absent. */
export const outsideFolder = join(root, '..', 'shared');
export const hasOutsideData = existsSync(join(outsideFolder, 'data'));

export interface CommandResult {
  code: number | null;
  stdout: string;
  stderr: string;
}

export interface CommandOptions {
  /** The working folder. The app's own folders are put inside it. */
  cwd: string;
  env?: Record<string, string>;
  /** Another build's command, in place of this one's. */
  bin?: string;
}

/** The environment for a command under test, without this machine's keys, proxies or settings. */
export function commandEnvironment(cwd: string): Record<string, string> {
  const inherited = Object.entries(process.env).filter(
    ([name]) => !/api_key|proxy|^openai|^second_opinion|^electron_run_as_node$/i.test(name),
  );
  return {
    ...(Object.fromEntries(inherited) as Record<string, string>),
    SECOND_OPINION_HOME: join(cwd, '.app'),
    SECOND_OPINION_REVIEWS: join(cwd, '.app', 'reviews'),
    SECOND_OPINION_LOCAL_SERVERS: '',
  };
}

export function startCommand(
  args: string[],
  { cwd, env, bin: script = bin }: CommandOptions,
): { child: ChildProcess; result: Promise<CommandResult> } {
  const child = spawn(process.execPath, [script, ...args], {
    cwd,
    stdio: ['ignore', 'pipe', 'pipe'],
    env: { ...commandEnvironment(cwd), ...env },
  });
  const exited = new Promise<number | null>((resolve) => child.on('close', resolve));
  const result = Promise.all([exited, text(child.stdout), text(child.stderr)]).then(([code, stdout, stderr]) => ({
    code,
    stdout,
    stderr,
  }));
  return { child, result };
}

export function runCommand(args: string[], options: CommandOptions): Promise<CommandResult> {
  return startCommand(args, options).result;
}

/** The flags for one judge, named "a", that votes on the claims and does nothing else. */
export function oneJudgeAt(url: string): string[] {
  return ['--base-url', url, '--judge-models', 'a', '--disable-irrelevant', '--disable-data-analysis'];
}
