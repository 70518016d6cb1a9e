import { type ReactNode, useEffect, useEffectEvent, useState } from 'react';
import type { JudgeSetup, ProviderInfo } from '../../../shared/api/judges';
import { customPreset, presetById, presets } from '../../../shared/judges/presets';
import { commonMessages } from '../../../shared/messages/common';
import { judgesScreenMessages as m } from '../../../shared/messages/judges-screen';
import { useAction, useCall, useT } from '../../app';
import { client } from '../../client';
import { Button, Checkbox, Dialog, Loading, Notice, ProblemNotice, Select, TextField } from '../../ui';
import { toggled } from './judge-setup';
import { type ProviderDraft, ProviderFields } from './provider-fields';
import './judges.css';

interface AddModelsProps {
  setup: JudgeSetup;
  /** A provider that is connected already, to go straight to its models. */
  provider?: string;
  onClose(added: string[]): void;
}

function draftFor(preset: string, providers: ProviderInfo[]): ProviderDraft {
  const saved = providers.find((provider) => provider.preset === preset && preset !== customPreset.id);
  return {
    preset,
    baseUrl: saved?.baseUrl ?? presetById(preset).urls[0] ?? '',
    apiKey: '',
    workspace: saved?.workspace,
  };
}

/** A provider that is saved, or one that is saved only with its first models, so that Cancel changes nothing. */
type Source = { provider: string } | { draft: ProviderDraft; models: string[] | undefined };

function savedAt({ providers }: JudgeSetup, { baseUrl }: ProviderDraft): ProviderInfo | undefined {
  const plain = (address: string): string => address.trim().replace(/\/+$/, '');
  return providers.find((saved) => plain(saved.baseUrl) === plain(baseUrl));
}

const hasKey = (provider: ProviderInfo | undefined): boolean =>
  provider?.key === 'saved' || provider?.key === 'environment';

interface ModelStepProps extends Omit<AddModelsProps, 'provider'> {
  source: Source;
  onBack(): void;
}

function ModelStep({ setup, source, onBack, onClose }: ModelStepProps): ReactNode {
  const t = useT();
  const listed = useCall('judges.listModels', 'provider' in source ? source : null);
  const offered = 'draft' in source ? source.models : listed.data;
  const existing = 'draft' in source ? savedAt(setup, source.draft) : undefined;
  const replacesKey = 'draft' in source && source.draft.apiKey.trim() !== '' && hasKey(existing);
  const known = 'provider' in source ? source.provider : existing?.id;
  const [typed, setTyped] = useState('');
  const [ticked, setTicked] = useState<string[]>([]);
  const name = typed.trim();
  const models = offered ?? [];
  const matching = models.filter((model) => model.toLowerCase().includes(name.toLowerCase()));
  const unlisted = [...new Set([...ticked, name])].filter((model) => model && !models.includes(model));
  const added = new Set(setup.judges.flatMap(({ saved }) => (saved && saved.provider === known ? [saved.model] : [])));
  // A name that is typed in full needs no tick.
  const chosen = ticked.length === 0 && name && (matching.length === 0 || models.includes(name)) ? [name] : ticked;
  const [savedIds, setSavedIds] = useState<string[] | null>(null);
  const add = useAction(
    async () => {
      const provider = 'draft' in source ? await client.call('judges.saveProvider', source.draft) : source.provider;
      const ids: string[] = [];
      for (const model of chosen) ids.push(await client.call('judges.save', { judge: { provider, model } }));
      setSavedIds(ids);
    },
    { inline: true },
  );
  const close = (): void => onClose(savedIds ?? []);
  // The screen ticks only models that it lists, so closing any sooner would let a run start without the last ones.
  const allListed = savedIds?.every((id) => setup.judges.some((judge) => judge.id === id)) ?? false;
  const closeWhenListed = useEffectEvent(close);
  useEffect(() => void (allListed && closeWhenListed()), [allListed]);
  const hintFor = (model: string): string | undefined => {
    if (added.has(model)) return t(m.alreadyAdded);
    return offered && !models.includes(model) ? t(m.notListed) : undefined;
  };
  return (
    <Dialog
      title={t(m.chooseModels)}
      onClose={close}
      onSubmit={() => chosen.length > 0 && !savedIds && add.run()}
      footer={
        <>
          <Button onClick={onBack}>{t(commonMessages.back)}</Button>
          <Button type="submit" variant="primary" busy={add.busy || savedIds !== null} disabled={chosen.length === 0}>
            {t(chosen.length === 0 ? commonMessages.add : m.addCount(chosen.length))}
          </Button>
        </>
      }
    >
      <TextField label={t(m.modelName)} hint={t(m.modelNameHint)} value={typed} onChange={setTyped} />
      <ProblemNotice problem={add.error ?? listed.error} />
      {replacesKey && <Notice tone="warning">{t(m.replacesKey)}</Notice>}
      {listed.loading && <Loading />}
      <div className="model-list">
        {[...matching, ...unlisted].map((model) => (
          <Checkbox
            key={model}
            label={model}
            hint={hintFor(model)}
            checked={chosen.includes(model)}
            onChange={(checked) => setTicked(toggled(chosen, model, checked))}
          />
        ))}
      </div>
    </Dialog>
  );
}

export function AddModelsDialog({ setup, provider, onClose }: AddModelsProps): ReactNode {
  const t = useT();
  const [draft, setDraft] = useState(() => draftFor('openai', setup.providers));
  const [source, setSource] = useState<Source | null>(provider ? { provider } : null);
  // A wrong key or address is said here, beside the field that mends it.
  const connect = useAction(async () => setSource({ draft, models: await client.call('judges.tryProvider', draft) }), {
    inline: true,
  });
  if (source) return <ModelStep setup={setup} source={source} onBack={() => setSource(null)} onClose={onClose} />;
  return (
    <Dialog
      title={t(m.addModels)}
      onClose={() => onClose([])}
      onSubmit={connect.run}
      footer={
        <>
          {connect.error && (
            <Button variant="quiet" onClick={() => setSource({ draft, models: undefined })}>
              {t(m.typeModelName)}
            </Button>
          )}
          <Button onClick={() => onClose([])}>{t(commonMessages.cancel)}</Button>
          <Button type="submit" variant="primary" busy={connect.busy}>
            {t(m.connect)}
          </Button>
        </>
      }
    >
      <Select
        label={t(m.provider)}
        value={draft.preset}
        options={presets.map(({ id, name }) => ({
          value: id,
          label: id === customPreset.id ? t(m.otherProvider) : name,
        }))}
        onChange={(preset) => setDraft(draftFor(preset, setup.providers))}
      />
      <ProviderFields
        draft={draft}
        hasKey={hasKey(savedAt(setup, draft))}
        keysAreKept={setup.keysAreKept}
        onChange={setDraft}
      />
      <ProblemNotice problem={connect.error} />
    </Dialog>
  );
}
