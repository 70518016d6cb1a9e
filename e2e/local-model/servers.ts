import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { type AddressInfo, createServer } from 'node:net';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';

export interface ModelServer {
  /** The base URL, ending in `/v1`. */
  url: string;
  /** What a client of this server needs in its environment. */
  env: NodeJS.ProcessEnv;
  stop(): Promise<void>;
}

async function freePort(): Promise<number> {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const { port } = server.address() as AddressInfo;
  await once(server.close(), 'close');
  return port;
}

async function serve(program: string, args: string[], port: number, env: NodeJS.ProcessEnv): Promise<ModelServer> {
  const child = spawn(program, args, { env, stdio: ['ignore', 'ignore', 'pipe'] });
  let log = '';
  child.stderr.on('data', (data) => {
    log = (log + data).slice(-4000);
  });
  const exited = once(child, 'exit');
  const url = `http://127.0.0.1:${port}/v1`;
  while (!(await fetch(`${url}/models`).catch(() => null))?.ok) {
    if (child.exitCode !== null || child.signalCode !== null) throw new Error(`${program} stopped:\n${log}`);
    await sleep(300);
  }
  const stop = async (): Promise<void> => {
    child.kill();
    await exited;
  };
  return { url, env, stop };
}

export async function startLlamaServer(program: string, gguf: string, context: number): Promise<ModelServer> {
  const port = await freePort();
  const options = { model: gguf, alias: 'tiny', host: '127.0.0.1', port, 'ctx-size': context, threads: 1, parallel: 1 };
  const args = Object.entries(options).flatMap(([name, value]) => [`--${name}`, String(value)]);
  return serve(program, args, port, process.env);
}

/** Keeps its models and its identity in `home`, apart from any Ollama of the user's. */
export async function startOllama(program: string, home: string, context: number): Promise<ModelServer> {
  const port = await freePort();
  return serve(program, ['serve'], port, {
    ...process.env,
    HOME: home,
    OLLAMA_HOST: `127.0.0.1:${port}`,
    OLLAMA_MODELS: join(home, 'models'),
    OLLAMA_CONTEXT_LENGTH: String(context),
    OLLAMA_NO_CLOUD: '1',
  });
}
