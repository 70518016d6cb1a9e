import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { chmodSync, mkdirSync, readdirSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { createInterface } from 'node:readline';
import { describe, expect, onTestFinished, test } from 'vitest';
import { scratchFolder, startEngine } from './support/engine';

const root = join(import.meta.dirname, '..');

async function closedSample() {
  const engine = await startEngine();
  const { path } = await engine.call('review.openSample', {});
  await engine.close();
  return path;
}

/** Runs `work` in a process with its own home and temporary folder, which then waits to be killed. */
async function inAnotherProcess(work, { home = scratchFolder(), limit = '', ordinaryUser = false } = {}) {
  mkdirSync(join(home, 'tmp'), { recursive: true });
  for (const folder of [home, join(home, 'tmp')]) chmodSync(folder, 0o777);
  // Nothing is forbidden to the superuser, so the program gives that up once it has loaded.
  const program = `const { call } = require(process.argv[1]).createEngine({ dataFolder: 'data', reviewsFolder: 'reviews' });
    if (${ordinaryUser} && process.getuid() === 0) process.setuid(65534);
    setInterval(() => {}, 1000);
    (async () => { ${work} })()
      .catch(({ code, message }) => ({ code, message }))
      .then((result) => console.log(JSON.stringify(result)));`;
  const child = spawn('sh', ['-c', `${limit}\nexec "$@"`, 'sh', process.execPath, '-e', program, root], {
    cwd: home,
    env: { PATH: process.env.PATH, HOME: home, TMPDIR: join(home, 'tmp') },
    stdio: ['ignore', 'pipe', 'inherit'],
  });
  const ended = once(child, 'exit');
  async function kill() {
    child.kill('SIGKILL');
    await ended;
  }
  onTestFinished(kill);
  const [line] = await once(createInterface(child.stdout), 'line');
  return { result: JSON.parse(line), kill, home };
}

const opening = (path, copy = false) => `(await call('review.open', ${JSON.stringify({ path, copy })}))`;

describe.skipIf(process.platform === 'win32')('processes with different environments (needs a POSIX shell)', () => {
  test('exclude each other until the holder is killed, and leave nothing beside the review', async () => {
    const path = await closedSample();
    const open = `return ${opening(path)}.path`;
    const first = await inAnotherProcess(open);
    expect(first.result).toBe(path);
    expect((await inAnotherProcess(open)).result).toMatchObject({ code: 'file.inUse' });
    await first.kill();
    expect(readdirSync(dirname(path))).toEqual(['Sample (rubric).review']);
    expect((await inAnotherProcess(open)).result).toBe(path);
  });

  test('a review in a read-only folder opens', async () => {
    const path = await closedSample();
    chmodSync(dirname(dirname(path)), 0o755);
    chmodSync(dirname(path), 0o555);
    const { result } = await inAnotherProcess(`return ${opening(path)}.path`, { ordinaryUser: true });
    chmodSync(dirname(path), 0o755);
    expect(result).toBe(path);
  });

  test('a private copy stays while its process lives, and goes at the next start once it is killed', async () => {
    const { home, kill } = await inAnotherProcess(`return ${opening(await closedSample(), true)}.path`);
    await inAnotherProcess('return null', { home });
    expect(readdirSync(join(home, 'tmp'))).toHaveLength(1);
    await kill();
    await inAnotherProcess('return null', { home });
    expect(readdirSync(join(home, 'tmp'))).toEqual([]);
  });

  // A limit on the size of files makes writes fail as they do on a full disk.
  test('a full disk names the file that was being written', async () => {
    const path = await closedSample();
    const folder = scratchFolder();
    const outputs = ['copy.review', 'scores.xlsx', 'scores.json'].map((name) => join(folder, name));
    const { result, home } = await inAnotherProcess(
      `const failure = (error) => error.message;
      const { review } = ${opening(path)};
      const messages = [];
      for (const output of ${JSON.stringify(outputs)}) {
        messages.push(await call('results.export', { review, output }).catch(failure));
      }
      return [...messages, await call('review.open', { path: ${JSON.stringify(path)}, copy: true }).catch(failure)];`,
      { limit: 'ulimit -f 8' },
    );
    const named = [...outputs, join(home, 'tmp')];
    expect(result).toEqual(named.map((name) => expect.stringContaining(`full or refused to write ${name}`)));
    expect(readdirSync(folder)).toEqual([]);
  });

  test('a review opens where there is no room for its working copy, with a caution', async () => {
    const { result } = await inAnotherProcess(`return ${opening(await closedSample())}.caution.en`, {
      limit: 'ulimit -f 8',
    });
    expect(result).toContain('no room for a safety copy');
  });

  test('a reviews folder that may not be listed shows no reviews, and is said to be refused', async () => {
    const home = scratchFolder();
    mkdirSync(join(home, 'reviews'), { mode: 0 });
    const { result } = await inAnotherProcess("return call('app.info', {})", {
      home,
      ordinaryUser: true,
    });
    chmodSync(join(home, 'reviews'), 0o700);
    expect(result).toMatchObject({ recent: [], reviewsFolderRefused: true });
  });
});
