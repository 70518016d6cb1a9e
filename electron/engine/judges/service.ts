import { basename, resolve } from 'node:path';
import type { InputOf } from '../../../shared/api/call';
import type { JudgeEvent, judgeCalls } from '../../../shared/api/judges';
import { builtinId, type JudgeDefinition, type JudgeSetup, type LocalServer } from '../../../shared/api/judges';
import { UserError } from '../../../shared/errors';
import { batchSupport } from '../../../shared/judges/presets';
import { builtinMessages, setupMessages } from '../../../shared/messages/judges';
import { localOnlyErrors } from '../../../shared/messages/local-only';
import type { Text } from '../../../shared/text';
import type { Host } from '../host';
import { ModelDownload, recommendedModel } from './builtin/download';
import { builtinJudge, checkModelFile, isInstalled } from './builtin/model-file';
import { BuiltinRunner } from './builtin/runner';
import { settingsOfJudge } from './chosen-settings';
import type { JudgeDescription, JudgeDirectory, JudgePool, TextOwner } from './contract';
import { Network } from './endpoint/network';
import type { Channel, Endpoint, Judge } from './judge';
import { ListedPrices } from './listed-prices';
import { type Timeouts, timeoutsFor } from './pacing/timeouts';
import { Pool } from './pool';
import { carriedJudge, configuredJudge, definedJudge } from './setup/launch-judges';
import { offerJudges } from './setup/offer';
import { SavedJudges } from './setup/saved-judges';

const LIST_WITHIN_MS = 20_000;
const baseUrlKeyVariable = 'SECOND_OPINION_API_KEY';

/** Every judge that this engine knows: those of this launch, those saved in the app, and the built-in one. */
export class JudgeService implements JudgeDirectory {
  readonly saved: SavedJudges;
  readonly download: ModelDownload;
  private readonly launched = new Map<string, Judge>();
  private readonly pools = new Set<JudgePool>();
  readonly network: Network;
  private readonly builtin: BuiltinRunner;
  private readonly prices: ListedPrices;

  constructor(
    private readonly host: Host,
    emit: (event: JudgeEvent) => void,
    private readonly timeouts: Timeouts = timeoutsFor(host.env),
  ) {
    this.saved = new SavedJudges(host, () => emit({ type: 'judges-changed' }));
    this.network = new Network(host);
    this.builtin = new BuiltinRunner(host);
    this.prices = new ListedPrices(host.buildFolder);
    this.download = new ModelDownload(host, this.network, {
      changed: (download) => emit({ type: 'model-download', download }),
      finished: (path) => this.saved.setBuiltinModel(path),
    });
  }

  describe(id: string): JudgeDescription {
    const judge = this.judge(id);
    const { model, host, route, fixedTemperature } = judge;
    const price = judge.price ?? this.prices.of(host, model);
    return {
      id,
      model,
      host,
      route,
      settings: settingsOfJudge(judge),
      fixedTemperature,
      local: judge.local,
      batch: batchSupport(judge.preset),
      price,
    };
  }

  async openPool(
    ids: string[],
    limits: { concurrency: number; maxRetries: number },
    owner: TextOwner | null,
  ): Promise<JudgePool> {
    const pool: JudgePool = await Pool.open(ids, {
      ...limits,
      timeouts: this.timeouts,
      connect: (id) => this.connect(id, owner),
      release: async () => {
        this.pools.delete(pool);
        if (this.pools.size === 0) await this.builtin.rest();
      },
    });
    this.pools.add(pool);
    return pool;
  }

  define(definitions: JudgeDefinition[]): void {
    const judges = definitions.map((definition) => definedJudge(definition, `baseUrl (${definition.id})`));
    for (const judge of judges) this.launched.set(judge.id, judge);
  }

