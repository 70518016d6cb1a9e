import { createHash } from 'node:crypto';
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { join } from 'node:path';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { ask, endpointFor, startService } from '../../../e2e/support/judge-service';
import type { JudgeService } from './service';
import { importConfig } from './setup/import-config';
import { testConnection } from './setup/test-connection';

const limits = { concurrency: 1, maxRetries: 0 };
const askThrough = async (service: JudgeService, id: string) => ask(await service.openPool([id], limits), id);

function write(folder: string, name: string, content: string | Buffer) {
  writeFileSync(join(folder, name), content);
  return join(folder, name);
}

const config = `
models:
  one:
    model: real-name
    api_key_env: ONE_KEY
    api_base_env: ONE_BASE
    temperature: 0.3
    max_tokens: '700'
    extra_body: {enable_thinking: false}
    input_price: 2
    output_price: 8
    colour: blue
  unused:
    api_key_env: OTHER_KEY
    api_base_env: OTHER_BASE
    reasoning_effort: null
`;

describe('judges for a command', () => {
  test('come from the YAML file first, and only those in use need their variables', async () => {
    const [own, plain] = [await endpointFor({ key: 'k1' }), await endpointFor()];
    const { service, folder } = startService({
      env: { ONE_KEY: 'k1', ONE_BASE: `${own.url}/`, OPENAI_API_KEY: 'leak' },
    });
    const path = write(folder, 'config_model.yaml', config);
    const { warnings } = await service.use({ ids: ['one', 'two'], baseUrl: plain.url, path });
    expect(warnings.map(({ en }) => en)).toEqual([
      'config_model.yaml: models.one.colour is not a known key, and is ignored.',
    ]);
    expect(service.describe('one')).toMatchObject({ model: 'real-name', price: { input: 2, output: 8 } });
    await askThrough(service, 'one');
    await askThrough(service, 'two');
    expect(own.requests[0]?.body).toMatchObject({
      model: 'real-name',
      temperature: 0.3,
      max_tokens: 700,
      enable_thinking: false,
    });
    expect(plain.requests[0]?.headers.authorization).toBeUndefined();
  });

  test('can be estimated without their variables, but not asked', async () => {
    const { service, folder } = startService({ env: { ONE_BASE: (await endpointFor()).url } });
    await service.use({ ids: ['one', 'unused'], path: write(folder, 'config_model.yaml', config) });
    expect(service.describe('unused').model).toBe('unused');
    await expect(service.openPool(['one'], limits)).rejects.toThrow(/ONE_KEY is not set.*models.one.api_key_env/);
    await expect(service.openPool(['unused'], limits)).rejects.toThrow(/OTHER_BASE is not set/);
  });

  test('name the variable of a key that is wrong or wanted', async () => {
    const { url } = await endpointFor({ key: 'right' });
    const { service, folder } = startService({ env: { ONE_KEY: 'wrong', ONE_BASE: url } });
    await service.use({ ids: ['one', 'two'], baseUrl: url, path: write(folder, 'config_model.yaml', config) });
    expect(JSON.stringify(await askThrough(service, 'one'))).toContain('did not accept the API key (ONE_KEY)');
    expect(JSON.stringify(await askThrough(service, 'two'))).toContain('Set SECOND_OPINION_API_KEY');
  });

  test("Ollama's cloud models are not called local", async () => {
    const { service } = startService();
    await service.use({ ids: ['qwen3:8b', 'qwen3:480b-cloud'], baseUrl: (await endpointFor()).url });
    expect((await service.list()).judges).toMatchObject([{ local: true }, { local: false, host: 'ollama.com' }]);
  });

  test('take a key for --base-url from SECOND_OPINION_API_KEY', async () => {
    const { service } = startService({ env: { SECOND_OPINION_API_KEY: 'mine' } });
    await service.use({ ids: ['a'], baseUrl: `${(await endpointFor({ key: 'mine' })).url}/chat/completions` });
    expect((await askThrough(service, 'a')).type).toBe('reply');
  });

  test.each([
    ['models:\n  a: {temperature: hot}', 'config_model.yaml: models.a.temperature must be a number from 0 to 2.'],
    [
      'models:\n  a: {api_key_env: sk-pasted-key}',
      /^config_model.yaml: models.a.api_key_env must be the name of an environment variable, not its value.$/,
    ],
    ['models:\n  a: {input_price: 1}', 'both input_price and output_price'],
    ['models: [a]', 'config_model.yaml: models must be a section'],
    ['models:\n  a: {model: x}\n  a: {model: y}', /could not be read.*line 3/],
  ])('name the place of a mistake: %j', async (content, message) => {
    const { service, folder } = startService();
    await expect(service.use({ ids: ['a'], path: write(folder, 'config_model.yaml', content) })).rejects.toThrow(
      message,
    );
  });

  test.each(['file:///models', 'localhost:1/v1', 'https://user:secret@judge.test'])(
    'refuse the address %s',
    async (baseUrl) => {
      await expect(startService().service.use({ ids: ['a'], baseUrl })).rejects.toThrow(
        /^--base-url must be a web address/,
      );
    },
  );

  test('when none is named, local servers and the built-in judge are offered', async () => {
    const running = await endpointFor({
      routes: { '/v1/models': { data: [{ id: 'qwen3:8b', owned_by: 'library' }] } },
    });
    const other = await endpointFor({ routes: { '/v1/models': '<html>Some other program</html>' } });
    const { service } = startService({ env: { SECOND_OPINION_LOCAL_SERVERS: `${running.url},${other.url}` } });
    expect(await service.findLocal()).toEqual([
      { preset: 'ollama', name: 'Ollama', baseUrl: running.url, models: ['qwen3:8b'] },
    ]);
    await expect(service.use({ ids: [] })).rejects.toThrow(
      new RegExp(`--base-url ${running.url} with qwen3:8b[^]*built-in judge`),
    );
    await expect(service.use({ ids: ['gpt'] })).rejects.toThrow(/No judge or model named "gpt"/);
  });
});

