import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { parse } from 'yaml';

test('each launch of the portable app unpacks into a folder of its own', () => {
  expect(parse(readFileSync('electron-builder.yml', 'utf8')).portable.unpackDirName).toBe(true);
  // The builder's documentation says otherwise, so an upgrade that changes this rule has to be noticed.
  expect(readFileSync('node_modules/app-builder-lib/out/targets/nsis/NsisTarget.js', 'utf8')).toMatch(
    /if \(typeof unpackDirName === "string" \|\| !unpackDirName\) \{\s+defines\.UNPACK_DIR_NAME =/,
  );
});
