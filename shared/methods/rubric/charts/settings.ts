import { z } from 'zod';
import { rubricSettingsSchema } from '../model';
import { scoreAnswer } from '../score';
import { chartIds } from './plan';

export const imageFormats = ['png', 'svg', 'pdf'] as const;
export type ImageFormat = (typeof imageFormats)[number];

export const colourSchema = z
  .string()
  .regex(/^(#([0-9a-f]{3,4}|[0-9a-f]{6}|[0-9a-f]{8})|[a-z]+)$/i, 'expected a colour such as "#2B83C6" or "teal"');
const scoreKeys = Object.keys(scoreAnswer([], { passages: [], unscreened: false }, rubricSettingsSchema.parse({})));
export const scoreFieldSchema = z
  .string()
  .refine(
    (key) => scoreKeys.includes(key),
    'expected a key of the score object, such as normalized or final_total_score',
  );
export const inchesSchema = z.number().min(2).max(100);
export const dpiSchema = z.number().min(20).max(1200);

/** How the analysis files are made. GAPS keeps these in config_visualization.yaml. */
export const analysisSettingsSchema = z.object({
  /** Display names, each with its answer column or score column. */
  models: z.array(z.object({ name: z.string().min(1), column: z.string().min(1) })).default([]),
  categoryColumn: z.string().optional(),
  scoreField: scoreFieldSchema.optional(),
  /** A chart that is not named is drawn. */
  charts: z.partialRecord(z.enum(chartIds), z.boolean()).default({}),
  /** Width and height in inches. */
  figureSize: z.tuple([inchesSchema, inchesSchema]).default([24, 16]),
  dpi: dpiSchema.default(150),
  colours: z.record(z.string(), colourSchema).default({}),
  fonts: z.array(z.string()).default([]),
  grid: z.boolean().default(true),
  transparent: z.boolean().default(false),
  format: z.enum(imageFormats).default('png'),
});
export type AnalysisSettings = z.output<typeof analysisSettingsSchema>;
