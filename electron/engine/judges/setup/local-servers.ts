import type { LocalServer } from '../../../../shared/api/judges';
import { presetById, presets } from '../../../../shared/judges/presets';
import type { Host } from '../../host';
import { parseAddress, presetAt } from '../endpoint/address';
import { listModels } from '../endpoint/models';
import type { Network } from '../endpoint/network';

const variable = 'SECOND_OPINION_LOCAL_SERVERS';
const ANSWER_WITHIN_MS = 8000;
/** What each server writes as a model's `owned_by`, which tells it apart on a port that is not its usual one. */
const presetOfOwner: Record<string, string> = {
  library: 'ollama',
  organization_owner: 'lmstudio',
  llamacpp: 'llamacpp',
  vllm: 'vllm',
};

/** Asks the usual ports of this computer for their models, or the addresses in the variable where it is set. */
export async function findLocalServers(network: Network, env: Host['env']): Promise<LocalServer[]> {
  const addresses =
    env[variable]?.split(',').filter((address) => address.trim()) ??
    presets.flatMap((preset) => (preset.local ? preset.urls : []));
  const found = await Promise.all(
    addresses.map(async (address): Promise<LocalServer[]> => {
      const url = parseAddress(address, variable);
      const usual = presetAt(url);
      const models = await listModels(network, { url, preset: usual, key: undefined }, ANSWER_WITHIN_MS).catch(
        () => null,
      );
      if (!models) return [];
      const preset = presetById(presetOfOwner[models[0]?.owner ?? ''] ?? usual.id);
      return [{ preset: preset.id, name: preset.name, baseUrl: url.href, models: models.map((model) => model.id) }];
    }),
  );
  return found.flat();
}
