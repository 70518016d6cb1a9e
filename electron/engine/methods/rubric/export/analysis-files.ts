import type { AnalysisOptions } from '../../../../../shared/methods/rubric/analysis/analyse';
import type { AnalysisPart } from '../../../../../shared/methods/rubric/calls';
import type { AnalysisSettings } from '../../../../../shared/methods/rubric/charts/settings';
import { rubricExportMessages } from '../../../../../shared/methods/rubric/messages/export';
import type { RubricSource } from '../../../../../shared/methods/rubric/model';
import type { Text } from '../../../../../shared/text';
import { csvLines } from '../../../export/csv';
import { writeText } from '../../../export/text-file';
import type { ResultsMethod } from '../../../results/method';
import type { ExportTarget } from '../../../results/write';
import { writeFromReview } from '../../../results/write';
import type { ReviewJob } from '../../../review/method';
import type { ReviewReader } from '../../../review/reader';
import { subtitleOf } from './outline';
import { figuresOf, type RubricReview, rubricReview } from './review';
import { gapsSummary } from './summary-tables';
import { textReport } from './text-report';

const SCORES_SUFFIX = /_judged_json_scores$/;

/** Settings that name a missing column were written for another workbook, so they leave no model out. */
function chosenModels(
  { models }: RubricReview,
  settings: AnalysisSettings,
  warnings: Text[],
): { names: Map<string, string>; only?: Set<string> } {
  const names = new Map<string, string>();
  for (const { name, column } of settings.models) {
    const found = [column, column.replace(SCORES_SUFFIX, '')].find((each) => models.includes(each));
    if (found === undefined) warnings.push(rubricExportMessages.noSuchModel(name, column));
    else names.set(found, name);
  }
  const others = models.filter((model) => !names.has(model));
  if (names.size === 0 || names.size < settings.models.length || others.length === 0) return { names };
  warnings.push(rubricExportMessages.modelsLeftOut(others.join(', ')));
  return { names, only: new Set(names.keys()) };
}

function categoryColumnOf(
  source: RubricSource,
  named: string | undefined,
  warnings: Text[],
): AnalysisOptions['categoryColumn'] {
  if (named === undefined || named === source.categoryColumn) return undefined;
  if (source.columns.includes(named)) return named;
  const found = source.categoryColumn;
  warnings.push(
    found === null ? rubricExportMessages.noCategory(named) : rubricExportMessages.otherCategory(named, found),
  );
  return undefined;
}

/** Writes one of GAPS's three analysis files, and gives its warnings. */
async function writeAnalysisFile(
  reader: ReviewReader,
  path: string,
  part: AnalysisPart,
  settings: AnalysisSettings,
): Promise<Text[]> {
  const review = rubricReview(reader);
  const warnings: Text[] = [];
  const { names, only } = chosenModels(review, settings, warnings);
  const categoryColumn = categoryColumnOf(review.source, settings.categoryColumn, warnings);
  const figures = figuresOf(reader, { names, categoryColumn, scoreField: settings.scoreField }, only);
  const { analysis } = figures;
  if (part === 'text') {
    await writeText(path, [textReport(review, figures)]);
  } else if (part === 'summary') {
    // GAPS writes no byte order mark, and scripts may not expect one. Excel needs it only beyond ASCII.
    const csv = [...csvLines(gapsSummary(analysis))].join('');
    await writeText(path, [/^\p{ASCII}*$/u.test(csv.slice(1)) ? csv.slice(1) : csv]);
  } else {
    const [{ drawPoster }, { writeImage }] = await Promise.all([import('../charts/poster'), import('../charts/image')]);
    const poster = await drawPoster(analysis, { title: review.title, subtitle: subtitleOf(review, figures) }, settings);
    warnings.push(...(await writeImage(path, poster, settings)));
  }
  return warnings;
}

export function analyseJob(
  target: ExportTarget & { part: AnalysisPart; settings: AnalysisSettings },
  job: ReviewJob<ResultsMethod>,
): Promise<Text[]> {
  return writeFromReview(target, job, (reader) =>
    writeAnalysisFile(reader, target.partial, target.part, target.settings),
  );
}
