import { spawnSync } from 'node:child_process';
import { readdirSync, writeFileSync } from 'node:fs';
import { hostname } from 'node:os';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { scratchFolder } from '../../../e2e/support/engine';
import { writeWhole } from './files';
import { temporaryPrefix } from './temporary-names';

test("a write clears up a killed process's draft, and keeps the user's files whose names start alike", async () => {
  const folder = scratchFolder();
  const prefix = temporaryPrefix(hostname(), spawnSync(process.execPath, ['-e', '']).pid);
  const hers = [`${prefix}12-25.review`, `${prefix}backup`, `.${prefix}notes.txt`];
  for (const name of [...hers, `.${prefix}0123456789ab.partial.xlsx`]) writeFileSync(join(folder, name), 'Kept?');
  await writeWhole(join(folder, 'out.json'), (partial) => writeFileSync(partial, '{}'));
  expect(readdirSync(folder).sort()).toEqual([...hers, 'out.json'].sort());
});
