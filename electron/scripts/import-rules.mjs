// The arrows between folders. Biome holds the ones between layers, which need no knowledge of the whole graph.
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join, posix } from 'node:path';

/** The engine's floors, from the bottom. A folder uses only those on lower floors. */
const floors = [
  ['host.ts'],
  ['files'],
  ['app', 'judges', 'store', 'import', 'jobs'],
  ['review', 'evidence', 'encodings', 'masks', 'export'],
  ['team', 'runs', 'results'],
  ['context.ts', 'batches', 'trees', 'hand', 'home'],
  ['methods'],
  ['engine.ts', 'worker.ts', 'head-start.ts'],
  ['library.ts'],
  ['index.ts'],
];

/** Beside a method's own folders, only the tables of methods, the commands, their head start and the library's entry may name one. */
const mayImportMethods = /\/methods\/table\.ts$|^electron\/cli\/|^electron\/engine\/(head-start|library|index)\.ts$/;
const mayImportTables =
  /^shared\/api\.ts$|^renderer\/main\.tsx$|^electron\/cli\/|^electron\/engine\/(engine|worker|library|index)\.ts$/;

/** @typedef {[from: string, to: string]} Import */

/**
 * @param {string} root
 * @returns {Import[]} every import of one source file by another, with paths from the root
 */
function importsIn(root) {
  const sources = new Set(
    ['shared', 'electron', 'renderer']
      .filter((layer) => existsSync(join(root, layer)))
      .flatMap((layer) =>
        readdirSync(join(root, layer), { recursive: true, encoding: 'utf8' }).map((path) =>
          posix.join(layer, path.replaceAll('\\', '/')),
        ),
      )
      .filter((path) => /\.(tsx?|mjs)$/.test(path) && !/\.test\.tsx?$/.test(path)),
  );
  return [...sources].flatMap((from) =>
    [...readFileSync(join(root, from), 'utf8').matchAll(/\b(?:from |import[ (])'(\.[^']*)'/g)].flatMap(
      ([, name = '']) => {
        const to = ['.ts', '.tsx', '/index.ts', '']
          .map((ending) => posix.join(posix.dirname(from), name + ending))
          .find((path) => sources.has(path));
        return to ? [/** @type {Import} */ ([from, to])] : [];
      },
    ),
  );
}

/** @type {(path: string) => string | undefined} */
const methodOf = (path) => /\/methods\/([^/]+)\//.exec(path)?.[1];
/** @type {(path: string) => string | undefined} */
const enginePartOf = (path) => /^electron\/engine\/([^/]+)/.exec(path)?.[1];

/**
 * @param {Import} arrow
 * @returns {string | null} the rule that it breaks
 */
function brokenRule([from, to]) {
  if (methodOf(to) && methodOf(to) !== methodOf(from) && !mayImportMethods.test(from)) {
    return 'Only the tables of methods, the commands and the library may import a method.';
  }
  if (to.endsWith('/methods/table.ts') && !mayImportTables.test(from)) {
    return 'The table of methods is handed down from the top, and is not imported.';
  }
  if (to.startsWith('electron/scripts/') && !from.startsWith('electron/scripts/')) return 'Scripts do not ship.';
  const [user, used] = [enginePartOf(from), enginePartOf(to)];
  if (!user || !used || user === used) return null;
  const [above = -1, below = -1] = [user, used].map((part) => floors.findIndex((floor) => floor.includes(part)));
  if (above < 0 || below < 0) return 'Each part of the engine needs a floor in electron/scripts/import-rules.mjs.';
  return above > below ? null : 'A part of the engine uses only the floors below it.';
}

/**
 * Circles among the entries of one folder, where at least one of them is a folder itself.
 * @param {Import[]} imports
 * @returns {string[]}
 */
function circles(imports) {
  /** @type {Map<string, Map<string, Import>>} */
  const uses = new Map();
  for (const arrow of imports) {
    const [from = [], to = []] = arrow.map((path) => path.split('/'));
    const depth = from.findIndex((name, at) => name !== to[at]) + 1;
    const [user = '', used = ''] = [from, to].map((path) => path.slice(0, depth).join('/'));
    uses.set(user, (uses.get(user) ?? new Map()).set(used, arrow));
  }
  return [...uses.keys()]
    .filter((entry) => !posix.extname(entry))
    .flatMap((folder) => {
      /** @type {Map<string, Import[]>} */
      const routes = new Map([[folder, []]]);
      for (const [entry, route] of routes) {
        for (const [next, arrow] of uses.get(entry) ?? []) {
          const longer = [...route, arrow];
          if (next === folder)
            return [`${folder} is in a circle: ${longer.map((it) => it.join(' imports ')).join('; ')}.`];
          if (!routes.has(next)) routes.set(next, longer);
        }
      }
      return [];
    });
}

/**
 * @param {string} root
 * @returns {string[]} one sentence for each import that the layout forbids
 */
export function importFaults(root) {
  const imports = importsIn(root);
  const forbidden = imports.flatMap((arrow) => {
    const rule = brokenRule(arrow);
    return rule ? [`${arrow[0]} imports ${arrow[1]}. ${rule}`] : [];
  });
  return [...forbidden, ...circles(imports)];
}
