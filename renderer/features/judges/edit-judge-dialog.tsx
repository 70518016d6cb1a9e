import { type ReactNode, useState } from 'react';
import type { SavedJudge } from '../../../shared/api/judges';
import { commonMessages } from '../../../shared/messages/common';
import { judgesScreenMessages as m } from '../../../shared/messages/judges-screen';
import { useAction, useT } from '../../app';
import { client } from '../../client';
import { Button, Dialog, Disclosure, Grid, NumberField, ProblemNotice, Select, Stack, TextField } from '../../ui';

const efforts = ['none', 'minimal', 'low', 'medium', 'high', 'xhigh', 'max'];

export function EditJudgeDialog({ saved, onClose }: { saved: SavedJudge; onClose(): void }): ReactNode {
  const t = useT();
  const [judge, setJudge] = useState(saved);
  const [input, setInput] = useState(saved.price?.input ?? null);
  const [output, setOutput] = useState(saved.price?.output ?? null);
  const change = (next: Partial<SavedJudge>): void => setJudge({ ...judge, ...next });
  const save = useAction(
    async () => {
      const price = input === null || output === null ? undefined : { input, output };
      await client.call('judges.save', { judge: { ...judge, price } });
      onClose();
    },
    { inline: true },
  );
  const remove = useAction(() => client.call('judges.remove', { id: saved.id }).then(onClose));
  const priced = { hint: t(m.priceHint), min: 0, required: input !== null || output !== null };
  const extras = Object.keys(judge.extraBody ?? {}).join(', ');
  return (
    <Dialog
      title={saved.id}
      onClose={onClose}
      onSubmit={save.run}
      footer={
        <>
          <Button variant="danger" busy={remove.busy} onClick={() => remove.run()}>
            {t(commonMessages.remove)}
          </Button>
          <span className="grow" />
          <Button onClick={onClose}>{t(commonMessages.cancel)}</Button>
          <Button type="submit" variant="primary" busy={save.busy}>
            {t(commonMessages.save)}
          </Button>
        </>
      }
    >
      <TextField label={t(m.modelName)} required value={judge.model} onChange={(model) => change({ model })} />
      <Grid min={160}>
        <NumberField label={t(m.inputPrice)} {...priced} value={input} onChange={setInput} />
        <NumberField label={t(m.outputPrice)} {...priced} value={output} onChange={setOutput} />
      </Grid>
      <Disclosure summary={t(m.moreSettings)}>
        <Stack>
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
      <ProblemNotice problem={save.error} />
    </Dialog>
  );
}
