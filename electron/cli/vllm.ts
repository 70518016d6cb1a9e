import { type Command, Option } from 'commander';
import { wholeNumber } from './numbers';

/** The exam harness loads models itself. Here its flags for that describe a server. */
export interface ServerFlags {
  peft?: string;
  quantize?: boolean;
  use_vllm?: boolean;
  num_gpu?: number;
  num_gpus?: number;
}

export function addServerFlags(command: Command): Command {
  return command
    .option('--peft <ADAPTER>', 'for the server: prints the matching vllm serve line, as do the next three')
    .option('--quantize', 'for the server')
    .option('--use_vllm', 'for the server')
    .option('--num_gpu <N>', 'for the server', wholeNumber(1))
    .addOption(new Option('--num_gpus <N>').argParser(wholeNumber(1)).hideHelp());
}

/** What makes this a different model from the same id served plainly. */
export function variantOf({ peft, quantize }: ServerFlags): string {
  return [peft, quantize && 'quantised'].filter(Boolean).join(', ');
}

function quoted(word: string): string {
  return /^[\w@%+=:,./-]+$/.test(word) ? word : `'${word.replaceAll("'", "'\\''")}'`;
}

/** Null when no flag of the server's was given. */
export function serveCommand(model: string, flags: ServerFlags): string | null {
  const gpus = flags.num_gpu ?? flags.num_gpus;
  const words = [
    ...(gpus === undefined ? [] : ['--tensor-parallel-size', String(gpus)]),
    ...(flags.quantize ? ['--quantization', 'bitsandbytes'] : []),
    // The adapter takes the model's name, so that requests reach it and not the bare model.
    ...(flags.peft ? ['--served-model-name', 'base', '--enable-lora', '--lora-modules', `${model}=${flags.peft}`] : []),
  ];
  return words.length > 0 || flags.use_vllm ? ['vllm', 'serve', model, ...words].map(quoted).join(' ') : null;
}
