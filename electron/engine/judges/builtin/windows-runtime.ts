import { existsSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { UserError } from '../../../../shared/errors';
import { builtinMessages } from '../../../../shared/messages/judges';
import type { Host } from '../../host';

/** What the files of @node-llama-cpp/win-x64 import, and neither that package nor Windows brings. */
const LIBRARIES = ['msvcp140.dll', 'vcruntime140.dll'];
const X64_LIBRARIES = [...LIBRARIES, 'vcruntime140_1.dll'];

/** Throws on a Windows that lacks the Visual C++ runtime, without which llama.cpp does not load. */
export function checkWindowsRuntime({ env }: Host): void {
  if (process.platform !== 'win32') return;
  const system = join(env.SystemRoot ?? process.env.SystemRoot ?? 'C:\\Windows', 'System32');
  const folders = [dirname(process.execPath), system, ...(process.env.PATH ?? '').split(';').filter(Boolean)];
  const isThere = (library: string): boolean => folders.some((folder) => existsSync(join(folder, library)));
  if (!(process.arch === 'x64' ? X64_LIBRARIES : LIBRARIES).every(isThere))
    throw new UserError(builtinMessages.needsRuntime);
}
