import { type ReactNode, useId } from 'react';
import { presetById } from '../../../shared/judges/presets';
import { judgesScreenMessages as m } from '../../../shared/messages/judges-screen';
import { useT } from '../../app';
import { TextField } from '../../ui';

export interface ProviderDraft {
  id?: string;
  preset: string;
  baseUrl: string;
  apiKey: string;
  workspace?: string;
}

interface ProviderFieldsProps {
  draft: ProviderDraft;
  hasKey: boolean;
  keysAreKept: boolean;
  onChange(draft: ProviderDraft): void;
}

export function ProviderFields({ draft, hasKey, keysAreKept, onChange }: ProviderFieldsProps): ReactNode {
  const t = useT();
  const listId = useId();
  const preset = presetById(draft.preset);
  const usualHint = preset.urls.length > 1 && !preset.local ? m.regionHint : m.addressHint;
  return (
    <>
      <TextField
        label={t(m.address)}
        hint={t(preset.id === 'azure' ? m.azureHint : usualHint)}
        type="url"
        required
        list={listId}
        value={draft.baseUrl}
        onChange={(baseUrl) => onChange({ ...draft, baseUrl })}
      />
      <datalist id={listId}>
        {preset.urls.map((url) => (
          <option key={url} value={url} />
        ))}
      </datalist>
      <TextField
        label={t(m.apiKey)}
        hint={t(keysAreKept ? m.keyKept : m.keyForLaunch)}
        type="password"
        placeholder={hasKey ? t(m.keepKey) : undefined}
        value={draft.apiKey}
        onChange={(apiKey) => onChange({ ...draft, apiKey })}
      />
      {preset.workspace && (
        <TextField
          label={t(m.workspace)}
          hint={t(m.workspaceHint)}
          value={draft.workspace ?? ''}
          onChange={(workspace) => onChange({ ...draft, workspace })}
        />
      )}
    </>
  );
}
