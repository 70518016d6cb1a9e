import { defineConfig } from 'vitest/config';

const halfAnHour = 1_800_000;

export default defineConfig({
  test: { include: ['**/*.check.ts'], testTimeout: halfAnHour, hookTimeout: halfAnHour, reporters: 'verbose' },
});
