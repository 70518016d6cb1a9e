import { defineConfig } from 'vitest/config';

export default defineConfig({
  test: {
    include: ['{shared,electron,renderer}/**/*.test.{ts,tsx}', 'e2e/**/*.test.ts'],
    globalSetup: 'e2e/support/build-for-tests.ts',
    testTimeout: 120_000,
    hookTimeout: 120_000,
  },
});
