import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { createInterface } from 'node:readline';
import { fileURLToPath } from 'node:url';

const script = fileURLToPath(new URL('build-and-serve.mjs', import.meta.url));

/** The engine behind the released web host, in a process that can be replaced by a newly built one. */
export class EngineProcess {
  /**
   * The host's address, with its token. It is pending during a restart, and null if the engine did not start.
   * @type {Promise<URL | null>}
   */
  address = Promise.resolve(null);
  #env;
  #restartIsQueued = false;
  /** @type {() => Promise<unknown>} */
  #stop = async () => undefined;

  /** @param {NodeJS.ProcessEnv} env */
  constructor(env) {
    this.#env = env;
  }

  /**
   * One build runs at a time, and the changes that arrive during it share the next one.
   * @returns {Promise<URL | null>}
   */
  restart() {
    if (this.#restartIsQueued) return this.address;
    this.#restartIsQueued = true;
    this.address = this.address.then(async () => {
      await this.#stop();
      this.#restartIsQueued = false;
      return this.#start();
    });
    return this.address;
  }

  /** @returns {Promise<URL | null>} */
  #start() {
    const child = spawn(process.execPath, [script, '--no-open'], { env: this.#env });
    const kill = () => void child.kill();
    process.on('exit', kill);
    const ended = once(child, 'close').then(() => process.off('exit', kill));
    this.#stop = () => {
      kill();
      return ended;
    };
    createInterface(child.stderr).on('line', (line) => console.error(`[engine] ${line}`));
    return new Promise((resolve) => {
      createInterface(child.stdout).on('line', (line) => {
        const address = URL.parse(line);
        if (address?.searchParams.has('token')) resolve(address);
        else console.log(`[engine] ${line}`);
      });
      void ended.then(() => resolve(null));
    });
  }
}
