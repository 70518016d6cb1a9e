import { existsSync, rmSync } from 'node:fs';
import { basename, join } from 'node:path';
import type { Engine } from '../engine';
import { makeTemporaryFolder } from '../engine/files/leftovers';
import type { ModelRunFlags } from './model-runs';
import { say } from './terminal';

/** A file name in a temporary folder that goes when the command ends, or at the next start if it is killed. */
export function scratchPath(name: string): string {
  const folder = makeTemporaryFolder();
  process.once('exit', () => rmSync(folder, { recursive: true, force: true }));
  return join(folder, name);
}

/** Where a command works: on the review itself, which is printed, or for `--dry-run` on a copy that is thrown away. */
export async function workingReview(engine: Engine, path: string, { dryRun }: ModelRunFlags): Promise<string> {
  if (!dryRun) {
    say(`${existsSync(path) ? 'Resuming' : 'Review'}: ${path}`);
    return path;
  }
  const output = scratchPath(basename(path));
  if (existsSync(path)) {
    const { review } = await engine.call('review.open', { path, copy: true });
    await engine.call('review.copy', { review, output });
    await engine.call('review.close', { review });
  }
  return output;
}

/** The path that the command named, unless another program took that file away meanwhile. */
export async function savedPath(engine: Engine, review: string, named: string): Promise<string> {
  const { path, recovery } = await engine.call('review.info', { review });
  return recovery ? path : named;
}
