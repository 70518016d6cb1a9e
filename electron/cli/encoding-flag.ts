import { type Command, InvalidArgumentError } from 'commander';
import { encodingName, isUnicode } from '../../shared/encoding-name';
import { UserError } from '../../shared/errors';
import { encodingExamples, encodingMessages } from '../../shared/messages/encodings';
import type { Engine } from '../engine';
import { cureFor, warn } from './terminal';

export interface EncodingFlag {
  encoding?: string;
}

function knownEncoding(name: string): string {
  try {
    return encodingName(name);
  } catch {
    throw new InvalidArgumentError(encodingMessages.unknown(name).en);
  }
}

export function addEncodingFlag(command: Command): Command {
  const help = `the encoding of text files, such as ${encodingExamples} (default: detected)`;
  return command.option('--encoding <NAME>', help, knownEncoding);
}

/** For a file whose reading gives no notices. */
export async function warnIfAssumed(engine: Engine, paths: string[], { encoding }: EncodingFlag): Promise<void> {
  if (encoding !== undefined) return;
  for (const file of await engine.call('encoding.check', { paths })) {
    if (!isUnicode(file.encoding))
      warn(encodingMessages.assumed(file.name, file.encoding).en + cureFor('encoding.assumed'));
  }
}

/** A wrong encoding can hide a column, so the refusal of a file comes with what was assumed of it. */
export async function reading<Result>(
  engine: Engine,
  paths: string[],
  flags: EncodingFlag,
  call: Promise<Result>,
): Promise<Result> {
  try {
    return await call;
  } catch (error) {
    if (error instanceof UserError && error.kind === 'input' && error.code !== 'encoding.misfit') {
      await warnIfAssumed(engine, paths, flags);
    }
    throw error;
  }
}
