import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { expect, test } from 'vitest';
import { parse } from 'yaml';

test('each launch of the portable app unpacks into a folder of its own', () => {
  expect(parse(readFileSync('electron-builder.yml', 'utf8')).portable.unpackDirName).toBe(true);
  // The builder's documentation says otherwise, so an upgrade that changes this rule has to be noticed.
  expect(readFileSync('node_modules/app-builder-lib/out/targets/nsis/NsisTarget.js', 'utf8')).toMatch(
    /if \(typeof unpackDirName === "string" \|\| !unpackDirName\) \{\s+defines\.UNPACK_DIR_NAME =/,
  );
});

test('the AppImage is not started without its sandbox', () => {
  const config = parse(readFileSync('electron-builder.yml', 'utf8'));
  const helper = { computeDesktopEntry: async (_options, command) => command };
  const require = createRequire(import.meta.url);
  // The builder's modules import each other, and load only from its entry.
  require('app-builder-lib');
  const { default: AppImageTarget } = require('app-builder-lib/out/targets/appimage/AppImageTarget');
  const packager = { config, platformSpecificBuildOptions: config.linux, appInfo: {} };
  return expect(new AppImageTarget('', packager, helper, '').desktopEntry.value).resolves.toBe('AppRun %U');
});
