import { basename } from 'node:path';
import { parse as parseEnv } from 'dotenv';
import { UserError } from '../../../../shared/errors';
import { customPreset } from '../../../../shared/judges/presets';
import { setupMessages } from '../../../../shared/messages/judges';
import type { Text } from '../../../../shared/text';
import type { Host } from '../../host';
import { cleanKey, parseAddress } from '../endpoint/address';
import { configuredAddress } from './launch-judges';
import { readModelConfig, readSettingsFile } from './model-config';
import type { SavedJudges } from './saved-judges';

function isEnvFile(path: string): boolean {
  return /(^|\.)env(\.(?!ya?ml$)\w+)?$/i.test(basename(path));
}

/** Saves the models of `config_model.yaml` as judges. Nothing is saved unless every file can be read. */
export async function importConfig(
  paths: string[],
  saved: SavedJudges,
  hostEnv: Host['env'],
): Promise<{ ids: string[]; warnings: Text[] }> {
  const fileEnv: Record<string, string> = {};
  const envFiles = await Promise.all(paths.filter(isEnvFile).map(readSettingsFile));
  for (const { text } of envFiles) Object.assign(fileEnv, parseEnv(text));
  const env = { ...hostEnv, ...fileEnv };
  const configs = await Promise.all(paths.filter((path) => !isEnvFile(path)).map(readModelConfig));
  const entries = configs
    .flatMap((config) => config.models)
    .map((entry) => {
      const address = configuredAddress(entry, env);
      const baseUrl = address ? parseAddress(address, entry.addressVariable ?? entry.place).href : '';
      // A key from the environment is only ever sent to an address from the environment.
      const ownAddress = address === configuredAddress(entry, hostEnv);
      const key = baseUrl && entry.keyVariable ? cleanKey(fileEnv[entry.keyVariable]) : undefined;
      return { ...entry, baseUrl, key, keyVariable: ownAddress ? entry.keyVariable : undefined };
    });
  if (entries.length === 0) throw new UserError(setupMessages.noModels(paths.map((path) => basename(path)).join(', ')));

  const warnings = [...envFiles, ...configs].flatMap((file) => file.warnings);
  for (const { id, settings, baseUrl, key, keyVariable, addressVariable } of entries) {
    const provider = await saved.saveProvider({ preset: customPreset.id, baseUrl, keyVariable, addressVariable }, key);
    saved.saveJudge({ ...settings, id, provider });
    if (!baseUrl) warnings.push(setupMessages.needsAddress(id));
  }
  return { ids: entries.map((entry) => entry.id), warnings };
}
