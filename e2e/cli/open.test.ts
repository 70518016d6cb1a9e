import { once } from 'node:events';
import { expect, onTestFinished, test } from 'vitest';
import { routes } from '../../shared/bridge';
import { runCommand, startCommand } from '../support/command';
import { scratchFolder } from '../support/engine';

test.each([
  [['open', '--browser', '--no-open'], (printed: string) => printed.trim()],
  [['--no-open', '--json'], (printed: string) => JSON.parse(printed).url],
])('%j prints only its address, serves there, and stops cleanly', async (args, addressIn) => {
  const { child, result } = startCommand(args, { cwd: scratchFolder() });
  onTestFinished(() => void child.kill('SIGKILL'));
  const printed = await firstOutput(child.stdout!);
  const url = Object.assign(new URL(addressIn(printed)), { pathname: routes.call });
  const reply = await fetch(url, { method: 'POST', body: JSON.stringify({ name: 'app.info' }) });
  expect(await reply.json()).toMatchObject({ ok: true, value: { recent: [] } });
  child.kill('SIGINT');
  expect(await result).toMatchObject({ stdout: printed, ...(process.platform !== 'win32' && { code: 0 }) });
});

async function firstOutput(stream: NodeJS.ReadableStream) {
  return String((await once(stream, 'data'))[0]);
}

test.each(['rnu', 'rnu cases.xlsx', 'rnu cases.xlsx --judge-models a', 'open rnu'])(
  '"%s" is bad usage, names the typo and starts nothing',
  async (words) => {
    const { code, stdout, stderr } = await runCommand([...words.split(' '), '--no-open'], { cwd: scratchFolder() });
    expect({ code, stdout }).toEqual({ code: 2, stdout: '' });
    expect(stderr).toContain('no file or command named "rnu"');
  },
);
