import { join } from 'node:path';
import { defineConfig } from '@playwright/test';
import { installedElectron } from './electron/cli/electron-binary.mjs';
import { root } from './electron/scripts/checkout.mjs';
import { chromiumArguments, installedChromium } from './electron/scripts/programs.mjs';

const chromium = installedChromium();
const electron = installedElectron(join(root, 'node_modules', 'electron'));

export default defineConfig<{ electronBinary: string | null }>({
  testDir: 'e2e',
  testMatch: '**/*.spec.ts',
  globalSetup: './e2e/support/build-for-journeys.ts',
  workers: 1,
  forbidOnly: Boolean(process.env.CI),
  reporter: 'list',
  timeout: 240_000,
  expect: { timeout: 30_000 },
  projects: [
    {
      name: 'browser',
      use: { launchOptions: { executablePath: chromium ?? undefined, args: chromiumArguments } },
    },
    ...(electron ? [{ name: 'desktop', use: { electronBinary: electron } }] : []),
  ],
});
