import { join } from 'node:path';
import { defineConfig } from '@playwright/test';
import { root } from './electron/launch/checkout.mjs';
import { installedChromium, installedElectron } from './electron/launch/programs.mjs';

const chromium = installedChromium();
const electron = installedElectron(join(root, 'node_modules', 'electron'));

// Without this, Chromium calls its maker's services in the background.
const loopbackOnly = '--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1, EXCLUDE localhost';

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
      use: { launchOptions: { executablePath: chromium ?? undefined, args: ['--disable-quic', loopbackOnly] } },
    },
    ...(electron ? [{ name: 'desktop', use: { electronBinary: electron } }] : []),
  ],
});
