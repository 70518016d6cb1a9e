import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { z } from 'zod';
import { wholeNumber } from '../../electron/cli/numbers';
import { createProgram } from '../../electron/cli/program';
import * as library from '../../electron/engine';
import { calls } from '../../shared/api';
import { scratchFolder } from '../support/engine';
import { factBreaks, limitBreaks, readDeclared } from './declared';
import { readTypes, typeBreaks } from './types';
import { readWritten } from './written';

// Each file holds what one release offered to programs. It is never written again.
const folder = join(__dirname, '../fixtures/releases');

/** One entry a line, so that a file can be searched. */
function pinned(parts: Record<string, object>): string {
  const entry = (within: object) => (key, value) =>
    `${Array.isArray(within) ? '' : `${JSON.stringify(key)}: `}${JSON.stringify(value)}`;
  const blocks = Object.entries(parts).map(([name, part]) => {
    const lines = Object.entries(part).map(([key, value]) => entry(part)(key, value));
    return `"${name}": ${Array.isArray(part) ? `[\n${lines.join(',\n')}\n]` : `{\n${lines.join(',\n')}\n}`}`;
  });
  return `{\n${blocks.join(',\n')}\n}\n`;
}

test('a program written against any release still works', async () => {
  const types = readTypes();
  const { facts: declared, limits } = readDeclared(calls, createProgram());
  const exported = Object.fromEntries(Object.entries(library).map(([name, it]) => [`export ${name}`, typeof it]));
  const facts = { ...exported, ...declared, ...(await readWritten()) };
  const { PIN_RELEASE } = process.env;
  if (PIN_RELEASE)
    writeFileSync(join(folder, `${PIN_RELEASE}.json`), pinned({ facts, limits, ...types }), { flag: 'wx' });

  const releases = readdirSync(folder);
  expect(releases).toContain('01241b3.json');
  for (const name of releases) {
    const released = JSON.parse(readFileSync(join(folder, name), 'utf8'));
    const breaks = [
      ...typeBreaks(released, types),
      ...factBreaks(released.facts, facts),
      ...limitBreaks(released.limits, limits),
    ];
    expect(breaks, name).toEqual([]);
  }
});

describe('the comparison', () => {
  function typesOf(source: string) {
    const entry = join(scratchFolder(), 'entry.ts');
    writeFileSync(entry, source);
    return readTypes(entry);
  }

  test('finds types that were removed or narrowed, and lets additions pass', () => {
    const released = typesOf(`
      export type Inputs = { open: { path: string; mode?: 'a' | 'b'; old?: number }; gone: {} };
      export type Outputs = { open: { rows: { id: number; state: 'x' | 'y' }[]; score: number } };
      export function judge(request: { input: string }): Promise<{ done: number }> {}
      export function score() {}`);
    const widened = typesOf(`
      export type Inputs = { open: { path?: string; mode?: string; old?: number; more?: 1 }; gone: {}; added: { a: 1 } };
      export type Outputs = { open: { rows: { id: number; state: 'x' | 'y' | 'z'; more: 1 }[]; score: number } };
      export function judge(request: { input: string }, more?: 1): Promise<{ done: number; more: 1 }> {}
      export function score() {}`);
    const broken = typesOf(`
      export type Inputs = { open: { path: string; mode?: 'a'; renamed?: number; key: string } };
      export type Outputs = { open: { rows: { state: 'x' }[]; score: number | null } };
      export function judge(request: { input: 'a' }, more: 1): Promise<{}> {}`);
    expect(typeBreaks(released, widened)).toEqual([]);
    expect(typeBreaks(released, broken).sort()).toEqual([
      'Inputs.gone is gone',
      'Inputs.open.key is now required',
      'Inputs.open.mode can no longer be "b"',
      'Inputs.open.old is gone',
      'Outputs.open.rows.[].id is gone',
      'Outputs.open.rows.[].state can no longer be "y"',
      'Outputs.open.score can now be null',
      'judge.().await.done is gone',
      'judge.(0).input can no longer be string',
      'judge.(1) is now required',
      'score is gone',
    ]);
  });

  test('finds a tighter bound, another default, and a flag that is gone or takes less', () => {
    const declare = (most: number, blind: boolean, flags: (command) => void) => {
      const program = new (createProgram().constructor)();
      flags(program.command('run'));
      const input = z.object({ size: z.number().max(most).default(most) });
      return readDeclared({ open: { input, allowedWhileBlind: blind } }, program);
    };
    const released = declare(100, true, (run) => run.option('-o, --out <F>').option('--top <N>', '', wholeNumber(1)));
    const broken = declare(50, false, (run) => run.requiredOption('--top <N>', '', wholeNumber(1, 1024)));
    expect([...factBreaks(released.facts, broken.facts), ...limitBreaks(released.limits, broken.limits)]).toEqual([
      'open is allowed while blind is gone',
      'default of open.size was 100, and is 50',
      'run --out is gone',
      'run -o is gone',
      'run --top accepts 1000000 is gone',
      'open.size has a tighter limit: maximum 50',
      'run has a tighter limit: needs --top true',
    ]);
  });
});
