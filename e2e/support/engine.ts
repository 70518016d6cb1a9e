import { mkdtempSync, realpathSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { onTestFinished } from 'vitest';
import { createEngine, type Engine, type Host } from '../../electron/engine';
import { methods } from '../../electron/engine/methods/table';

/** A temporary folder that is removed when the test ends. */
export function scratchFolder(): string {
  const folder = realpathSync(mkdtempSync(join(tmpdir(), 'second-opinion-test-')));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }));
  return folder;
}

/** A real engine with folders of its own and a named reviewer, closed when the test ends. */
export async function startEngine({
  folder = scratchFolder(),
  reviewer = 'Reviewer A',
  ...host
}: Partial<Host> & { folder?: string; reviewer?: string } = {}): Promise<Engine & { folder: string }> {
  const engine = createEngine({
    dataFolder: join(folder, 'data'),
    reviewsFolder: join(folder, 'reviews'),
    env: { SECOND_OPINION_LOCAL_SERVERS: '' },
    ...host,
  });
  onTestFinished(() => engine.close());
  await engine.call('app.setPreferences', { reviewer });
  return { ...engine, folder };
}

/** Lets a test call a job's function on its own thread. */
export const job = { methods, progress: () => undefined };
