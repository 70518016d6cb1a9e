import { existsSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { type IncomingMessage, request } from 'node:http';
import { basename, dirname, join } from 'node:path';
import { buffer } from 'node:stream/consumers';
import { describe, expect, onTestFinished, test } from 'vitest';
import { startEngine } from '../../e2e/support/engine';
import { routes } from '../../shared/bridge';
import { fileMessages } from '../../shared/messages/engine';
import { serve } from './server';

interface Sending {
  method?: string;
  query?: Record<string, string>;
  headers?: Record<string, string>;
  body?: string | Buffer;
  token?: string | null;
}

async function startHost() {
  const engine = await startEngine({ fileAccess: 'granted' });
  const buildFolder = join(engine.folder, 'dist/node');
  mkdirSync(join(engine.folder, 'dist/renderer/assets'), { recursive: true });
  writeFileSync(join(engine.folder, 'dist/renderer/index.html'), 'the page');
  writeFileSync(join(engine.folder, 'dist/renderer/assets/index-a1.js'), 'the script');
  const host = await serve({ ...engine, host: { ...engine.host, buildFolder } });
  onTestFinished(() => host.close());
  const url = new URL(host.url);

  // Not fetch, which would tidy the paths and headers under test.
  function begin(
    path: string,
    { method = 'GET', query, headers, body, token = url.searchParams.get('token') }: Sending = {},
  ) {
    const search = new URLSearchParams({ ...query, ...(token !== null && { token }) });
    return new Promise<IncomingMessage>((resolve, reject) => {
      const options = { host: url.hostname, port: url.port, path: `${path}?${search}`, method, headers };
      request(options, resolve).on('error', reject).end(body);
    });
  }
  async function send(path: string, sending?: Sending) {
    const response = await begin(path, sending);
    return { status: response.statusCode, headers: response.headers, body: await buffer(response) };
  }
  const post = async (path: string, sending: Sending) =>
    JSON.parse(String((await send(path, { method: 'POST', ...sending })).body));
  const call = (name: string, input = {}) => post(routes.call, { body: JSON.stringify({ name, input }) });
  const upload = async (name: string, body: string | Buffer, batch = name): Promise<string> =>
    (await post(routes.upload, { query: { name, batch }, body })).value;
  async function listen() {
    let heard = '';
    (await begin(routes.events))
      .setEncoding('utf8')
      .on('error', () => {})
      .on('data', (chunk) => {
        heard += chunk;
      });
    return () => [...heard.matchAll(/^data: (.*)\n/gm)].map(([, data]) => JSON.parse(data!).event);
  }
  return { engine, host, url, send, post, call, upload, listen };
}

/** A review that lies outside any folder that the host under test knows. */
async function colleaguesReview() {
  const engine = await startEngine();
  const { path } = await engine.call('review.openSample', {});
  await engine.close();
  return path;
}

const patiently = { timeout: 30_000 };
const rename = JSON.stringify({ name: 'app.setPreferences', input: { reviewer: 'Someone else' } });
const guarded = [
  ['GET', '/'],
  ['POST', routes.call],
  ['GET', routes.events],
  ['POST', routes.upload],
  ['POST', routes.output],
  ['GET', routes.download],
] as const;

describe('who is answered', () => {
  async function statusesFor(vary: (url: URL) => Sending[]) {
    const { engine, url, send } = await startHost();
    const statuses = new Set();
    for (const sending of vary(url)) {
      for (const [method, path] of guarded) {
        statuses.add((await send(path, { method, body: method === 'POST' ? rename : undefined, ...sending })).status);
      }
    }
    expect((await engine.call('app.info', {})).preferences.reviewer).toBe('Reviewer A');
    return [...statuses];
  }

  test('no one whose token is missing, wrong or from another launch', async () => {
    const earlier = (await startHost()).url.searchParams.get('token');
    const tokens = [null, '', 'short', 'é'.repeat(24), earlier];
    expect(await statusesFor(() => tokens.map((token) => ({ token })))).toEqual([401]);
  });

  test('no one who names a foreign Host, even with the token', async () => {
    const hosts = ({ port }: URL) => [`other.test:${port}`, `127.0.0.1.other.test:${port}`, '127.0.0.1'];
    expect(await statusesFor((url) => hosts(url).map((host) => ({ headers: { host } })))).toEqual([403]);
  });

  test('no page of a foreign Origin, even with the token', async () => {
    const origins = ({ port }: URL) => ['https://other.test', 'null', `http://127.0.0.1:${Number(port) + 1}`];
    expect(await statusesFor((url) => origins(url).map((origin) => ({ headers: { origin } })))).toEqual([403]);
  });

  test('its own page, on loopback, under a policy that allows nothing remote', async () => {
    const { url, send, post } = await startHost();
    expect(url.hostname).toBe('127.0.0.1');
    const page = await send('/');
    expect(String(page.body)).toBe('the page');
    expect(page.headers['content-security-policy']).toMatch(/^default-src 'none'; script-src 'self';/);
    expect(page.headers['content-security-policy']).not.toMatch(/http|\*/);
    expect(String((await send('/assets/index-a1.js', { token: null })).body)).toBe('the script');
    expect(await post(routes.call, { body: rename, headers: { origin: url.origin } })).toMatchObject({ ok: true });
  });

  test('a malformed or oversized call gets a reason, and the host goes on', async () => {
    const { send, call } = await startHost();
    for (const body of ['', '{', '[]', '{"name":1}']) {
      expect((await send(routes.call, { method: 'POST', body })).status).toBe(400);
    }
    expect((await send(routes.call, { method: 'POST', body: Buffer.alloc(33 * 2 ** 20) })).status).toBe(413);
    expect(await call('constructor')).toMatchObject({ ok: false, problem: { kind: 'input' } });
    expect(await call('app.info')).toMatchObject({ ok: true });
  });
});

describe('files that the user did not choose', () => {
  const notChosen = (path: string) => ({
    ok: false,
    problem: { kind: 'input', code: 'file.notChosen', text: fileMessages.notChosen(path) },
  });

  test('are not read, served or downloaded', async () => {
    const { engine, send, call, upload } = await startHost();
    const review = await colleaguesReview();
    writeFileSync(join(engine.folder, 'dist/notes.js'), 'private');
    expect(await call('review.open', { path: review })).toEqual(notChosen(review));
    expect(await call('app.identify', { path: review })).toEqual(notChosen(review));
    for (const path of [
      '/assets/../../notes.js',
      '/assets/..%2f..%2fnotes.js',
      '/assets/..\\..\\notes.js',
      '/assets/',
    ]) {
      expect((await send(path)).status).toBe(404);
    }
    for (const output of [review, await upload('cases.csv', 'a,b')]) {
      expect((await send(routes.download, { query: { output } })).status).toBe(404);
    }
  });

  test('are not written, nor is a file that was chosen only for reading', async () => {
    const { engine, call, upload } = await startHost();
    const review = (await call('review.openSample')).value.review;
    const fresh = join(engine.folder, 'copy.review');
    const uploaded = await upload('theirs.review', 'theirs');
    expect(await call('review.copy', { review, output: fresh })).toEqual(notChosen(fresh));
    expect(await call('review.copy', { review, output: uploaded })).toEqual(notChosen(uploaded));
    expect(existsSync(fresh)).toBe(false);
    expect(readFileSync(uploaded, 'utf8')).toBe('theirs');
  });

  test('cannot be reached through the name of an upload or a download', async () => {
    const { engine, post, upload } = await startHost();
    const name = '../../../../planted.csv';
    const inside = (path: string) => dirname(dirname(dirname(path)));
    const transfers = join(engine.host.dataFolder, 'transfers');
    expect(inside(await upload(name, 'a,b', '../..'))).toBe(transfers);
    expect(inside((await post(routes.output, { query: { name } })).value)).toBe(transfers);
  });
});

describe('files that she chose', () => {
  test('keep their names and their companions, and go when the app stops', async () => {
    const { host, upload } = await startHost();
    const paths = [await upload('肺癌.jsonl', '1', 'b'), await upload('肺癌.jsonl', '2', 'b')];
    expect(readdirSync(dirname(paths[0]!)).sort()).toEqual(['肺癌 (2).jsonl', '肺癌.jsonl']);
    expect(paths.map((path) => readFileSync(path, 'utf8'))).toEqual(['1', '2']);
    await host.close();
    expect(paths.filter(existsSync)).toEqual([]);
  });

  test('a model outlives the launch', async () => {
    const { host, upload } = await startHost();
    const path = await upload('tiny.GGUF', 'weights');
    await host.close();
    expect(readFileSync(path, 'utf8')).toBe('weights');
  });

  test('a review is copied into the reviews folder when opened, never over another, and the app says so', async () => {
    const { engine, call, upload, listen } = await startHost();
    const heard = await listen();
    const taken = join(engine.host.reviewsFolder, 'Study.review');
    mkdirSync(dirname(taken));
    writeFileSync(taken, 'earlier work');
    const path = await upload('Study.review', readFileSync(await colleaguesReview()));
    expect(readdirSync(dirname(taken))).toEqual(['Study.review']);

    const opened = (await call('review.open', { path })).value;
    expect(opened.path).toBe(join(dirname(taken), 'Study (2).review'));
    expect(readFileSync(taken, 'utf8')).toBe('earlier work');
    const notices = () => heard().flatMap((event) => (event.type === 'notice' ? event.text.en : []));
    await expect.poll(notices, patiently).toEqual([expect.stringContaining(`copied to ${opened.path}`)]);

    await call('review.close', { review: opened.review });
    const again = await upload('Study.review', readFileSync(opened.path), 'later');
    expect((await call('review.open', { path: again })).value.path).toBe(opened.path);
  });

  test('a damaged review leaves nothing in the reviews folder', async () => {
    const { engine, call, upload } = await startHost();
    const result = await call('review.open', { path: await upload('Broken.review', 'not a database') });
    expect(result).toMatchObject({ ok: false, problem: { kind: 'input' } });
    expect(readdirSync(engine.host.reviewsFolder)).toEqual([]);
  });

  test('a saved file is downloaded whole, under its name', async () => {
    const { send, post, call } = await startHost();
    const review = (await call('review.openSample')).value.review;
    const output = (await post(routes.output, { query: { name: "肺癌's copy.review" } })).value;
    expect((await send(routes.download, { query: { output } })).status).toBe(404);
    await call('review.copy', { review, output });
    const { body, headers } = await send(routes.download, { query: { output } });
    expect(body.equals(readFileSync(output))).toBe(true);
    expect(decodeURIComponent(headers['content-disposition']!)).toBe(
      `attachment; filename*=UTF-8''${basename(output)}`,
    );
  });

  test('one named at launch waits for the first tab, and opens where it is', async () => {
    const { host, call, listen } = await startHost();
    const path = await colleaguesReview();
    host.open(path);
    const heard = await listen();
    await expect.poll(heard, patiently).toEqual([{ type: 'open', paths: [path] }]);
    expect((await call('review.open', { path })).value.path).toBe(path);
    await expect.poll(heard, patiently).toContainEqual(expect.objectContaining({ type: 'job', finished: true }));
  });
});
