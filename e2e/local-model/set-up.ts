import { execFile } from 'node:child_process';
import { existsSync } from 'node:fs';
import { copyFile, mkdir, rename, writeFile } from 'node:fs/promises';
import { homedir } from 'node:os';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { startOllama } from './servers';

const run = promisify(execFile);
const repository = 'HuggingFaceTB/SmolLM2-135M-Instruct';
const files = [
  'config.json',
  'tokenizer.json',
  'tokenizer_config.json',
  'special_tokens_map.json',
  'model.safetensors',
];
const cache = process.env.SECOND_OPINION_TEST_CACHE ?? join(homedir(), '.cache', 'second-opinion-tests');

const modelfile = `FROM .
TEMPLATE """{{ range .Messages }}<|im_start|>{{ .Role }}
{{ .Content }}<|im_end|>
{{ end }}<|im_start|>assistant
"""
PARAMETER stop <|im_end|>
PARAMETER num_thread 1
`;

export interface LocalTools {
  llamaServer: string;
  ollama: string;
  /** Holds the model, under the name `tiny`. */
  ollamaHome: string;
  gguf: string;
}

async function install(name: string, program: string): Promise<string> {
  const path = join(cache, name, 'bin', program);
  if (existsSync(path)) return path;
  const build = process.platform === 'linux' ? `${name}=*=cpu*` : name;
  const args = ['create', '--yes', '--quiet', '--prefix', join(cache, name), '--channel', 'conda-forge', build];
  await run('micromamba', args).catch((cause: unknown) => {
    throw new Error(`Could not install ${name} from conda-forge. This check needs micromamba on the PATH.`, { cause });
  });
  return path;
}

async function downloadWeights(): Promise<string> {
  const folder = join(cache, 'weights');
  await mkdir(folder, { recursive: true });
  for (const file of files) {
    const path = join(folder, file);
    if (existsSync(path)) continue;
    const response = await fetch(
      `${process.env.HF_ENDPOINT ?? 'https://huggingface.co'}/${repository}/resolve/main/${file}`,
    );
    if (!response.ok || !response.body)
      throw new Error(`Could not download ${repository}/${file}: HTTP ${response.status}.`);
    await writeFile(`${path}.partial`, response.body);
    await rename(`${path}.partial`, path);
  }
  return folder;
}

/** `ollama create` converts safetensors, and what it stores is a GGUF file that the other two can run. */
async function convert({ ollama, ollamaHome, gguf }: LocalTools): Promise<void> {
  const weights = await downloadWeights();
  await writeFile(join(weights, 'Modelfile'), modelfile);
  await mkdir(ollamaHome, { recursive: true });
  const { env, stop } = await startOllama(ollama, ollamaHome, 2048);
  try {
    await run(ollama, ['create', 'tiny', '--quantize', 'q8_0'], { cwd: weights, env, maxBuffer: 2 ** 26 });
    const { stdout } = await run(ollama, ['show', 'tiny', '--modelfile'], { env });
    const blob = /^FROM (.+)$/m.exec(stdout)?.[1];
    if (!blob) throw new Error(`Ollama did not say where the model is:\n${stdout}`);
    await copyFile(blob, `${gguf}.partial`);
    await rename(`${gguf}.partial`, gguf);
  } finally {
    await stop();
  }
}

/** Installs llama.cpp and Ollama and converts a tiny model, once. It takes about 2 GB in the cache folder. */
export async function setUpLocalTools(): Promise<LocalTools> {
  const tools = {
    llamaServer: await install('llama.cpp', 'llama-server'),
    ollama: await install('ollama', 'ollama'),
    ollamaHome: join(cache, 'ollama-home'),
    gguf: join(cache, 'SmolLM2-135M-Instruct.gguf'),
  };
  if (!existsSync(tools.gguf)) await convert(tools);
  return tools;
}
