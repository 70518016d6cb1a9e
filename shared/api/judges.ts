import { z } from 'zod';
import type { Price } from '../money';
import type { Text } from '../text';
import { call, filePath } from './call';

const name = z.string().trim().min(1).max(500);

/** For a million tokens. */
const priceSchema = z.object({
  input: z.number().min(0),
  output: z.number().min(0),
  cachedInput: z.number().min(0).optional(),
});

const modelSettingsSchema = z.object({
  model: name,
  temperature: z.number().min(0).max(2).optional(),
  maxTokens: z.number().int().positive().optional(),
  reasoningEffort: name.optional(),
  /** Added to the top level of every request. */
  extraBody: z.record(z.string(), z.unknown()).optional(),
  price: priceSchema.optional(),
});
export type ModelSettings = z.infer<typeof modelSettingsSchema>;

export const savedJudgeSchema = modelSettingsSchema.extend({ id: name, provider: name });
export type SavedJudge = z.infer<typeof savedJudgeSchema>;

const definitionSchema = modelSettingsSchema.extend({ id: name, baseUrl: name, apiKey: z.string().optional() });
export type JudgeDefinition = z.infer<typeof definitionSchema>;

const workspace = z.string().trim().max(200).optional();

export const builtinId = 'builtin';

export interface ProviderInfo {
  id: string;
  preset: string;
  name: string;
  /** Empty until the user gives it, for a provider imported without its variables. */
  baseUrl: string;
  /** The workspace that requests act in, for a provider whose keys may belong to several. */
  workspace?: string;
  /** Where its key comes from. The key itself never leaves the engine. */
  key: 'saved' | 'environment' | 'missing' | 'none';
}

export interface JudgeInfo {
  id: string;
  model: string;
  host: string;
  /** The text stays on this computer. */
  local: boolean;
  /** Whether it can be asked through a batch service. */
  batch?: 'offered' | 'possible';
  /** Null for the built-in judge, and for one defined for this launch. */
  saved: SavedJudge | null;
  /** From the list of known prices. It applies unless she has given one. */
  listedPrice?: Price | null;
}

export interface Download {
  state: 'none' | 'running' | 'paused' | 'done';
  received: number;
  total: number;
  problem: Text | null;
}

export interface BuiltinInfo {
  /** False where the optional package is missing. */
  installed: boolean;
  /** The name of the model file in use. */
  model: string | null;
  recommended: { name: string; file: string; host: string };
  download: Download;
}

export interface JudgeSetup {
  providers: ProviderInfo[];
  judges: JudgeInfo[];
  builtin: BuiltinInfo;
  /** Whether a key that is typed in outlives this launch. */
  keysAreKept: boolean;
}

export interface LocalServer {
  preset: string;
  name: string;
  baseUrl: string;
  models: string[];
}

export interface ConnectionTest {
  ok: boolean;
  message: Text;
}

export type JudgeEvent = { type: 'model-download'; download: Download } | { type: 'judges-changed' };

export const judgeCalls = {
  /** Defines judges for this launch only. */
  'judges.define': call({ judges: z.array(definitionSchema) }).returns<null>(),
  /**
   * Readies ids for a command, for this launch only. Each is a model in the `config_model.yaml` at `path`, else a model
   * at `baseUrl`, else a saved judge. `builtin` and the path of a `.gguf` file name the built-in judge.
   * With `offline`, no server is looked for, and any other id is the name of a model that is asked through batch files.
   */
  'judges.use': call({
    ids: z.array(name),
    baseUrl: name.optional(),
    path: filePath.optional(),
    offline: z.boolean().optional(),
  }).returns<{
    warnings: Text[];
  }>(),
  'judges.list': call({}).returns<JudgeSetup>(),
  /** Returns the provider's id. A key that is left out is kept, unless the address moves to another host. */
  'judges.saveProvider': call({
    id: name.optional(),
    preset: name,
    baseUrl: name,
    apiKey: z.string().max(10_000).optional(),
    workspace,
  }).returns<string>(),
  /** Lists the models at an address, and saves nothing. Without a key, that of a provider at this address is used. */
  'judges.tryProvider': call({
    preset: name,
    baseUrl: name,
    apiKey: z.string().max(10_000).optional(),
    workspace,
  }).returns<string[]>(),
  /** Removes its key and its judges too. Their votes stay in every review. */
  'judges.removeProvider': call({ id: name }).returns<null>(),
  'judges.listModels': call({ provider: name }).returns<string[]>(),
  /**
   * Returns the judge's id, which for a new judge is its model's name where that is free.
   * With `rename`, a judge that is named after its model takes the name of the model that replaces it.
   */
  'judges.save': call({
    judge: savedJudgeSchema.partial({ id: true }),
    rename: z.boolean().optional(),
  }).returns<string>(),
  'judges.remove': call({ id: name }).returns<null>(),
  /** Sends the judge one short question that holds nothing of any review. */
  'judges.test': call({ id: name }).returns<ConnectionTest>(),
  'judges.findLocal': call({}).returns<LocalServer[]>(),
  /** Saves the models of a `config_model.yaml`. A `.env` file among the paths gives their addresses and keys. */
  'judges.import': call({ paths: z.array(filePath).min(1) }).returns<{ ids: string[]; warnings: Text[] }>(),
  'judges.chooseModelFile': call({ path: filePath }).returns<null>(),
  /** Starts or resumes downloading the recommended model. Progress comes as events. */
  'judges.download': call({}).returns<null>(),
  'judges.pauseDownload': call({}).returns<null>(),
};
