import { defineConfig } from 'vitest/config';

// These install from the registry and take minutes, so they are not part of `npm test`.
export default defineConfig({
  test: {
    include: ['e2e/install/*.check.ts'],
    fileParallelism: false,
    reporters: 'verbose',
    testTimeout: 900_000,
    hookTimeout: 900_000,
  },
});
