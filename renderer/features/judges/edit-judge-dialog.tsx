import { type ReactNode, useState } from 'react';
import type { SavedJudge } from '../../../shared/api/judges';
import { commonMessages } from '../../../shared/messages/common';
import { judgesScreenMessages as m } from '../../../shared/messages/judges-screen';
import { priceMessages } from '../../../shared/messages/prices';
import type { Price } from '../../../shared/money';
import { useT } from '../../app';
import { client } from '../../client';
import { Disclosure, Grid, NumberField, Select, Stack, TextField } from '../../ui';
import { EditDialog } from './edit-dialog';

const efforts = ['none', 'minimal', 'low', 'medium', 'high', 'xhigh', 'max'];

interface EditJudgeProps {
  saved: SavedJudge;
  listedPrice?: Price | null;
  /** With its id, which follows the model's name. */
  onSaved(id: string): void;
  onClose(): void;
}

export function EditJudgeDialog({ saved, listedPrice, onSaved, onClose }: EditJudgeProps): ReactNode {
  const t = useT();
  const [judge, setJudge] = useState(saved);
  const [input, setInput] = useState(saved.price?.input ?? null);
  const [output, setOutput] = useState(saved.price?.output ?? null);
  const [cachedInput, setCachedInput] = useState(saved.price?.cachedInput ?? null);
  const listed = judge.model.trim() === saved.model ? listedPrice : null;
  const change = (next: Partial<SavedJudge>): void => setJudge({ ...judge, ...next });
  const price =
    input === null || output === null ? undefined : { input, output, cachedInput: cachedInput ?? undefined };
  const priced = { hint: t(m.priceHint), min: 0, required: (input ?? output ?? cachedInput) !== null };
  const extras = Object.keys(judge.extraBody ?? {}).join(', ');
  return (
    <EditDialog
      title={saved.id}
      removeLabel={commonMessages.remove}
      removal={[m.votesStay]}
      onSave={() => client.call('judges.save', { judge: { ...judge, price }, rename: true }).then(onSaved)}
      onRemove={() => client.call('judges.remove', { id: saved.id })}
      onClose={onClose}
    >
      <TextField
        label={t(m.modelName)}
        hint={judge.model.trim() === saved.model ? undefined : t(m.otherModel(saved.model))}
        required
        value={judge.model}
        onChange={(model) => change({ model })}
      />
      <Grid min={160}>
        <NumberField
          label={t(m.inputPrice)}
          {...priced}
          placeholder={listed ? `US$${listed.input}` : undefined}
          value={input}
          onChange={setInput}
        />
        <NumberField
          label={t(m.outputPrice)}
          {...priced}
          placeholder={listed ? `US$${listed.output}` : undefined}
          value={output}
          onChange={setOutput}
        />
      </Grid>
      {listed && <p className="muted small">{t(priceMessages.leftEmpty)}</p>}
      <Disclosure summary={t(m.moreSettings)}>
        <Stack>
          <NumberField
            label={t(priceMessages.cachedPrice)}
            placeholder={listed && !price ? `US$${listed.cachedInput}` : t(priceMessages.asInput)}
            min={0}
            value={cachedInput}
            onChange={setCachedInput}
          />
          <NumberField
            label={t(m.temperature)}
            placeholder={t(m.automatic)}
            min={0}
            max={2}
            value={judge.temperature ?? null}
            onChange={(value) => change({ temperature: value ?? undefined })}
          />
          <NumberField
            label={t(m.maxTokens)}
            placeholder={t(m.automatic)}
            min={1}
            step={1}
            value={judge.maxTokens ?? null}
            onChange={(value) => change({ maxTokens: value ?? undefined })}
          />
          <Select
            label={t(m.reasoningEffort)}
            value={judge.reasoningEffort ?? ''}
            options={[...new Set(['', ...efforts, saved.reasoningEffort ?? ''])].map((value) => ({
              value,
              label: value || t(m.automatic),
            }))}
            onChange={(value) => change({ reasoningEffort: value || undefined })}
          />
          {extras && <p className="muted small">{t(m.extraSettings(extras))}</p>}
        </Stack>
      </Disclosure>
    </EditDialog>
  );
}