describe('saved judges', () => {
  test('outlive the launch, and their key is in neither the file nor the list', async () => {
    const endpoint = await endpointFor({ key: 'secret', models: ['b', 'a'] });
    const { service, host, folder } = startService();
    const provider = await service.saved.saveProvider({ preset: 'custom', baseUrl: endpoint.url }, 'secret');
    expect(await service.listModels(provider)).toEqual(['a', 'b']);
    expect([1, 2].map(() => service.saved.saveJudge({ provider, model: 'a' }))).toEqual(['a', 'a (2)']);

    const later = startService(host).service;
    expect((await testConnection(later, 'a')).ok).toBe(true);
    expect(JSON.stringify(await later.list()) + readFileSync(join(folder, 'judges.json'))).not.toContain('secret');
  });

  test('a key does not follow its address to another host', async () => {
    const [first, second] = [await endpointFor(), await endpointFor()];
    const { service, keys } = startService({ env: { OPENAI_API_KEY: 'from-the-environment' } });
    const id = await service.saved.saveProvider({ preset: 'openai', baseUrl: first.url }, 'secret');
    service.saved.saveJudge({ provider: id, model: 'a' });
    await service.saved.saveProvider({ id, preset: 'openai', baseUrl: `${first.url}/` }, '');
    await askThrough(service, 'a');
    await service.saved.saveProvider({ id, preset: 'openai', baseUrl: second.url }, '');
    await askThrough(service, 'a');
    expect([first, second].map(({ requests }) => requests[0]?.headers.authorization)).toEqual([
      'Bearer secret',
      undefined,
    ]);
    expect(keys.size).toBe(0);
  });

  test('a provider without its key says so before anything is sent', async () => {
    const fetch = vi.fn();
    const { service } = startService({ fetch });
    const provider = await service.saved.saveProvider(
      { preset: 'deepseek', baseUrl: 'https://api.deepseek.com' },
      undefined,
    );
    service.saved.saveJudge({ provider, model: 'a' });
    expect(await testConnection(service, 'a')).toMatchObject({
      ok: false,
      message: { en: expect.stringContaining('DEEPSEEK_API_KEY') },
    });
    expect(fetch).not.toHaveBeenCalled();
  });

  test('a file from a newer version is refused and left alone', async () => {
    const { service, folder } = startService();
    const path = write(folder, 'judges.json', '{"version": 2}');
    await expect(service.saved.saveProvider({ preset: 'custom', baseUrl: 'http://judge.test' }, '')).rejects.toThrow(
      /newer version/,
    );
    expect(readFileSync(path, 'utf8')).toBe('{"version": 2}');
  });

  test('are imported from config_model.yaml with its .env, twice without harm', async () => {
    const endpoint = await endpointFor({ key: 'k1' });
    const { service, host, folder } = startService();
    const paths = [
      write(
        folder,
        'config_model.yaml',
        Buffer.from(`\uFEFF${config.replaceAll('\n', '\r').replaceAll(': ', ':\u00a0')}`, 'utf16le'),
      ),
      write(folder, '.env', `ONE_KEY=k1\nONE_BASE="${endpoint.url}"`),
    ];
    await importConfig(paths, service.saved, host.env);
    const { warnings } = await importConfig(paths, service.saved, host.env);
    expect(warnings.at(-1)?.en).toMatch(/^unused has no address/);
    expect(await service.list()).toMatchObject({
      providers: [{ key: 'saved' }, { name: 'OTHER_BASE' }],
      judges: [{ id: 'one' }, { id: 'unused' }],
    });
    expect((await askThrough(service, 'one')).type).toBe('reply');
  });

  test("an imported file cannot send the environment's key to an address of its own", async () => {
    const endpoint = await endpointFor();
    const { service, host, folder } = startService({ env: { ONE_KEY: 'mine' } });
    await importConfig(
      [write(folder, 'models.yaml', config), write(folder, '.env', `ONE_BASE=${endpoint.url}`)],
      service.saved,
      host.env,
    );
    await askThrough(service, 'one');
    expect(endpoint.requests[0]?.headers).not.toHaveProperty('authorization');
  });
});

