import { type ReactNode, useState } from 'react';
import { type ListedReview, REMOVED_FOLDER } from '../../../shared/api/home';
import { commonMessages } from '../../../shared/messages/common';
import { homeMessages as m } from '../../../shared/messages/home';
import { refreshReview, toast, useAction, useApp, useT } from '../../app';
import { client } from '../../client';
import { Button, Dialog, ProblemNotice, TextField } from '../../ui';
import { ConfirmDialog } from '../../ui/confirm-dialog';

interface Props {
  review: ListedReview;
  onClose(): void;
}

export function RenameDialog({ review, onClose }: Props): ReactNode {
  const t = useT();
  const [title, setTitle] = useState(review.title);
  const rename = useAction(
    async () => {
      if (title.trim() !== review.title) await client.call('home.rename', { path: review.path, title });
      await refreshReview();
      onClose();
    },
    { inline: true },
  );
  return (
    <Dialog
      title={t(m.rename)}
      onClose={onClose}
      onSubmit={() => title.trim() && !rename.busy && rename.run()}
      footer={
        <>
          <Button onClick={onClose}>{t(commonMessages.cancel)}</Button>
          <Button type="submit" variant="primary" busy={rename.busy} disabled={!title.trim()}>
            {t(commonMessages.save)}
          </Button>
        </>
      }
    >
      <TextField
        label={t(m.newName)}
        hint={t(m.renameHint)}
        value={title}
        maxLength={200}
        error={rename.error && t(rename.error.text)}
        onFocus={({ target }) => target.select()}
        onChange={setTitle}
      />
    </Dialog>
  );
}

export function RemoveDialog({ review: { path, title }, hasBin, onClose }: Props & { hasBin: boolean }): ReactNode {
  const t = useT();
  const remove = useAction(
    async () => {
      const place = await client.call('home.remove', { path });
      if (useApp.getState().review?.path === path) useApp.setState({ review: null });
      toast(place === null ? m.inBin(title) : m.movedTo(place), 'neutral', { lasting: place !== null });
      onClose();
    },
    { inline: true },
  );
  return (
    <ConfirmDialog
      danger
      title={t(m.removeTitle(title))}
      action={t(m.remove)}
      busy={remove.busy}
      onConfirm={() => remove.run()}
      onClose={onClose}
    >
      <p>{t(hasBin ? m.toBin : m.toFolder(REMOVED_FOLDER))}</p>
      <p className="muted small home-path">{path}</p>
      <ProblemNotice problem={remove.error} />
    </ConfirmDialog>
  );
}
