import { existsSync } from 'node:fs';
import { z } from 'zod';
import type { AnalysisPart } from '../../shared/methods/rubric/calls';
import { type ChartId, chartIds } from '../../shared/methods/rubric/charts/plan';
import {
  type AnalysisSettings,
  analysisSettingsSchema,
  colourSchema,
  dpiSchema,
  imageFormats,
  inchesSchema,
  scoreFieldSchema,
} from '../../shared/methods/rubric/charts/settings';
import { formatOf } from '../../shared/output-format';
import { flag, name, names, section } from './gaps-config';
import { readSettingsFile } from './settings-file';
import { usageError } from './terminal';

const DEFAULT_FILE = 'config_visualization.yaml';
/** GAPS's own file has these. The layout here follows from the page's size. */
const unused = z.unknown();

const visualization = section({
  charts: section(Object.fromEntries(chartIds.map((id) => [id, flag])) as Record<ChartId, typeof flag>),
  style: section({
    figure_size: z.tuple([inchesSchema, inchesSchema], {
      error: 'expected a width and a height in inches, such as [24, 16]',
    }),
    dpi: dpiSchema,
    colors: z.record(z.string(), colourSchema),
    font_family: names,
    font_size: unused,
    layout: unused,
  }),
  output_format: section({
    format: z.string().toLowerCase().pipe(z.enum(imageFormats)),
    transparent: flag,
    quality: unused,
  }),
  grid: section({ show: flag, alpha: unused, linestyle: unused, linewidth: unused }),
});

const fileSchema = z.object({
  analysis: section({
    input_file: name,
    columns: section({
      model_scores: z.record(z.string(), name),
      category_column: name,
      score_field: scoreFieldSchema,
    }),
    output: section({ visualization: name, detailed_report: name, csv_summary: name }),
    visualization,
  }),
  visualization,
});

export interface AnalysisConfig {
  /** For the analysis step alone. */
  inputFile: string | undefined;
  outputs: Partial<Record<AnalysisPart, string>>;
  settings: AnalysisSettings;
}

/** GAPS's config_visualization.yaml, from the working folder unless another file is named. */
export async function readAnalysisConfig(path = DEFAULT_FILE): Promise<AnalysisConfig> {
  if (path !== DEFAULT_FILE && !existsSync(path)) {
    throw usageError(`The analysis configuration ${path} does not exist. Check --analysis-config and config.yaml.`);
  }
  const { analysis, visualization: outer } = await readSettingsFile(path, fileSchema);
  const { columns = {}, output = {}, visualization: inner = {} } = analysis;
  const style = { ...outer.style, ...inner.style };
  const image = { ...outer.output_format, ...inner.output_format };
  const named = output.visualization && imageFormats.find((format) => format === formatOf(output.visualization ?? ''));
  const format = image.format ?? (named || 'png');
  return {
    inputFile: analysis.input_file,
    outputs: {
      // A file's name must not belie its content.
      charts: named && named !== format ? output.visualization?.replace(/[^.]+$/, format) : output.visualization,
      text: output.detailed_report,
      summary: output.csv_summary,
    },
    settings: analysisSettingsSchema.parse({
      models: Object.entries(columns.model_scores ?? {}).map(([label, column]) => ({ name: label, column })),
      categoryColumn: columns.category_column,
      scoreField: columns.score_field,
      charts: { ...outer.charts, ...inner.charts },
      figureSize: style.figure_size,
      dpi: style.dpi,
      colours: style.colors,
      fonts: style.font_family,
      grid: inner.grid?.show ?? outer.grid?.show,
      transparent: image.transparent,
      format,
    }),
  };
}
