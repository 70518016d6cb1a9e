import { defineConfig } from 'vitest/config';

// One file at a time, since the figures mean nothing on a busy machine.
export default defineConfig({
  test: {
    include: ['e2e/bench/*.check.ts'],
    fileParallelism: false,
    disableConsoleIntercept: true,
    reporters: 'verbose',
    testTimeout: 4 * 3_600_000,
    hookTimeout: 4 * 3_600_000,
  },
});
