import { statSync } from 'node:fs';
import { parse } from 'dotenv';
import { describeRecovery } from '../../shared/messages/recovery';
import { createEngine, type Engine } from '../engine';
import { firstWorker } from './first-worker';
import { readSettingsText } from './settings-file';
import { warn } from './terminal';

export const exitCodes = { done: 0, stopped: 1, badInput: 2, incomplete: 3 } as const;
export type ExitCode = (typeof exitCodes)[keyof typeof exitCodes];

/** The environment beats `.env` in the working folder. */
export async function environment(): Promise<Record<string, string | undefined>> {
  // A Python user's `.env` may be her virtual environment's folder.
  if (!statSync('.env', { throwIfNoEntry: false })?.isFile()) return process.env;
  return { ...parse(await readSettingsText('.env')), ...process.env };
}

/** Runs a command on an engine of its own, closes it whatever happens, and sets the exit code. */
export async function withEngine(command: (engine: Engine) => Promise<ExitCode>): Promise<void> {
  const engine = createEngine({ env: await environment(), firstWorker });
  engine.subscribe((event) => {
    if (event.type === 'recovery') warn(describeRecovery(event, event.path).en);
  });
  try {
    process.exitCode = await command(engine);
  } finally {
    await engine.close();
  }
}
