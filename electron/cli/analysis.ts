import { join } from 'node:path';
import { type AnalysisPart, analysisParts } from '../../shared/methods/rubric/calls';
import type { Caller } from '../engine';
import type { AnalysisConfig } from './analysis-config';
import { say, warn } from './terminal';

const DEFAULT_FOLDER = join('data', 'output', 'analysis');

/** The local time as GAPS puts it in file names: YYYYMMDD_HHMMSS. */
export function timeStamp(now = new Date()): string {
  const local = new Date(now.getTime() - now.getTimezoneOffset() * 60_000);
  return local.toISOString().slice(0, 19).replace(/[-:]/g, '').replace('T', '_');
}

/** Writes GAPS's three analysis files, none of them over one of `inputs`, and gives their paths. */
export async function writeAnalysis(
  call: Caller,
  review: string,
  { outputs, settings }: AnalysisConfig,
  inputs: string[] = [],
): Promise<string[]> {
  const stamp = timeStamp();
  const defaults: Record<AnalysisPart, string> = {
    charts: `medical_evaluation_report_${stamp}.${settings.format}`,
    text: `medical_analysis_report_${stamp}.txt`,
    summary: `model_performance_summary_${stamp}.csv`,
  };
  const warned = new Set<string>();
  const written: string[] = [];
  for (const part of analysisParts) {
    const output = outputs[part] ?? join(DEFAULT_FOLDER, defaults[part]);
    await call('app.checkOutput', { output, paths: inputs });
    const { warnings } = await call('results.analyse', { review, output, part, settings });
    for (const warning of warnings.filter(({ en }) => !warned.has(en))) {
      warned.add(warning.en);
      warn(warning);
    }
    say(`Analysis: ${output}`);
    written.push(output);
  }
  return written;
}
