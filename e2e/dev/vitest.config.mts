import { defineConfig } from 'vitest/config';

// This copies the clone and builds the engine several times, so it is not part of `npm test`.
export default defineConfig({
  test: {
    include: ['e2e/dev/*.check.ts'],
    reporters: 'verbose',
    testTimeout: 300_000,
    hookTimeout: 300_000,
    expect: { poll: { timeout: 60_000 } },
  },
});
