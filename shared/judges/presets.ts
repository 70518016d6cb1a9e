/** What a provider's error calls for. */
export type ErrorMeaning =
  | 'key'
  | 'balance'
  | 'quota'
  | 'model'
  | 'dataPolicy'
  | 'workspace'
  | 'filtered'
  | 'too-long'
  | 'slow-down'
  | 'parameter';

export interface ErrorRule {
  /** Tried on the whole error: its code, type and message. */
  pattern: RegExp;
  status?: number;
  means: ErrorMeaning;
}

/** A provider's starting settings. Whatever a model then refuses is dropped or swapped during the run. */
export interface Preset {
  id: string;
  name: string;
  /** The first is the default. Keys often work at one of them only. */
  urls: string[];
  /** Other host names that are this provider's. */
  hosts?: RegExp;
  /** The variable that may hold the key. A preset without one needs no key. */
  keyVariable?: string;
  /** A server on the user's own computer, which the app looks for. Its replies get a limit on their length. */
  local?: boolean;
  /** The most requests worth sending at once. */
  concurrency?: number;
  format: 'schema' | 'object' | 'plain';
  tokenField?: 'max_completion_tokens';
  fixedTemperature?: boolean;
  extraBody?: Record<string, unknown>;
  /** It has OpenAI's batch service, at half price. A request line's `url` starts with this. */
  batchPath?: string;
  /** Tried before the rules that all providers share. */
  /** Where a key that belongs to several workspaces names the one that it acts in. */
  workspace?: { header: string; variable: string };
  errors?: ErrorRule[];
}

export const customPreset: Preset = { id: 'custom', name: 'OpenAI-compatible', urls: [], format: 'schema' };

export const presets: Preset[] = [
  {
    id: 'openai',
    name: 'OpenAI',
    urls: ['https://api.openai.com/v1'],
    keyVariable: 'OPENAI_API_KEY',
    batchPath: '/v1',
    format: 'schema',
    tokenField: 'max_completion_tokens',
    extraBody: { store: false },
  },
  {
    id: 'azure',
    name: 'Azure OpenAI',
    urls: [],
    hosts: /\.(openai|cognitiveservices|services\.ai)\.azure\.com$/,
    keyVariable: 'AZURE_OPENAI_API_KEY',
    batchPath: '/v1',
    format: 'schema',
    tokenField: 'max_completion_tokens',
  },
  {
    id: 'anthropic',
    name: 'Anthropic',
    urls: ['https://api.anthropic.com/v1'],
    keyVariable: 'ANTHROPIC_API_KEY',
    workspace: { header: 'anthropic-workspace-id', variable: 'ANTHROPIC_WORKSPACE_ID' },
    errors: [{ pattern: /anthropic-workspace-id/i, means: 'workspace' }],
    format: 'plain',
  },
  {
    id: 'gemini',
    name: 'Google Gemini',
    urls: ['https://generativelanguage.googleapis.com/v1beta/openai'],
    keyVariable: 'GEMINI_API_KEY',
    format: 'schema',
  },
  {
    id: 'openrouter',
    name: 'OpenRouter',
    urls: ['https://openrouter.ai/api/v1'],
    keyVariable: 'OPENROUTER_API_KEY',
    format: 'schema',
    extraBody: { provider: { require_parameters: true, data_collection: 'deny' } },
  },
  {
    id: 'together',
    name: 'Together',
    urls: ['https://api.together.ai/v1', 'https://api.together.xyz/v1'],
    keyVariable: 'TOGETHER_API_KEY',
    format: 'schema',
  },
  {
    id: 'deepseek',
    name: 'DeepSeek',
    urls: ['https://api.deepseek.com'],
    keyVariable: 'DEEPSEEK_API_KEY',
    format: 'object',
  },
  {
    id: 'dashscope',
    name: 'Alibaba DashScope (Qwen)',
    urls: ['dashscope', 'dashscope-intl', 'dashscope-us'].map(
      (name) => `https://${name}.aliyuncs.com/compatible-mode/v1`,
    ),
    hosts: /\.maas\.aliyuncs\.com$/,
    keyVariable: 'DASHSCOPE_API_KEY',
    batchPath: '/v1',
    format: 'object',
    errors: [{ status: 429, pattern: /insufficient_quota/, means: 'slow-down' }],
  },
  {
    id: 'moonshot',
    name: 'Moonshot (Kimi)',
    urls: ['https://api.moonshot.ai/v1', 'https://api.moonshot.cn/v1'],
    keyVariable: 'MOONSHOT_API_KEY',
    format: 'object',
    fixedTemperature: true,
  },
  {
    id: 'zhipu',
    name: 'Zhipu (GLM)',
    urls: ['https://open.bigmodel.cn/api/paas/v4', 'https://api.z.ai/api/paas/v4'],
    keyVariable: 'ZHIPUAI_API_KEY',
    batchPath: '/v4',
    format: 'object',
  },
  {
    id: 'baichuan',
    name: 'Baichuan',
    urls: ['https://api.baichuan-ai.com/v1'],
    keyVariable: 'BAICHUAN_API_KEY',
    format: 'object',
  },
  { id: 'ollama', name: 'Ollama', urls: ['http://localhost:11434/v1'], local: true, concurrency: 4, format: 'schema' },
  {
    id: 'lmstudio',
    name: 'LM Studio',
    urls: ['http://localhost:1234/v1'],
    local: true,
    concurrency: 4,
    format: 'schema',
  },
  {
    id: 'llamacpp',
    name: 'llama.cpp',
    urls: ['http://127.0.0.1:8080/v1', 'http://127.0.0.1:9931/v1'],
    local: true,
    format: 'schema',
  },
  { id: 'vllm', name: 'vLLM', urls: ['http://localhost:8000/v1'], local: true, format: 'schema' },
  customPreset,
];

export function presetById(id: string): Preset {
  return presets.find((preset) => preset.id === id) ?? customPreset;
}

/** What a request costs through a batch service, as a share of its live price. */
export const BATCH_PRICE_SHARE = 0.5;

/** `possible`: nothing is known of this address, so a batch can only be tried. */
export type BatchSupport = 'offered' | 'possible';

export function batchSupport(preset: Preset | undefined): BatchSupport | undefined {
  if (preset?.batchPath) return 'offered';
  return preset?.id === customPreset.id ? 'possible' : undefined;
}
