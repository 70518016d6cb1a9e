import { Pencil, Plus } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import type { JudgeSetup, ProviderInfo } from '../../../shared/api/judges';
import { judgesScreenMessages as m } from '../../../shared/messages/judges-screen';
import { useT } from '../../app';
import { client } from '../../client';
import { Badge, IconButton, Section } from '../../ui';
import { EditDialog } from './edit-dialog';
import { type ProviderDraft, ProviderFields } from './provider-fields';

function ProviderDialog({
  provider,
  models,
  keysAreKept,
  onClose,
}: {
  provider: ProviderInfo;
  models: string[];
  keysAreKept: boolean;
  onClose(): void;
}): ReactNode {
  const { id, preset, baseUrl, workspace } = provider;
  const [draft, setDraft] = useState<ProviderDraft>({ id, preset, baseUrl, apiKey: '', workspace });
  const hasKey = draft.baseUrl === baseUrl && (provider.key === 'saved' || provider.key === 'environment');
  return (
    <EditDialog
      title={provider.name}
      removeLabel={m.removeProvider}
      removal={[m.providerGoes, ...(models.length > 0 ? [m.modelsGo(models.join(', ')), m.votesStay] : [])]}
      onSave={() => client.call('judges.saveProvider', draft)}
      onRemove={() => client.call('judges.removeProvider', { id })}
      onClose={onClose}
    >
      <ProviderFields draft={draft} hasKey={hasKey} keysAreKept={keysAreKept} onChange={setDraft} />
    </EditDialog>
  );
}

interface ProvidersProps {
  setup: JudgeSetup;
  onAddModels(provider: string): void;
  onChange(): void;
}

export function Providers({ setup, onAddModels, onChange }: ProvidersProps): ReactNode {
  const t = useT();
  const [editing, setEditing] = useState<ProviderInfo | null>(null);
  if (setup.providers.length === 0) return null;
  return (
    <Section title={t(m.providers)}>
      <ul className="source-list">
        {setup.providers.map((provider) => (
          <li key={provider.id}>
            <div className="grow">
              <strong>{provider.name}</strong>
              <div className="muted small">{provider.baseUrl}</div>
            </div>
            <Badge tone={provider.key === 'missing' || !provider.baseUrl ? 'warning' : 'neutral'}>
              {t(provider.baseUrl ? m.keyStates[provider.key] : m.needsAddress)}
            </Badge>
            <IconButton
              size="small"
              icon={Plus}
              label={`${t(m.chooseModels)}: ${provider.name}`}
              onClick={() => onAddModels(provider.id)}
            />
            <IconButton
              size="small"
              icon={Pencil}
              label={`${t(m.addressAndKey)}: ${provider.name}`}
              onClick={() => setEditing(provider)}
            />
          </li>
        ))}
      </ul>
      {editing && (
        <ProviderDialog
          provider={editing}
          models={setup.judges.flatMap(({ id, saved }) => (saved?.provider === editing.id ? [id] : []))}
          keysAreKept={setup.keysAreKept}
          onClose={() => {
            setEditing(null);
            onChange();
          }}
        />
      )}
    </Section>
  );
}
