import type { Command } from 'commander';
import { readGapsConfig } from '../gaps-config';
import { addJudgedInputFlags, finishWith, type JudgedInputFlags, openJudgedInput } from '../judged-input';
import { reportJson } from '../leaderboard';
import { withEngine } from '../session';
import { printJson, say } from '../terminal';

interface ExportFlags extends JudgedInputFlags {
  output: string;
}

const EXAMPLES = `
Examples:
  second-opinion export study.review -o results.xlsx
  second-opinion export study.review -o report.html
  second-opinion export gaps-output.xlsx -o rescored.xlsx --voting-strategy majority

The points in config.yaml apply too. The input is never changed.`;

export function registerExport(program: Command): void {
  const command = program
    .command('export')
    .description('rescore a review or a judged workbook and write it out; calls no model')
    .argument('<INPUT>', 'a .review file, or a workbook that has been judged')
    .requiredOption('-o, --output <OUT>', 'the file to write: .xlsx, .csv, .json, .html or .review');
  addJudgedInputFlags(command)
    .option('--json', 'print the output path and the scores as JSON')
    .addHelpText('after', EXAMPLES)
    .action(exportInput);
}

function exportInput(input: string, flags: ExportFlags): Promise<void> {
  return withEngine(async (engine) => {
    const { output } = flags;
    await engine.call('app.checkOutput', { output, paths: [input] });
    const info = await openJudgedInput(engine, input, flags, await readGapsConfig());
    const report = await engine.call('results.exportAndReport', { review: info.review, output });
    const exitCode = finishWith(info, report);
    say(`Written: ${output}`);
    if (flags.json) printJson({ output, ...reportJson(report) });
    return exitCode;
  });
}
