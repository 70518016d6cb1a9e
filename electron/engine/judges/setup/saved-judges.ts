import { randomUUID } from 'node:crypto';
import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { z } from 'zod';
import { builtinId, type ProviderInfo, type SavedJudge, savedJudgeSchema } from '../../../../shared/api/judges';
import { UserError } from '../../../../shared/errors';
import { customPreset, presetById } from '../../../../shared/judges/presets';
import { parseStrictly } from '../../../../shared/judges/reply-json';
import { setupMessages } from '../../../../shared/messages/judges';
import { writeSettings } from '../../files/files';
import type { Host } from '../../host';
import { belongsTo, cleanKey, parseAddress, presetAt, recipientOf } from '../endpoint/address';
import type { Endpoint, Judge } from '../judge';

const providerSchema = z.object({
  id: z.string(),
  preset: z.string(),
  baseUrl: z.union([z.literal(''), z.url({ protocol: /^https?$/ })]),
  workspace: z.string().optional(),
  /** From an imported file: the variables that it named. */
  keyVariable: z.string().optional(),
  addressVariable: z.string().optional(),
});
export type Provider = z.infer<typeof providerSchema>;

type ProviderDraft = Omit<Provider, 'id'> & { id?: string };

const fileSchema = z.object({
  version: z.literal(1),
  providers: z.array(providerSchema),
  judges: z.array(savedJudgeSchema),
  builtinModel: z.string().nullable(),
});
type Contents = z.infer<typeof fileSchema>;

function urlOf(provider: Provider): URL | null {
  return provider.baseUrl ? new URL(provider.baseUrl) : null;
}

/** The origin is part of the name, so a key cannot follow an address to another host, even one edited in the file. */
function keyName(provider: Provider): string {
  return `${provider.id} ${urlOf(provider)?.origin ?? ''}`;
}

function nameOf(provider: Provider): string {
  const preset = presetById(provider.preset);
  return preset === customPreset ? (urlOf(provider)?.host ?? provider.addressVariable ?? preset.name) : preset.name;
}

/** A preset's variable counts only at that provider's own hosts. */
function keyVariableOf(provider: Provider): string | undefined {
  const url = urlOf(provider);
  const preset = presetById(provider.preset);
  return provider.keyVariable ?? (url && belongsTo(url, preset) ? preset.keyVariable : undefined);
}

const isNamedAfterModel = ({ id, model }: SavedJudge): boolean => id === model || id.replace(/ \(\d+\)$/, '') === model;

/** The providers and judges that were set up in the app. The file is read afresh each time, and holds no key. */
export class SavedJudges {
  private readonly path: string;

  constructor(
    private readonly host: Host,
    private readonly onChange: () => void,
  ) {
    this.path = join(host.dataFolder, 'judges.json');
  }

  read(): Contents {
    if (!existsSync(this.path)) return { version: 1, providers: [], judges: [], builtinModel: null };
    const parsed = fileSchema.safeParse(parseStrictly(readFileSync(this.path, 'utf8').replace(/^\uFEFF/, '')));
    if (!parsed.success) throw new UserError(setupMessages.damagedSetup(this.path));
    return parsed.data;
  }

  judge(id: string): Judge | undefined {
    const saved = this.read().judges.find((judge) => judge.id === id);
    if (!saved) return undefined;
    const provider = this.provider(saved.provider);
    const url = urlOf(provider);
    const recipient = url ? recipientOf(url, saved.model) : { host: nameOf(provider), route: null, local: false };
    const preset = presetById(provider.preset);
    const { fixedTemperature } = preset;
    return { ...saved, ...recipient, preset, fixedTemperature, locate: () => this.endpoint(provider.id) };
  }

  async endpoint(providerId: string): Promise<Endpoint> {
    return this.endpointOf(this.provider(providerId), undefined);
  }

  /** Where a provider would be reached if it were saved. */
  async draftEndpoint(draft: ProviderDraft, apiKey: string | undefined): Promise<Endpoint> {
    return this.endpointOf(this.drafted(draft).provider, cleanKey(apiKey));
  }

