import type { JudgeDefinition } from '../../../../shared/api/judges';
import { UserError } from '../../../../shared/errors';
import { presetById } from '../../../../shared/judges/presets';
import { setupMessages } from '../../../../shared/messages/judges';
import type { Text } from '../../../../shared/text';
import type { Host } from '../../host';
import { cleanKey, parseAddress, presetAt, recipientOf } from '../endpoint/address';
import type { Judge } from '../judge';
import type { ConfiguredModel } from './model-config';

export function definedJudge(
  { baseUrl, apiKey, ...settings }: JudgeDefinition,
  place: string,
  keyVariable?: string,
): Judge {
  const url = parseAddress(baseUrl, place);
  const preset = presetAt(url);
  const locate: Judge['locate'] = async () => ({ url, preset, key: cleanKey(apiKey), keyVariable });
  return {
    ...settings,
    ...recipientOf(url, settings.model),
    preset,
    fixedTemperature: preset.fixedTemperature,
    locate,
  };
}

/** A model that is known by its name alone. Its requests can be carried to it as files, and in no other way. */
export function carriedJudge(id: string): Judge {
  const locate = (): Promise<never> => Promise.reject(new UserError(setupMessages.unknownJudge(id)));
  return { id, model: id, host: 'batch file', route: null, local: false, locate };
}

/** OpenAI's address is assumed only for OpenAI's own key, so that no other key can be sent there by default. */
export function configuredAddress(
  { addressVariable, keyVariable }: ConfiguredModel,
  env: Host['env'],
): string | undefined {
  if (addressVariable) return env[addressVariable]?.trim() || undefined;
  const openai = presetById('openai');
  return keyVariable === openai.keyVariable ? openai.urls[0] : undefined;
}

/** A missing variable is reported when a run begins, so that `--dry-run` needs no keys. */
export function configuredJudge(entry: ConfiguredModel, env: Host['env'], fallbackUrl: string | undefined): Judge {
  const { id, place, settings, keyVariable, addressVariable } = entry;
  const lacking =
    (reason: Text): Judge['locate'] =>
    () =>
      Promise.reject(new UserError(reason));
  const baseUrl = configuredAddress(entry, env) ?? (addressVariable || keyVariable ? undefined : fallbackUrl);
  if (!baseUrl) {
    const reason = addressVariable
      ? setupMessages.unsetVariable(addressVariable, `${place}.api_base_env`)
      : setupMessages.noAddressVariable(`${place}.api_base_env`);
    return { ...settings, id, host: addressVariable ?? '', route: null, local: false, locate: lacking(reason) };
  }
  const apiKey = keyVariable && env[keyVariable];
  const judge = definedJudge({ ...settings, id, baseUrl, apiKey }, addressVariable ?? '--base-url', keyVariable);
  if (!keyVariable || apiKey?.trim()) return judge;
  return { ...judge, locate: lacking(setupMessages.unsetVariable(keyVariable, `${place}.api_key_env`)) };
}
