import './model-names.css';
import { Tag, Undo2 } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { commonMessages } from '../../../shared/messages/common';
import { modelNameMessages as m } from '../../../shared/messages/model-names';
import { displayNameOf, labelOf } from '../../../shared/model-label';
import { refreshReview, toast, useAction, useReview, useT } from '../../app';
import { client } from '../../client';
import { Button, Dialog, IconButton, ProblemNotice, TextField } from '../../ui';

type Typed = Partial<Record<'displayName' | 'version' | 'date', string>>;

/** Edits the name, version and date of every model at once, so that two can swap names. */
export function ModelNamesDialog({ onClose }: { onClose(): void }): ReactNode {
  const t = useT();
  const { review, models, canUndoLabels } = useReview();
  const [typed, setTyped] = useState<Record<number, Typed>>({});
  const save = useAction(
    async () => {
      const labels = Object.entries(typed).map(([id, label]) => ({ modelId: Number(id), ...label }));
      await client.call('review.labelModels', { review, labels });
      await refreshReview();
      if (labels.length > 0) toast(m.saved);
      onClose();
    },
    { inline: true },
  );
  const undo = useAction(async () => {
    await client.call('review.undoLabels', { review });
    await refreshReview();
    toast(m.undone);
    onClose();
  });
  return (
    <Dialog
      wide
      title={t(m.open)}
      description={t(m.description)}
      onClose={onClose}
      onSubmit={() => save.busy || save.run()}
      footer={
        <>
          {canUndoLabels && (
            <Button variant="quiet" icon={Undo2} busy={undo.busy} onClick={() => undo.run()}>
              {t(m.undo)}
            </Button>
          )}
          <Button onClick={onClose}>{t(commonMessages.cancel)}</Button>
          <Button type="submit" variant="primary" busy={save.busy}>
            {t(commonMessages.save)}
          </Button>
        </>
      }
    >
      {models.map((model) => {
        const { id, name, detail } = model;
        const shown = { version: '', date: '', ...labelOf(detail), displayName: displayNameOf(model), ...typed[id] };
        const field = (key: keyof Typed): { value: string; onChange(value: string): void } => ({
          value: shown[key],
          onChange: (value) => setTyped({ ...typed, [id]: { ...typed[id], [key]: value } }),
        });
        return (
          <fieldset key={id} className="model-names">
            <legend>{name}</legend>
            <TextField
              label={t(m.name)}
              maxLength={100}
              placeholder={displayNameOf({ name, detail: {} })}
              {...field('displayName')}
            />
            <TextField label={t(m.version)} maxLength={100} {...field('version')} />
            <TextField label={t(m.date)} type="date" max="9999-12-31" {...field('date')} />
          </fieldset>
        );
      })}
      <ProblemNotice problem={save.error} />
    </Dialog>
  );
}

export function ModelNamesButton(): ReactNode {
  const t = useT();
  const [open, setOpen] = useState(false);
  if (useReview().models.length === 0) return null;
  return (
    <>
      <IconButton icon={Tag} label={t(m.open)} onClick={() => setOpen(true)} />
      {open && <ModelNamesDialog onClose={() => setOpen(false)} />}
    </>
  );
}