  private async endpointOf(provider: Provider, typedKey: string | undefined): Promise<Endpoint> {
    const url = urlOf(provider);
    if (!url) throw new UserError(setupMessages.needsAddress(nameOf(provider)));
    const variable = keyVariableOf(provider);
    const key =
      typedKey || cleanKey((await this.host.keys.get(keyName(provider))) ?? (variable && this.host.env[variable]));
    if (!key && variable) throw new UserError(setupMessages.needsKey(nameOf(provider), variable));
    return { url, preset: presetById(provider.preset), key, workspace: provider.workspace };
  }

  async describeProvider(provider: Provider): Promise<ProviderInfo> {
    const { id, preset, baseUrl, workspace } = provider;
    const variable = keyVariableOf(provider);
    let key: ProviderInfo['key'] = variable ? 'missing' : 'none';
    if (variable && this.host.env[variable]) key = 'environment';
    if (await this.host.keys.get(keyName(provider))) key = 'saved';
    return { id, preset, baseUrl, name: nameOf(provider), key, ...(workspace && { workspace }) };
  }

  /** `moved` is the provider as it was, where the draft takes it to another host. */
  private drafted(draft: ProviderDraft): { provider: Provider; moved: Provider | null } {
    const url = draft.baseUrl ? parseAddress(draft.baseUrl, draft.addressVariable ?? 'URL') : null;
    const baseUrl = url?.href ?? '';
    const isTwin = (other: Provider): boolean =>
      other.baseUrl === baseUrl &&
      other.keyVariable === draft.keyVariable &&
      other.addressVariable === draft.addressVariable;
    const before = draft.id ? this.provider(draft.id) : this.read().providers.find(isTwin);
    const moved = before !== undefined && urlOf(before)?.origin !== url?.origin;
    const preset = draft.preset === customPreset.id && url ? presetAt(url).id : draft.preset;
    const provider = { ...(moved ? {} : before), ...draft, id: before?.id ?? randomUUID(), preset, baseUrl };
    return { provider, moved: moved ? before : null };
  }

  /** Without an id it adds a provider, unless one has this address and key variable already. */
  async saveProvider(draft: ProviderDraft, apiKey: string | undefined): Promise<string> {
    const key = cleanKey(apiKey);
    const { provider, moved } = this.drafted(draft);
    if (moved) await this.host.keys.delete(keyName(moved));
    if (key) await this.host.keys.set(keyName(provider), key);
    this.change(({ providers }) => ({ providers: replaceOrAdd(providers, provider) }));
    return provider.id;
  }

  async removeProvider(id: string): Promise<void> {
    await this.host.keys.delete(keyName(this.provider(id)));
    this.change(({ providers, judges }) => ({
      providers: providers.filter((provider) => provider.id !== id),
      judges: judges.filter((judge) => judge.provider !== id),
    }));
  }

  saveJudge(draft: Omit<SavedJudge, 'id'> & { id?: string }, { rename = false } = {}): string {
    this.provider(draft.provider);
    const saved = this.read().judges;
    const before = saved.find((judge) => judge.id === draft.id);
    const renamed = rename && before && before.model !== draft.model && isNamedAfterModel(before);
    const keptId = renamed ? undefined : draft.id;
    const taken = new Set([builtinId, ...saved.flatMap((judge) => (judge === before ? [] : [judge.id]))]);
    let id = keptId ?? draft.model;
    for (let copy = 2; keptId === undefined && taken.has(id); copy++) id = `${draft.model} (${copy})`;
    const judge = { ...draft, id };
    this.change(() => ({ judges: before ? saved.map((old) => (old === before ? judge : old)) : [...saved, judge] }));
    return id;
  }

  removeJudge(id: string): void {
    this.change(({ judges }) => ({ judges: judges.filter((judge) => judge.id !== id) }));
  }

  setBuiltinModel(builtinModel: string): void {
    this.change(() => ({ builtinModel }));
  }

  private provider(id: string): Provider {
    const provider = this.read().providers.find((candidate) => candidate.id === id);
    if (!provider) throw new UserError(setupMessages.unknownProvider);
    return provider;
  }

  private change(update: (contents: Contents) => Partial<Contents>): void {
    const contents = this.read();
    writeSettings(this.path, { ...contents, ...update(contents) });
    this.onChange();
  }
}

function replaceOrAdd<T extends { id: string }>(list: T[], item: T): T[] {
  return list.some(({ id }) => id === item.id) ? list.map((old) => (old.id === item.id ? item : old)) : [...list, item];
}
