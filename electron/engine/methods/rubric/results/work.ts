import { UserError } from '../../../../../shared/errors';
import { type BiasChecks, biasChecksOf } from '../../../../../shared/methods/rubric/analysis/bias-checks';
import { scoredModels } from '../../../../../shared/methods/rubric/analysis/scored-cases';
import { type Subgroups, subgroupsOf } from '../../../../../shared/methods/rubric/analysis/subgroups';
import type { FigureName } from '../../../../../shared/methods/rubric/calls';
import { lengthChart, subgroupChart } from '../../../../../shared/methods/rubric/charts/deeper-charts';
import { type ChartContent, mainChart } from '../../../../../shared/methods/rubric/charts/main-chart';
import { heightFor } from '../../../../../shared/methods/rubric/charts/parts';
import { planCharts } from '../../../../../shared/methods/rubric/charts/plan';
import { analysisSettingsSchema } from '../../../../../shared/methods/rubric/charts/settings';
import { resultErrors } from '../../../../../shared/methods/rubric/messages/results';
import { formatOf } from '../../../../../shared/output-format';
import type { Language, Text } from '../../../../../shared/text';
import type { ResultsMethod } from '../../../results/method';
import { type ExportTarget, writeFromReview } from '../../../results/write';
import type { ReviewJob } from '../../../review/method';
import { type FiguresSource, type ReviewReader, readFigures } from '../../../review/reader';
import { reviewFigures, rubricReview } from '../export/review';

const FIGURE_DPI = 300;

function subgroupsIn(reader: ReviewReader, column: string | undefined): Subgroups {
  const review = rubricReview(reader);
  const found = subgroupsOf(scoredModels(review.answers()), review.source, column ?? null);
  const known = [...found.columns, ...review.source.columns];
  if (column !== undefined && !known.includes(column))
    throw new UserError(resultErrors.noColumn(column, found.columns));
  return found;
}

function biasChecksIn(reader: ReviewReader): BiasChecks {
  const review = rubricReview(reader);
  return biasChecksOf(scoredModels(review.answers()), review.settings.byHand ? [] : (review.panel.judge ?? []));
}

function contentOf(reader: ReviewReader, chart: FigureName, column: string | undefined): ChartContent | null {
  const { analysis, overview } = reviewFigures(reader);
  if (chart === 'main') return mainChart(analysis, overview);
  if (chart === 'subgroups') return subgroupChart(analysis, subgroupsIn(reader, column));
  if (chart === 'score_length') return lengthChart(analysis, biasChecksIn(reader).lengths);
  const plan = planCharts(analysis).find(({ id }) => id === chart);
  return plan ? { plan, analysis, height: heightFor(analysis) } : null;
}

export function subgroupsJob(
  { column, ...source }: FiguresSource & { column?: string },
  job: ReviewJob,
): Promise<Subgroups> {
  return readFigures(source, (reader) => subgroupsIn(reader, column), job);
}

export function biasChecksJob(source: FiguresSource, job: ReviewJob): Promise<BiasChecks> {
  return readFigures(source, biasChecksIn, job);
}

export function figureJob(
  target: ExportTarget & { chart: FigureName; column?: string; language: Language },
  job: ReviewJob<ResultsMethod>,
): Promise<Text[]> {
  return writeFromReview(target, job, async (reader) => {
    const content = contentOf(reader, target.chart, target.column);
    if (!content) throw new UserError(resultErrors.nothingToDraw);
    const [{ drawFigure }, { writeImage }] = await Promise.all([import('../charts/figure'), import('../charts/image')]);
    const { svg, inches } = await drawFigure(content, target.language);
    const settings = analysisSettingsSchema.parse({ format: formatOf(target.output), dpi: FIGURE_DPI });
    return writeImage(target.partial, svg, { ...settings, figureSize: inches });
  });
}
