import { spawnSync } from 'node:child_process';
import { copyFileSync, mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join, posix } from 'node:path';
import { afterAll, expect, test } from 'vitest';
import { root } from '../electron/scripts/checkout.mjs';
import { importFaults } from '../electron/scripts/import-rules.mjs';
import { scratchFolder } from './support/engine';

const folder = mkdtempSync(join(tmpdir(), 'second-opinion-layers-'));
for (const name of ['biome.json', '.gitignore']) copyFileSync(join(root, name), join(folder, name));
afterAll(() => rmSync(folder, { recursive: true }));

function lint(file: string, source: string) {
  mkdirSync(dirname(join(folder, file)), { recursive: true });
  writeFileSync(join(folder, file), source);
  const biome = join(root, 'node_modules/@biomejs/biome/bin/biome');
  return spawnSync(process.execPath, [biome, 'lint', '--colors=off', file], { cwd: folder, encoding: 'utf8' });
}

test.each([
  ['renderer/features/home/a.ts', '../../../electron/engine'],
  ['renderer/a.ts', 'electron'],
  ['renderer/a.ts', 'node:fs'],
  ['shared/a.ts', 'node:path'],
  ['shared/a.ts', '../renderer/client'],
  ['shared/rubric/a.ts', '../../electron/engine/host'],
  ['electron/engine/store/a.ts', '../../web/server'],
  ['electron/engine/a.ts', '../../renderer/client'],
  ['electron/engine/a.ts', 'electron'],
  ['electron/engine/a.ts', '../../e2e/support/fake-endpoint'],
  ['electron/cli/commands/a.ts', '../../engine/store/draft'],
  ['electron/web/a.ts', 'electron'],
  ['electron/desktop/a.ts', '../engine/host'],
  ['electron/main.ts', './engine/context'],
])('the linter stops %s from importing %s', (file, target) => {
  for (const source of [`export { a } from '${target}';\n`, `export const a = import('${target}');\n`]) {
    const { status, stderr } = lint(file, source);
    expect(stderr).toMatch(/noRestrictedImports|noNodejsModules/);
    expect(status).toBe(1);
  }
});

test.each([
  ['renderer/a.ts', '../shared/api'],
  ['electron/engine/a.ts', '../../shared/api'],
  ['electron/cli/a.ts', '../engine'],
  ['electron/web/a.ts', '../engine/index'],
  ['electron/desktop/a.ts', 'electron'],
])('the linter lets %s import %s', (file, target) => {
  expect(lint(file, `export { a } from '${target}';\n`).status).toBe(0);
});

function faultsOf(imports: [from: string, to: string][]) {
  const project = scratchFolder();
  for (const path of imports.flat()) {
    mkdirSync(dirname(join(project, path)), { recursive: true });
    const targets = imports.flatMap(([from, to]) => (from === path ? posix.relative(posix.dirname(from), to) : []));
    writeFileSync(join(project, path), targets.map((to) => `import('./${to.replace(/\.tsx?$/, '')}');\n`).join(''));
  }
  return importFaults(project);
}

test.each([
  ['electron/engine/store/a.ts', 'electron/engine/review/b.ts', 'floors below'],
  ['electron/engine/team/a.ts', 'electron/engine/runs/b.ts', 'floors below'],
  ['electron/engine/new/a.ts', 'electron/engine/store/b.ts', 'needs a floor'],
  ['electron/engine/results/a.ts', 'shared/methods/rubric/b.ts', 'may import a method'],
  ['renderer/features/home/a.tsx', 'renderer/methods/exam/b.tsx', 'may import a method'],
  ['renderer/methods/rubric/a.tsx', 'shared/methods/exam/b.ts', 'may import a method'],
  ['renderer/shell/a.tsx', 'renderer/methods/table.ts', 'handed down'],
  ['electron/cli/a.ts', 'electron/scripts/b.mjs', 'do not ship'],
])('the layout stops %s from importing %s', (from, to, rule) => {
  expect(faultsOf([[from, to]])).toEqual([expect.stringContaining(rule)]);
});

test('the layout allows no circle of folders, however long, and lets a method use its own and lower floors', () => {
  const chain: [string, string][] = [
    ['shared/a/one.ts', 'shared/b/one.ts'],
    ['shared/b/two.ts', 'shared/c.ts'],
    ['electron/engine/methods/exam/a.ts', 'shared/methods/exam/b.ts'],
    ['electron/engine/methods/exam/a.ts', 'electron/engine/runs/b.ts'],
  ];
  expect(faultsOf(chain)).toEqual([]);
  expect(faultsOf([...chain, ['shared/c.ts', 'shared/a/two.ts']]).map((fault) => fault.split(':')[0])).toEqual([
    'shared/a is in a circle',
    'shared/b is in a circle',
  ]);
});

test('the lockfile names no registry, and holds the optional packages of every system', () => {
  const lockfile = readFileSync(join(root, 'package-lock.json'), 'utf8');
  expect(lockfile).not.toContain('"resolved"');
  const packages: Record<string, { optionalDependencies?: object }> = JSON.parse(lockfile).packages;
  const locked = new Set(Object.keys(packages).map((path) => path.replace(/^.*node_modules\//, '')));
  const optional = Object.values(packages).flatMap((each) => Object.keys(each.optionalDependencies ?? {}));
  expect(optional.filter((name) => !locked.has(name))).toEqual([]);
});
