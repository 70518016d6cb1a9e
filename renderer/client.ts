import type { ApiEvent, Caller, CallName, Input, Output } from '../shared/api';
import type { Bridge, FileChoice, HostEvent } from '../shared/bridge';
import { unwrap } from '../shared/errors';
import { createBrowserBridge } from './browser-bridge';

declare global {
  /** Set by Electron's preload script. */
  var secondOpinion: Bridge<File> | undefined;
}

/** The engine and the user's files, the same on both hosts. Every promise rejects with a `UserError`. */
export interface Client {
  kind: 'desktop' | 'browser';
  call: Caller;
  subscribe(listener: (event: ApiEvent) => void): () => void;
  /** Events that came before the first listener, such as a file named at launch, are kept for it. */
  onHostEvent(listener: (event: HostEvent) => void): () => void;
  /** Empty if the user cancels. Call it straight from a click or a key press, as browsers demand. */
  chooseFiles(choice?: FileChoice): Promise<string[]>;
  pathsOfDropped(files: ArrayLike<File>): Promise<string[]>;
  /** Gives the saved file's path (its name, in a browser), or null if the user cancels. */
  saveAs(suggestedName: string, write: (output: string) => Promise<unknown>): Promise<string | null>;
}

function createClient(kind: Client['kind'], bridge: Bridge<File>): Client {
  const engineListeners = new Set<(event: ApiEvent) => void>();
  const hostListeners = new Set<(event: HostEvent) => void>();
  const undelivered: HostEvent[] = [];
  let listening = false;

  function add<Listener>(listeners: Set<Listener>, listener: Listener): () => void {
    listeners.add(listener);
    if (!listening) {
      listening = true;
      bridge.listen((pushed) => {
        if (pushed.from === 'engine') for (const notify of [...engineListeners]) notify(pushed.event);
        else if (hostListeners.size === 0) undelivered.push(pushed.event);
        else for (const notify of [...hostListeners]) notify(pushed.event);
      });
    }
    return () => void listeners.delete(listener);
  }

  return {
    kind,
    call: async <Name extends CallName>(name: Name, input: Input<Name>) =>
      unwrap(await bridge.call(name, input)) as Output<Name>,
    subscribe: (listener) => add(engineListeners, listener),
    onHostEvent(listener) {
      for (const event of undelivered.splice(0)) listener(event);
      return add(hostListeners, listener);
    },
    chooseFiles: async ({ extensions = [], multiple = false } = {}) =>
      unwrap(await bridge.chooseFiles({ extensions: extensions.map((each) => each.replace(/^\./, '')), multiple })),
    pathsOfDropped: async (files) => unwrap(await bridge.pathsOfDropped(Array.from(files))),
    async saveAs(suggestedName, write) {
      const output = unwrap(await bridge.chooseOutput(suggestedName));
      if (output === null) return null;
      await write(output);
      return unwrap(await bridge.deliver(output));
    },
  };
}

export const client: Client = globalThis.secondOpinion
  ? createClient('desktop', globalThis.secondOpinion)
  : createClient('browser', createBrowserBridge());
