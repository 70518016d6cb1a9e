import { vi } from 'vitest';
import type { Engine } from '../../electron/engine';

/**
 * The window's own state and actions, with nothing drawn, on a real engine. Every reply and event waits in `inbox`
 * until the test delivers it. `ageOf` gives the order in which the engine sent them.
 */
export async function openUnorderedWindow(engine: Engine) {
  const inbox: (() => void)[] = [];
  const ages = new WeakMap<object, number>();
  let sent = 0;
  let unanswered = 0;
  let open = true;
  let unsubscribe = () => {};
  function post(content: unknown, deliver: () => void) {
    if (content instanceof Object) ages.set(content, ++sent);
    inbox.push(deliver);
  }

  vi.resetModules();
  vi.stubGlobal('sessionStorage', { getItem: () => null, setItem: () => undefined });
  // There is no other tab, so every lock is free.
  vi.stubGlobal('navigator', { locks: { request: async (_name, _options, hold) => hold({}) } });
  vi.stubGlobal('secondOpinion', {
    call: (name: string, input: unknown) =>
      new Promise((resolve) => {
        if (!open) return;
        unanswered += 1;
        void engine.dispatch(name, input).then((result) => {
          unanswered -= 1;
          post(result.ok && result.value, () => resolve(result));
        });
      }),
    listen(listener: (pushed: unknown) => void) {
      unsubscribe = engine.subscribe((event) => post(event, () => listener({ from: 'engine', event })));
    },
  });
  const parts = {
    ...(await import('../../renderer/app/start')),
    ...(await import('../../renderer/app/store')),
    ...(await import('../../renderer/app/runs')),
    ...(await import('../../renderer/app/navigation')),
    ...(await import('../../renderer/features/judges/run-actions')),
    ...(await import('../../renderer/features/judges/run-choices')),
  };

  /** Waits until the engine has answered every call that was made. */
  async function answered() {
    do await new Promise((resolve) => setTimeout(resolve, 1));
    while (unanswered > 0);
  }
  async function deliver(place: number) {
    inbox.splice(place % Math.max(inbox.length, 1), 1)[0]?.();
    await answered();
  }
  /** Delivers everything, and whatever that leads to. */
  async function deliverAll(order: 'oldest first' | 'newest first') {
    await answered();
    while (inbox.length > 0) await deliver(order === 'oldest first' ? 0 : inbox.length - 1);
  }
  void parts.startApp();
  await deliverAll('oldest first');
  return {
    ...parts,
    answered,
    deliver,
    deliverAll,
    ageOf: (content: object) => ages.get(content) ?? 0,
    close() {
      open = false;
      unsubscribe();
    },
  };
}
