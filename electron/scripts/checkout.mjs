// Readies a checkout. This runs before anything is installed, so it may use only Node itself.
import { spawnSync } from 'node:child_process';
import { existsSync, lstatSync, readdirSync, readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

export const root = fileURLToPath(new URL('../..', import.meta.url));

/** Each part's last-written output, and the folders that it is built from. */
const parts = {
  node: { output: 'dist/preload/preload.js', sources: ['shared', 'electron', 'assets'] },
  renderer: { output: 'dist/renderer/index.html', sources: ['shared', 'renderer', 'assets'] },
};

/**
 * Says why a script cannot go on, and ends it.
 * @param {string} message
 * @returns {never}
 */
export function giveUp(message) {
  console.error(message);
  process.exit(1);
}

/**
 * Installs the locked packages unless they are there. None needs its install script, so no compiler is ever called.
 * @returns {void}
 */
export function installIfStale() {
  const [major = 0, minor = 0] = process.versions.node.split('.').map(Number);
  if (major < 20 || (major === 20 && minor < 19)) {
    giveUp(`Second Opinion needs Node.js 20.19 or later, and this is ${process.version}. See https://nodejs.org.`);
  }
  if (isInstalled()) return;
  console.error('Installing packages. This happens once, and takes a minute or two.');
  const command = 'npm ci --ignore-scripts --include=dev --no-audit --no-fund --loglevel=error';
  if (spawnSync(command, { cwd: root, shell: true, stdio: ['ignore', 2, 2] }).status !== 0) {
    giveUp('The packages could not be installed; the cause is above. Check that npm can reach its registry.');
  }
}

/** @returns {boolean} */
function isInstalled() {
  // A linked folder serves other checkouts too, and `npm ci` would empty it.
  if (lstatSync(join(root, 'node_modules'), { throwIfNoEntry: false })?.isSymbolicLink()) return true;
  const installed = packagesIn('node_modules/.package-lock.json');
  return Object.entries(packagesIn('package-lock.json')).every(
    ([path, { version, optional }]) => path === '' || optional || installed[path]?.version === version,
  );
}

/**
 * @param {string} lockfile
 * @returns {Record<string, { version: string, optional?: boolean }>}
 */
function packagesIn(lockfile) {
  const path = join(root, lockfile);
  return existsSync(path) ? JSON.parse(readFileSync(path, 'utf8')).packages : {};
}

/**
 * Runs an installed package's command. Naming its script spares us Windows's shell shims.
 * @param {string} name
 * @param {string[]} args
 * @param {import('node:child_process').SpawnSyncOptions} options
 * @returns {boolean} whether it succeeded
 */
export function runTool(name, args, options = {}) {
  const folder = join(root, 'node_modules', name);
  const { bin } = JSON.parse(readFileSync(join(folder, 'package.json'), 'utf8'));
  const script = join(folder, typeof bin === 'string' ? bin : Object.values(bin)[0]);
  return spawnSync(process.execPath, [script, ...args], { cwd: root, stdio: 'inherit', ...options }).status === 0;
}

/**
 * Builds those of the parts that are missing or older than their sources.
 * @param {(keyof typeof parts)[]} wanted
 * @returns {void}
 */
export function buildIfStale(wanted = ['node', 'renderer']) {
  const stale = wanted.filter((part) => {
    const { output, sources } = parts[part];
    const inputs = [...sources, 'package.json', 'package-lock.json', 'vite.config.mts'];
    return changedAt(join(root, output)) <= Math.max(...inputs.map((input) => changedAt(join(root, input))));
  });
  if (stale.length > 0) build(stale);
}

/**
 * @param {(keyof typeof parts)[]} wanted
 * @returns {void}
 */
export function build(wanted) {
  // Test runners set NODE_ENV, which would give a development build. Standard output belongs to the app.
  const env = { ...process.env, NODE_ENV: 'production', BUILD_PARTS: wanted.join() };
  if (!runTool('vite', ['build', '--logLevel', 'warn'], { env, stdio: ['ignore', 2, 2] })) {
    giveUp('The build failed; the cause is above.');
  }
}

/**
 * When a file, or anything in a folder but its tests, last changed; 0 if it is missing.
 * @param {string} path
 * @returns {number}
 */
function changedAt(path) {
  if (!existsSync(path) || /\.test\.tsx?$/.test(path)) return 0;
  const stats = statSync(path);
  const inside = stats.isDirectory() ? readdirSync(path).map((name) => changedAt(join(path, name))) : [];
  return Math.max(stats.mtimeMs, ...inside);
}
