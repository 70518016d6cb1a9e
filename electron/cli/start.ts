import { CommanderError } from 'commander';
import { toProblem } from '../../shared/errors';
import { createProgram } from './program';
import { exitCodes } from './session';
import { cureFor, printJson, say } from './terminal';

function fail(error: unknown): void {
  if (error instanceof CommanderError) {
    process.exitCode = error.exitCode === 0 ? exitCodes.done : exitCodes.badInput;
    return;
  }
  const { kind, code, text } = toProblem(error);
  say(`Error: ${text.en}${cureFor(code)}`);
  if (process.argv.includes('--json')) printJson({ error: text.en, code });
  process.exitCode = kind === 'input' ? exitCodes.badInput : exitCodes.stopped;
}

// A reader such as `head` may close the pipe early, which is no fault of ours.
process.stdout.on('error', (error: NodeJS.ErrnoException) => {
  if (error.code !== 'EPIPE') throw error;
});

createProgram().parseAsync().catch(fail);
