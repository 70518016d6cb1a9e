import { z } from 'zod';
import { votingStrategies } from '../../shared/methods/rubric/model';
import { readSettingsFile } from './settings-file';

export const name = z.union([z.string(), z.number().transform(String)], { error: 'expected a name' });
export const names = z.union([z.array(name), name.transform((one) => [one])], { error: 'expected a list of names' });
/** GAPS reads YAML 1.1, in which yes, no, on and off are booleans too. */
export const flag = z.union(
  [z.boolean(), z.stringbool({ truthy: ['yes', 'on', 'true'], falsy: ['no', 'off', 'false'] })],
  {
    error: 'expected true or false',
  },
);
const share = z.number().gt(0).max(1);
const pacing = z.unknown();

export function section<Shape extends z.ZodRawShape>(
  shape: Shape,
): z.ZodPrefault<ReturnType<z.ZodObject<Shape>['partial']>> {
  return z
    .object(shape)
    .partial()
    .prefault({} as never) as never;
}

const configSchema = z.object({
  files: section({ input_file: name, output_file: name }),
  pipeline: section({
    disable_met_nomet: flag,
    disable_irrelevant_extraction: flag,
    exclude_irrelevant_scoring: flag,
    disable_data_analysis: flag,
    analysis_config_file: name,
  }),
  models: section({
    judge_models: names,
    extract_model: name,
    grade_models: names,
    voting_strategy: z.enum(votingStrategies),
  }),
  columns: section({ question_col: name, rubric_col: name, answer_columns: names }),
  point: z.record(z.string(), z.number()).optional(),
  vote: section({ min_valid: z.number().int().min(1), strategy: z.literal('majority'), timeout: pacing }),
  retry: section({ max_retries: z.number().int().min(0).max(20), retry_multiplier: pacing, rate_limit_wait: pacing }),
  sampler: section({ rate: z.number().min(0).max(1) }),
  meta: section({ threshold: share }),
  processing: pacing.optional(),
  request_control: pacing.optional(),
});

export type GapsConfig = z.output<typeof configSchema>;

/** GAPS's `config.yaml`, from the working folder. */
export function readGapsConfig(): Promise<GapsConfig> {
  return readSettingsFile('config.yaml', configSchema);
}

export function setsPacing({ processing, request_control, retry, vote }: GapsConfig): boolean {
  return [processing, request_control, retry.retry_multiplier, retry.rate_limit_wait, vote.timeout].some(
    (it) => it !== undefined,
  );
}
