import { Command } from 'commander';
import { description, version } from '../../package.json';
import { registerAdd } from './commands/add';
import { registerAudit } from './commands/audit';
import { registerBrief } from './commands/brief';
import { registerCompare } from './commands/compare';
import { registerDraft } from './commands/draft';
import { registerExam } from './commands/exam';
import { registerExport } from './commands/export';
import { registerInspect } from './commands/inspect';
import { registerMerge } from './commands/merge';
import { registerOpen } from './commands/open';
import { registerReport } from './commands/report';
import { registerRun } from './commands/run';
import { registerScorecard } from './commands/scorecard';
import { registerVerify } from './commands/verify';

const EXIT_CODES_HELP = `
Exit codes:
  0  done, with or without warnings
  1  stopped (a bad key, no balance, a full disk), with the work so far saved
  2  bad input or usage
  3  written, but with unresolved claims or rows that could not be read`;

export function createProgram(): Command {
  const program = new Command('second-opinion')
    .description(description)
    .version(version)
    .showHelpAfterError('Add --help to see the commands and their flags.')
    .addHelpText('after', EXIT_CODES_HELP)
    .exitOverride();

  for (const register of [
    registerOpen,
    registerInspect,
    registerDraft,
    registerRun,
    registerAdd,
    registerCompare,
    registerExport,
    registerReport,
    registerBrief,
    registerAudit,
    registerScorecard,
    registerMerge,
    registerExam,
    registerVerify,
  ]) {
    register(program);
  }

  return program;
}