  async use({
    ids,
    baseUrl,
    path,
    offline,
  }: InputOf<(typeof judgeCalls)['judges.use']>): Promise<{ warnings: Text[] }> {
    const { env } = this.host;
    const { models, warnings } = path
      ? await (await import('./setup/model-config')).readModelConfig(path)
      : { models: [], warnings: [] as Text[] };
    const refuse = async (missing?: string): Promise<never> => {
      const known = [...models, ...this.saved.read().judges].map((judge) => judge.id);
      throw offerJudges(missing, { known, servers: offline ? [] : await this.findLocal() });
    };
    if (ids.length === 0) await refuse();

    for (const id of ids) {
      const configured = models.find((model) => model.id === id);
      if (configured) this.launched.set(id, configuredJudge(configured, env, baseUrl));
      else if (baseUrl && id !== builtinId) {
        const definition = { id, model: id, baseUrl, apiKey: env[baseUrlKeyVariable] };
        this.launched.set(id, definedJudge(definition, '--base-url', baseUrlKeyVariable));
      } else if (id === builtinId || (/\.gguf$/i.test(id) && !this.find(id))) {
        const modelFile = id === builtinId ? this.builtinModel() : resolve(id);
        await checkModelFile(modelFile);
        this.launched.set(id, builtinJudge(id, modelFile, this.host));
        warnings.push(builtinMessages.caution);
      } else if (offline && !this.find(id)) this.launched.set(id, carriedJudge(id));
      else if (!this.find(id)) await refuse(id);
    }
    return { warnings: [...new Set(warnings)] };
  }

  async list(): Promise<JudgeSetup> {
    const { providers, judges, builtinModel } = this.saved.read();
    const installed = isInstalled(this.host);
    const ids = [
      ...judges.map((judge) => judge.id),
      ...this.launched.keys(),
      ...(builtinModel && installed ? [builtinId] : []),
    ];
    return {
      providers: await Promise.all(providers.map((provider) => this.saved.describeProvider(provider))),
      judges: [...new Set(ids)].map((id) => {
        const { model, host, local, preset } = this.judge(id);
        const saved = this.launched.has(id) ? undefined : judges.find((judge) => judge.id === id);
        return {
          id,
          model,
          host,
          local,
          batch: batchSupport(preset),
          saved: saved ?? null,
          listedPrice: this.prices.of(host, model),
        };
      }),
      builtin: {
        installed,
        model: builtinModel && basename(builtinModel),
        recommended: { name: recommendedModel.name, file: recommendedModel.file, host: this.download.source.host },
        download: this.download.status,
      },
      keysAreKept: this.host.keys.kind === 'system',
    };
  }

  async listModels(provider: string): Promise<string[]> {
    return this.modelsAt(await this.saved.endpoint(provider));
  }

  async modelsAt(endpoint: Endpoint): Promise<string[]> {
    const { listModels } = await import('./endpoint/models');
    const models = await listModels(this.network, this.inWorkspace(endpoint), LIST_WITHIN_MS);
    return [...new Set(models.map((model) => model.id))];
  }

  async findLocal(): Promise<LocalServer[]> {
    return (await import('./setup/local-servers')).findLocalServers(this.network, this.host.env);
  }

  async close(): Promise<void> {
    await Promise.all([this.download.pause(), ...[...this.pools].map((pool) => pool.close())]);
    await this.network.close();
  }

  /** A saved workspace beats the one in the environment. */
  private inWorkspace(endpoint: Endpoint): Endpoint {
    const { variable } = endpoint.preset.workspace ?? {};
    const workspace = variable && (endpoint.workspace || this.host.env[variable]?.trim());
    if (workspace && !/^[\w-]+$/.test(workspace)) throw new UserError(setupMessages.notAWorkspace(workspace));
    return { ...endpoint, workspace };
  }

  private builtinModel(): string {
    const { builtinModel } = this.saved.read();
    if (!builtinModel) throw new UserError(builtinMessages.noModel);
    return builtinModel;
  }

  private find(id: string): Judge | undefined {
    const judge = this.launched.get(id) ?? this.saved.judge(id);
    return judge ?? (id === builtinId ? builtinJudge(id, this.builtinModel(), this.host) : undefined);
  }

  /** Throws a `UserError` for an id that nobody has set up. */
  judge(id: string): Judge {
    const judge = this.find(id);
    if (!judge) throw new UserError(setupMessages.unknownJudge(id));
    return judge;
  }

  private async connect(id: string, owner: TextOwner | null): Promise<{ judge: Judge; channel: Channel }> {
    const judge = this.judge(id);
    // The channel checks each request. This check only spares her a run that cannot begin.
    if (owner?.localOnly && !judge.local) throw new UserError(localOnlyErrors.remoteModel(id, judge.host));
    const target = await judge.locate();
    if ('modelFile' in target) return { judge, channel: this.builtin.channel(judge, target.modelFile) };
    const { EndpointChannel } = await import('./endpoint/channel');
    return { judge, channel: new EndpointChannel(judge, this.inWorkspace(target), this.network, this.timeouts, owner) };
  }
}
