import { type ReactNode, useState } from 'react';
import type { JudgeSetup, ProviderInfo } from '../../../shared/api/judges';
import { customPreset, presetById, presets } from '../../../shared/judges/presets';
import { commonMessages } from '../../../shared/messages/common';
import { judgesScreenMessages as m } from '../../../shared/messages/judges-screen';
import { useAction, useCall, useT } from '../../app';
import { client } from '../../client';
import { Button, Checkbox, Dialog, Loading, ProblemNotice, Select, TextField } from '../../ui';
import { toggled } from './judge-setup';
import { type ProviderDraft, ProviderFields } from './provider-fields';
import './judges.css';

interface AddModelsProps {
  setup: JudgeSetup;
  /** A provider that is connected already, to go straight to its models. */
  provider?: string;
  /** Also called with nothing added, since a provider may have been saved. */
  onClose(added: string[]): void;
}

function draftFor(preset: string, providers: ProviderInfo[]): ProviderDraft {
  const saved = providers.find((provider) => provider.preset === preset && preset !== customPreset.id);
  return { preset, baseUrl: saved?.baseUrl ?? presetById(preset).urls[0] ?? '', apiKey: '' };
}

function ModelStep({ setup, provider, onBack, onClose }: Required<AddModelsProps> & { onBack(): void }): ReactNode {
  const t = useT();
  const listed = useCall('judges.listModels', { provider });
  const [typed, setTyped] = useState('');
  const [ticked, setTicked] = useState<string[]>([]);
  const name = typed.trim();
  const models = listed.data ?? [];
  const matching = models.filter((model) => model.toLowerCase().includes(name.toLowerCase()));
  const unlisted = [...new Set([...ticked, name])].filter((model) => model && !models.includes(model));
  const added = new Set(setup.judges.flatMap(({ saved }) => (saved?.provider === provider ? [saved.model] : [])));
  // A name that is typed in full needs no tick.
  const chosen = ticked.length === 0 && name && (matching.length === 0 || models.includes(name)) ? [name] : ticked;
  const add = useAction(
    async () => {
      const ids: string[] = [];
      for (const model of chosen) ids.push(await client.call('judges.save', { judge: { provider, model } }));
      onClose(ids);
    },
    { inline: true },
  );
  const hintFor = (model: string): string | undefined => {
    if (added.has(model)) return t(m.alreadyAdded);
    return listed.data && !models.includes(model) ? t(m.notListed) : undefined;
  };
  return (
    <Dialog
      title={t(m.chooseModels)}
      onClose={() => onClose([])}
      onSubmit={() => chosen.length > 0 && add.run()}
      footer={
        <>
          <Button onClick={onBack}>{t(commonMessages.back)}</Button>
          <Button type="submit" variant="primary" busy={add.busy} disabled={chosen.length === 0}>
            {t(chosen.length === 0 ? commonMessages.add : m.addCount(chosen.length))}
          </Button>
        </>
      }
    >
      <TextField label={t(m.modelName)} hint={t(m.modelNameHint)} value={typed} onChange={setTyped} />
      <ProblemNotice problem={add.error ?? listed.error} />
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
  const [connected, setConnected] = useState(provider);
  // Going back to correct a new provider changes it, rather than leaving a second one behind.
  const isNew = (id: string): boolean => !setup.providers.some((saved) => saved.id === id);
  const [made, setMade] = useState<string>();
  // Saved, but its models could not be listed. Some servers have no list.
  const [unlisted, setUnlisted] = useState<string>();
  const connect = useAction(
    async () => {
      setUnlisted(undefined);
      const id = await client.call('judges.saveProvider', { ...draft, id: made });
      if (isNew(id)) setMade(id);
      setUnlisted(id);
      // A wrong key or address is said here, beside the field that mends it.
      await client.call('judges.listModels', { provider: id });
      setConnected(id);
    },
    { inline: true },
  );
  if (connected) {
    return <ModelStep setup={setup} provider={connected} onBack={() => setConnected(undefined)} onClose={onClose} />;
  }
  const existing = setup.providers.find((saved) => saved.baseUrl === draft.baseUrl);
  return (
    <Dialog
      title={t(m.addModels)}
      onClose={() => onClose([])}
      onSubmit={connect.run}
      footer={
        <>
          {connect.error && unlisted && (
            <Button variant="quiet" onClick={() => setConnected(unlisted)}>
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
        hasKey={existing?.key === 'saved' || existing?.key === 'environment'}
        keysAreKept={setup.keysAreKept}
        onChange={setDraft}
      />
      <ProblemNotice problem={connect.error} />
    </Dialog>
  );
}
