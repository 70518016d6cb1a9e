// What a command can have done early, while it waits for something else. This file loads nothing big itself.

export { startWorker } from './jobs/workers';

/** Loads what a run's first request needs. Whatever fails here fails again in the run, where it is reported. */
export function loadJudging(): void {
  setImmediate(() => {
    // Node loads its web classes at their first use.
    void new Headers();
    void Promise.allSettled([
      import('./judges/endpoint/channel'),
      import('undici'),
      import('./methods/rubric/judging/planner'),
      import('./methods/rubric/guideline/planner'),
    ]);
  });
}
