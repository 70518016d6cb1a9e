const REST_MS = 300;

export interface Refresher {
  request(): void;
  stop(): void;
}

/**
 * Runs `load` on request, never twice at once, and once more if it was asked meanwhile. It rests between loads for
 * at least as long as the last one took, so the stream of changes from a run cannot swamp the engine.
 */
export function createRefresher(load: () => Promise<void>): Refresher {
  let busy = false;
  let wanted = false;
  let stopped = false;
  async function drain(): Promise<void> {
    busy = true;
    while (wanted && !stopped) {
      wanted = false;
      const began = performance.now();
      await load();
      await new Promise((resolve) => setTimeout(resolve, Math.max(REST_MS, performance.now() - began)));
    }
    busy = false;
  }
  return {
    request(): void {
      wanted = true;
      if (!busy) void drain();
    },
    stop(): void {
      stopped = true;
    },
  };
}
