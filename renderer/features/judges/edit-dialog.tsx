import type { ReactNode } from 'react';
import { commonMessages } from '../../../shared/messages/common';
import type { Text } from '../../../shared/text';
import { useAction, useT } from '../../app';
import { Button, Dialog, ProblemNotice } from '../../ui';

interface EditDialogProps {
  title: string;
  removeLabel: Text;
  onSave(): Promise<unknown>;
  onRemove(): Promise<unknown>;
  onClose(): void;
  children: ReactNode;
}

/** Changes or removes something that is saved, and closes once that has worked. */
export function EditDialog({ title, removeLabel, onSave, onRemove, onClose, children }: EditDialogProps): ReactNode {
  const t = useT();
  const finish = useAction((work: () => Promise<unknown>) => work().then(onClose), { inline: true });
  return (
    <Dialog
      title={title}
      onClose={onClose}
      onSubmit={() => finish.run(onSave)}
      footer={
        <>
          <Button variant="danger" onClick={() => finish.run(onRemove)}>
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