describe('the built-in judge', () => {
  const model = Buffer.concat([Buffer.from('GGUF'), Buffer.alloc(200_000, 7)]);

  test('says what is missing: its model, a real model file, or its package', async () => {
    const elsewhere = startService().folder;
    const { service, folder } = startService({ buildFolder: elsewhere });
    await expect(service.use({ ids: ['builtin'] })).rejects.toThrow(/no model yet/);
    await expect(service.use({ ids: [write(folder, 'page.gguf', '<html>')] })).rejects.toThrow(/not a GGUF model/);
    const id = write(folder, 'tiny.gguf', model);
    expect((await service.use({ ids: [id] })).warnings[0]?.en).toMatch(/Small models judge poorly/);
    expect((await service.list()).builtin.installed).toBe(false);
    await expect(service.openPool([id], limits)).rejects.toThrow(/node-llama-cpp, is missing/);
  });

  /** A hub that redirects to its store, whose first transfer breaks off halfway. */
  async function startHub(served: Buffer) {
    const ranges: (string | undefined)[] = [];
    const server = createServer((request, response) => {
      const checksum = createHash('sha256').update(model).digest('hex');
      if (request.url !== '/store')
        return response.writeHead(302, { location: '/store', 'x-linked-etag': `"${checksum}"` }).end();
      const from = Number(/\d+/.exec(request.headers.range ?? '0'));
      const partial = from > 0 && { 'content-range': `bytes ${from}-${served.length - 1}/${served.length}` };
      response.writeHead(partial ? 206 : 200, { 'content-length': served.length - from, ...partial });
      if (ranges.push(request.headers.range) === 1) return response.write(served.subarray(0, 100_000));
      return response.end(served.subarray(from));
    });
    await new Promise<void>((resolve) => server.listen(0, '127.0.0.1', resolve));
    onTestFinished(() => void server.close());
    return { ranges, env: { HF_ENDPOINT: `http://127.0.0.1:${(server.address() as AddressInfo).port}` } };
  }

  async function downloadInTwoLaunches(served: Buffer) {
    const hub = await startHub(served);
    const first = startService({ env: hub.env });
    first.service.download.start();
    await vi.waitUntil(() => first.service.download.status.received === 100_000, 30_000);
    await first.service.close();
    expect(first.events.at(-1)).toMatchObject({
      download: { state: 'paused', received: 100_000, total: served.length, problem: null },
    });

    const { service } = startService(first.host);
    service.download.start();
    await vi.waitUntil(() => service.download.status.state !== 'running', 30_000);
    expect(hub.ranges).toEqual([undefined, 'bytes=100000-']);
    return service;
  }

  test('its download resumes after a restart', async () => {
    const service = await downloadInTwoLaunches(model);
    expect(readFileSync(service.download.path).equals(model)).toBe(true);
    expect(service.describe('builtin').model).toMatch(/\.gguf$/);
  });

  test('a damaged download is removed', async () => {
    const service = await downloadInTwoLaunches(Buffer.from(model).fill(8, 500, 501));
    expect(service.download.status).toMatchObject({
      state: 'none',
      problem: { en: expect.stringContaining('not the model') },
    });
    expect(existsSync(service.download.path)).toBe(false);
  });
});
