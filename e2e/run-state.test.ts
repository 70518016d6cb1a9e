import { copyFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import fc from 'fast-check';
import { expect, onTestFinished, test, vi } from 'vitest';
import type { Engine } from '../electron/engine';
import type { JudgeSetup } from '../shared/api/judges';
import { isUnderWay } from '../shared/api/runs';
import { scratchFolder, startEngine } from './support/engine';
import { inventedCases } from './support/invented-cases';
import { endpointForTest, honestPanel, importedReview } from './support/judged-review';
import { openUnorderedWindow } from './support/unordered-window';

const TOKENS_A_REQUEST = 100_000;

const steps = fc.array(
  fc.oneof(
    { weight: 5, arbitrary: fc.constant(['goOn']) },
    { weight: 3, arbitrary: fc.constantFrom(['halt', 'run.pause'], ['halt', 'run.pause'], ['halt', 'run.cancel']) },
    { weight: 2, arbitrary: fc.constant(['openOther']) },
    { weight: 1, arbitrary: fc.constant(['restart']) },
    { weight: 2, arbitrary: fc.tuple(fc.constant('tick'), fc.subarray(['a', 'b'], { minLength: 1 })) },
    { weight: 2, arbitrary: fc.tuple(fc.constant('budget'), fc.constantFrom(undefined, 1.5, 3.5)) },
    { weight: 4, arbitrary: fc.constant(['judgeReplies']) },
    { weight: 3, arbitrary: fc.constant(['engineReports']) },
    { weight: 10, arbitrary: fc.tuple(fc.constant('deliver'), fc.nat(7)) },
    { weight: 3, arbitrary: fc.tuple(fc.constant('deliverAll'), fc.constantFrom('oldest first', 'newest first')) },
  ),
  { minLength: 30, maxLength: 60, size: 'max' },
);

/** Two copies of a review, one window, and judges that reply only when a step lets them. */
async function startWorld(original: string) {
  const folder = scratchFolder();
  const paths = ['first', 'second'].map((name) => join(folder, `${name}.review`));
  for (const path of paths) copyFileSync(original, path);
  const held: (() => void)[] = [];
  const usage = { prompt_tokens: TOKENS_A_REQUEST, completion_tokens: 0 };
  const endpoint = await endpointForTest({
    reply: (request) => new Promise((resolve) => held.push(() => resolve({ content: honestPanel(request), usage }))),
  });
  const faults: string[] = [];
  const cancelled = new Set<string>();
  let engine: Engine;
  let window: Awaited<ReturnType<typeof openUnorderedWindow>>;
  let setup: JudgeSetup;
  let busy: Set<string>;
  let shown = 0;

  async function launch() {
    engine = await startEngine({ folder });
    await engine.call('judges.define', { judges: ['a', 'b'].map((id) => ({ id, model: id, baseUrl: endpoint.url })) });
    setup = await engine.call('judges.list', {});
    window = await openUnorderedWindow(engine);
    busy = new Set();
    const { useApp, ageOf } = window;
    useApp.subscribe((now, before) => {
      for (const [review, then] of Object.entries(before.runs)) {
        const run = now.runs[review];
        if (!run || ageOf(run) < ageOf(then))
          faults.push(`went back from ${then.status?.state} to ${run?.status?.state}`);
      }
    });
    void window.openFiles([paths[shown]]);
    await window.deliverAll('oldest first');
    window.changeChoices(state().review, { findIrrelevant: false });
  }
  const state = () => window.useApp.getState();
  const options = () => window.chosenOptions(state().review, setup, [], window.latestRun(state()));
  /** As a button does, it ignores presses until the last one has been answered. */
  function press(button: string, work: () => Promise<unknown>) {
    const pressed = busy;
    if (pressed.has(button)) return;
    pressed.add(button);
    work()
      .catch((error) => faults.push(`${button}: ${error.message}`))
      .finally(() => pressed.delete(button));
  }

  const actions = {
    goOn() {
      if (!window.latestRun(state())) return;
      if (options().roles.judge.length === 0) actions.tick(['a']);
      press('go on', () => window.continueRun(state().review, { ...options(), findIrrelevant: false, concurrency: 1 }));
    },
    halt(how) {
      const { review } = state().review;
      if (!isUnderWay(window.latestRun(state())?.status ?? null)) return;
      if (how === 'run.cancel') cancelled.add(review);
      press(how, () => window.haltRun(review, how));
    },
    openOther: () =>
      press('open', () => {
        shown = 1 - shown;
        return window.openFiles([paths[shown]]);
      }),
    async restart() {
      window.close();
      await engine.close();
      await launch();
    },
    tick: (judge) => window.changeChoices(state().review, { roles: { judge } }),
    budget: (requests) =>
      window.changeChoices(state().review, { tokenBudget: requests && requests * TOKENS_A_REQUEST }),
    async judgeReplies() {
      await sleep(10);
      for (const reply of held.splice(0)) reply();
      await sleep(10);
    },
    engineReports: () => vi.advanceTimersToNextTimer(),
    deliver: (place) => window.deliver(place),
    deliverAll: (order) => window.deliverAll(order),
  };

  /** What the Judge screen and the status bar draw, beside what the engine holds. */
  async function compare() {
    const facts = (status) => {
      const { id, state, done, total, requests, inputTokens } = status ?? {};
      return { id, state, done, total, requests, inputTokens };
    };
    const { review, runs } = state();
    const screen = {
      panel: review.panel,
      options: runs[review.review]?.options,
      run: facts(runs[review.review]?.status),
      elsewhere: window.otherRuns(state()).map(({ status }) => facts(status)),
    };
    const stored = await Promise.all(
      [paths[shown], paths[1 - shown]].map(async (path) => {
        const info = await engine.call('review.open', { path });
        return { info, list: await engine.call('run.list', { review: info.review }) };
      }),
    );
    for (const { info, list } of stored) {
      const states = list.map(({ status }) => status.state);
      // Otherwise its spending and its budget would have started again.
      expect(
        states.slice(0, -1).filter((it) => it !== 'finished'),
        'runs that were given up',
      ).toEqual([]);
      if (!cancelled.has(info.review)) expect(states).not.toContain('cancelled');
    }
    const [here, there] = stored.map(({ list }) => list.at(-1));
    expect(screen).toEqual({
      panel: stored[0].info.panel,
      options: here?.options ?? null,
      run: facts(here?.status),
      elsewhere: isUnderWay(there?.status ?? null) ? [facts(there.status)] : [],
    });
  }

  await launch();
  return {
    faults,
    async step([name, argument]) {
      await actions[name](argument);
      await window.answered();
    },
    /** Replies that were on their way are saved, and the window reads again what it was told has changed. */
    settle: () =>
      vi.waitFor(
        async () => {
          vi.advanceTimersByTime(1000);
          await window.deliverAll('newest first');
          await compare();
        },
        { timeout: 10_000 },
      ),
    async close() {
      window.close();
      await engine.close();
    },
  };
}

test("in whatever order events and replies arrive, the screen ends at the engine's run and never goes back", async () => {
  const { engine, path } = await importedReview(inventedCases(2));
  await engine.close();
  vi.useFakeTimers({ toFake: ['setInterval', 'clearInterval'] });
  onTestFinished(() => {
    vi.useRealTimers();
    vi.unstubAllGlobals();
  });
  await fc.assert(
    fc.asyncProperty(steps, async (sequence) => {
      const world = await startWorld(path);
      try {
        for (const step of sequence) await world.step(step);
        await world.settle();
        expect(world.faults).toEqual([]);
      } finally {
        await world.close();
      }
    }),
    { seed: 13, numRuns: 8, endOnFailure: true },
  );
});
