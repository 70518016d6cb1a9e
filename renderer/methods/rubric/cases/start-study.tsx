import { type ReactNode, useState } from 'react';
import { commonMessages } from '../../../../shared/messages/common';
import { caseScreenMessages as m } from '../../../../shared/methods/rubric/messages/cases-screen';
import { showReview, useAction, useT } from '../../../app';
import { client } from '../../../client';
import { Button, Dialog, ProblemNotice, TextField } from '../../../ui';

function StartDialog({ onClose }: { onClose(): void }): ReactNode {
  const t = useT();
  const [title, setTitle] = useState('');
  const start = useAction(async () => showReview(await client.call('cases.startStudy', { title }), 'cases'), {
    inline: true,
  });
  return (
    <Dialog
      title={t(m.start)}
      description={t(m.startHint)}
      onClose={onClose}
      onSubmit={() => title.trim() && !start.busy && start.run()}
      footer={
        <>
          <Button onClick={onClose}>{t(commonMessages.cancel)}</Button>
          <Button type="submit" variant="primary" busy={start.busy} disabled={!title.trim()}>
            {t(m.create)}
          </Button>
        </>
      }
    >
      <TextField label={t(m.studyName)} value={title} maxLength={200} onChange={setTitle} />
      <ProblemNotice problem={start.error} />
    </Dialog>
  );
}

export function StartStudyButton(): ReactNode {
  const t = useT();
  const [open, setOpen] = useState(false);
  return (
    <>
      <Button variant="quiet" onClick={() => setOpen(true)}>
        {t(m.start)}
      </Button>
      {open && <StartDialog onClose={() => setOpen(false)} />}
    </>
  );
}
