import { existsSync } from 'node:fs';
import { open } from 'node:fs/promises';
import { createRequire } from 'node:module';
import { basename, join } from 'node:path';
import { UserError } from '../../../../shared/errors';
import { builtinMessages } from '../../../../shared/messages/judges';
import type { Host } from '../../host';
import type { Judge } from '../judge';
import { checkWindowsRuntime } from './windows-runtime';

/** Looks where the worker will look, without loading the package. */
export function isInstalled(host: Pick<Host, 'buildFolder'>): boolean {
  const folders = createRequire(join(host.buildFolder, 'builtin-judge.js')).resolve.paths('node-llama-cpp') ?? [];
  return folders.some((folder) => existsSync(join(folder, 'node-llama-cpp', 'package.json')));
}

export async function isGguf(path: string): Promise<boolean> {
  const file = await open(path).catch(() => null);
  try {
    return (await file?.read(Buffer.alloc(4), 0, 4, 0))?.buffer.toString('latin1') === 'GGUF';
  } catch {
    return false;
  } finally {
    await file?.close();
  }
}

export async function checkModelFile(path: string): Promise<void> {
  if (!(await isGguf(path))) throw new UserError(builtinMessages.notAModel(path));
}

export function builtinJudge(id: string, modelFile: string, host: Host): Judge {
  return {
    id,
    model: basename(modelFile),
    host: 'localhost',
    route: 'builtin',
    local: true,
    price: { input: 0, output: 0 },
    locate: async () => {
      if (!isInstalled(host)) throw new UserError(builtinMessages.notInstalled);
      checkWindowsRuntime(host);
      await checkModelFile(modelFile);
      return { modelFile };
    },
  };
}
