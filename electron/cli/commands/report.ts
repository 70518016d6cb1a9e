import type { Command } from 'commander';
import { writeAnalysis } from '../analysis';
import { readAnalysisConfig } from '../analysis-config';
import { readGapsConfig } from '../gaps-config';
import { addJudgedInputFlags, finishWith, type JudgedInputFlags, openJudgedInput } from '../judged-input';
import { reportJson, reportText } from '../leaderboard';
import { withEngine } from '../session';
import { print, printJson, usageError } from '../terminal';

interface ReportFlags extends JudgedInputFlags {
  analyse?: boolean;
  analysisConfig?: string;
}

const EXAMPLES = `
Examples:
  second-opinion report study.review
  second-opinion report gaps-output.xlsx --json
  second-opinion report --analysis-config config_visualization.yaml     (GAPS's analysis step alone)`;

const NO_INPUT = 'Name a review or a judged workbook, or set analysis.input_file in config_visualization.yaml.';

export function registerReport(program: Command): void {
  const command = program
    .command('report')
    .description('print the leaderboard and the agreement figures; calls no model')
    .argument(
      '[INPUT]',
      "a .review file, or a workbook that has been judged (default: analyse the configuration's input_file)",
    )
    .option('--analyse', "also write GAPS's analysis files: the charts, the text report and the summary CSV")
    .option('--analysis-config <FILE>', 'the same, with these settings (default: config_visualization.yaml)');
  addJudgedInputFlags(command)
    .option('--json', 'print the figures as JSON')
    .addHelpText('after', EXAMPLES)
    .action(report);
}

function report(named: string | undefined, flags: ReportFlags): Promise<void> {
  return withEngine(async (engine) => {
    const config = await readGapsConfig();
    const analysing = flags.analyse || flags.analysisConfig !== undefined || named === undefined;
    const analysis = analysing
      ? await readAnalysisConfig(flags.analysisConfig ?? config.pipeline.analysis_config_file)
      : null;
    const input = named ?? analysis?.inputFile;
    if (input === undefined) throw usageError(NO_INPUT);
    const info = await openJudgedInput(engine, input, flags, config);
    const figures = await engine.call('results.report', { review: info.review });
    const exitCode = finishWith(info, figures);
    const files = analysis && (await writeAnalysis(engine.call, info.review, analysis, [input]));
    if (flags.json) printJson({ ...reportJson(figures), ...(files && { analysis: files }) });
    else print(reportText(figures));
    return exitCode;
  });
}
