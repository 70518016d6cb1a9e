import { onTestFinished } from 'vitest';
import type { Host } from '../../electron/engine/host';
import type { AskOptions, JudgePool, ModelRequest } from '../../electron/engine/judges/contract';
import { defaultTimeouts, type Timeouts } from '../../electron/engine/judges/pacing/timeouts';
import { JudgeService } from '../../electron/engine/judges/service';
import type { ApiEvent } from '../../shared/api';
import type { JudgeDefinition } from '../../shared/api/judges';
import { scratchFolder } from './engine';
import type { FakeEndpoint, FakeEndpointOptions } from './fake-endpoint';
import { buildFolder } from './host';
import { endpointForTest } from './judged-review';

/** Retries come at once. Deadlines stay long, so that a slow machine is not taken for a stall. */
const quick: Timeouts = { ...defaultTimeouts, retry: 1, firstContact: 2000, outage: 2000 };

const verdict = {
  type: 'object',
  properties: { id: { type: 'integer' }, met: { type: 'boolean' } },
  required: ['id', 'met'],
  additionalProperties: false,
};
const verdictsSchema = {
  type: 'object',
  properties: { verdicts: { type: 'array', items: verdict } },
  required: ['verdicts'],
  additionalProperties: false,
};

export const goodVerdicts = [{ id: 1, met: true }];
export const goodReply = JSON.stringify({ verdicts: goodVerdicts });

export function question(content = 'Is claim 1 met?'): ModelRequest<unknown> {
  return {
    prompt: [
      { role: 'system', content: 'Reply in JSON.' },
      { role: 'user', content },
    ],
    schema: { name: 'verdicts', schema: verdictsSchema },
    expectedOutputTokens: 50,
    read: ({ json }) => (json as { verdicts?: unknown } | undefined)?.verdicts ?? null,
  };
}

export function ask(
  pool: JudgePool,
  judge: string,
  { read, ...request } = question(),
  options: Partial<AskOptions<unknown>> = {},
) {
  const nothing = async () => {};
  return pool.ask(judge, request, {
    signal: new AbortController().signal,
    read,
    beforeSend: nothing,
    keep: nothing,
    ...options,
  });
}

export function endpointFor(options: Partial<FakeEndpointOptions> = {}): Promise<FakeEndpoint> {
  return endpointForTest({ reply: () => goodReply, ...options });
}

/** The judge service alone, with a data folder of its own. */
export function startService({ timeouts, env, ...overrides }: Partial<Host> & { timeouts?: Partial<Timeouts> } = {}) {
  const folder = scratchFolder();
  const keys = new Map<string, string>();
  const host: Host = {
    dataFolder: folder,
    reviewsFolder: folder,
    env: { SECOND_OPINION_LOCAL_SERVERS: '', ...env },
    keys: {
      kind: 'launch',
      get: async (name) => keys.get(name),
      set: async (name, key) => void keys.set(name, key),
      delete: async (name) => void keys.delete(name),
    },
    fileAccess: 'any',
    buildFolder,
    assetsFolder: folder,
    ...overrides,
  };
  const events: ApiEvent[] = [];
  const service = new JudgeService(host, (event) => events.push(event), { ...quick, ...timeouts });
  onTestFinished(() => service.close());
  return { service, host, folder, events, keys };
}

interface PoolSetup extends Partial<JudgeDefinition> {
  ids?: string[];
  concurrency?: number;
  host?: Parameters<typeof startService>[0];
}

/** A pool of judges at one address, each named after its model. Each request may be tried three times. */
export function poolAt(baseUrl: string, { ids = ['a'], concurrency = 8, host, ...settings }: PoolSetup = {}) {
  const { service } = startService(host);
  service.define(ids.map((id) => ({ id, model: id, baseUrl, ...settings })));
  return service.openPool(ids, { concurrency, maxRetries: 2 });
}
