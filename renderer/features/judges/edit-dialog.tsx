import { type ReactNode, useState } from 'react';
import { commonMessages } from '../../../shared/messages/common';
import { judgesScreenMessages } from '../../../shared/messages/judges-screen';
import type { Text } from '../../../shared/text';
import { useAction, useT } from '../../app';
import { Button, Dialog, ProblemNotice } from '../../ui';
import { ConfirmDialog } from '../../ui/confirm-dialog';

interface EditDialogProps {
  title: string;
  removeLabel: Text;
  /** What removing it will do, said before it is done. */
  removal: Text[];
  onSave(): Promise<unknown>;
  onRemove(): Promise<unknown>;
  onClose(): void;
  children: ReactNode;
}

/** Changes or removes something that is saved, and closes once that has worked. */
export function EditDialog({
  title,
  removeLabel,
  removal,
  onSave,
  onRemove,
  onClose,
  children,
}: EditDialogProps): ReactNode {
  const t = useT();
  const finish = useAction((work: () => Promise<unknown>) => work().then(onClose), { inline: true });
  const [removing, setRemoving] = useState(false);
  if (removing) {
    return (
      <ConfirmDialog
        title={t(judgesScreenMessages.confirmRemoval(title))}
        action={t(commonMessages.remove)}
        danger
        busy={finish.busy}
        onConfirm={() => finish.run(onRemove)}
        onClose={() => setRemoving(false)}
      >
        {removal.map((line) => (
          <p key={line.en}>{t(line)}</p>
        ))}
        <ProblemNotice problem={finish.error} />
      </ConfirmDialog>
    );
  }
  return (
    <Dialog
      title={title}
      onClose={onClose}
      onSubmit={() => finish.run(onSave)}
      footer={
        <>
          <Button variant="danger" onClick={() => setRemoving(true)}>
            {t(removeLabel)}
          </Button>
          <span className="grow" />
          <Button onClick={onClose}>{t(commonMessages.cancel)}</Button>
          <Button type="submit" variant="primary" busy={finish.busy}>
            {t(commonMessages.save)}
          </Button>
        </>
      }
    >
      {children}
      <ProblemNotice problem={finish.error} />
    </Dialog>
  );
}
