import { join, relative, sep } from 'node:path';
import { createServer, runnerImport } from 'vite';
import { root } from '../checkout.mjs';
import { EngineProcess } from './engine-process.mjs';

const engineSources = ['shared', 'electron/engine', 'electron/web', 'electron/cli'];

/** @type {(path: string) => boolean} */
function isEngineSource(path) {
  const name = relative(root, path).replaceAll(sep, '/');
  return /(?<!\.test)\.tsx?$/.test(name) && engineSources.some((folder) => name.startsWith(`${folder}/`));
}

/**
 * Serves the renderer with Vite's hot reload, and restarts the engine behind it when its source changes.
 * @param {NodeJS.ProcessEnv} env the engine's environment
 * @returns {Promise<string>} the page's address, which lasts across those restarts
 */
export async function startDevServer(env) {
  const engine = new EngineProcess(env);
  /** @type {{ module: typeof import('./forward') }} */
  const { module } = await runnerImport(join(root, 'electron/scripts/dev/forward.ts'));
  const { token, nonce, handle } = module.createForwarder(engine);
  const vite = await createServer({
    configFile: join(root, 'vite.config.mts'),
    cacheDir: join(root, '.cache/vite'),
    clearScreen: false,
    html: { cspNonce: nonce },
    server: {
      host: '127.0.0.1',
      cors: false,
      // By default Vite serves any file of the clone with no token, and the clone may hold reviews.
      fs: { allow: ['renderer', 'shared', 'assets', 'node_modules', '.cache/vite'].map((name) => join(root, name)) },
    },
    plugins: [
      {
        name: 'second-opinion-engine',
        // Vite runs this again when it restarts itself after a change of its configuration.
        configureServer({ middlewares, watcher }) {
          middlewares.use(handle);
          watcher.add(engineSources.map((folder) => join(root, folder)));
          watcher.on('all', (_event, path) => isEngineSource(path) && restartEngine());
        },
      },
    ],
  });

  async function restartEngine() {
    const restarting = engine.restart();
    const address = await restarting;
    if (engine.address !== restarting) return;
    // The old engine's handles of open reviews ended with it. A reload opens the same review and screen again.
    if (address) vite.ws.send({ type: 'full-reload' });
    else vite.ws.send({ type: 'error', err: { message: 'The engine did not start. See the terminal.', stack: '' } });
  }

  await engine.restart();
  await vite.listen();
  return `${vite.resolvedUrls?.local[0]}?token=${token}`;
}
