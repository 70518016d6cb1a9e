import { spawnSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { root } from '../../electron/scripts/checkout.mjs';

export interface Build {
  name: string;
  bin: string;
  library: string;
}

function pathIn(variable: string, needed = ''): string | null {
  const given = process.env[variable];
  if (!given) return null;
  // npm moves to the package's folder, but a path means what it meant where it was typed.
  const path = resolve(process.env.INIT_CWD ?? '.', given);
  if (!existsSync(join(path, needed))) throw new Error(`${variable}: ${join(path, needed)} does not exist.`);
  return path;
}

function wholeNumber(variable: string, given: string): number {
  if (!/^[1-9]\d*$/.test(given.trim())) throw new Error(`${variable}: "${given}" is not a whole number above 0.`);
  return Number(given);
}

function buildIn(name: string, clone: string): Build {
  return { name, bin: join(clone, 'dist/node/cli.js'), library: join(clone, 'dist/node/index.js') };
}

const otherClone = pathIn('BENCH_AGAINST', 'dist/renderer/index.html');

/** This clone's build comes first. */
export const builds = [buildIn('this build', root), ...(otherClone ? [buildIn('other build', otherClone)] : [])];
/** The target for Results is a share of the time that version 0.1.0 takes. */
export const otherIsFirstRelease =
  otherClone !== null &&
  String(spawnSync('git', ['rev-parse', 'HEAD'], { cwd: otherClone }).stdout).startsWith('01241b3');
export const givenWorkbook = pathIn('BENCH_WORKBOOK');
export const rounds = wholeNumber('BENCH_ROUNDS', process.env.BENCH_ROUNDS || '1');
export const sizes = (process.env.BENCH_SIZES || '1,10,100')
  .split(',')
  .map((size) => wholeNumber('BENCH_SIZES', size))
  .sort((a, b) => a - b);
