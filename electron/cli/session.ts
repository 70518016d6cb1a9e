import { existsSync, readFileSync } from 'node:fs';
import { parse } from 'dotenv';
import { createEngine, type Engine } from '../engine';

export const exitCodes = { done: 0, stopped: 1, badInput: 2, incomplete: 3 } as const;
export type ExitCode = (typeof exitCodes)[keyof typeof exitCodes];

/** The environment beats `.env` in the working folder. */
function environment(): Record<string, string | undefined> {
  if (!existsSync('.env')) return process.env;
  const bytes = readFileSync('.env');
  // Windows PowerShell writes UTF-16 when its output is sent to a file.
  const encoding = bytes[0] === 0xff && bytes[1] === 0xfe ? 'utf-16le' : 'utf-8';
  return { ...parse(new TextDecoder(encoding).decode(bytes)), ...process.env };
}

/** Runs a command on an engine of its own, closes it whatever happens, and sets the exit code. */
export async function withEngine(command: (engine: Engine) => Promise<ExitCode>): Promise<void> {
  const engine = createEngine({ env: environment() });
  try {
    process.exitCode = await command(engine);
  } finally {
    await engine.close();
  }
}
