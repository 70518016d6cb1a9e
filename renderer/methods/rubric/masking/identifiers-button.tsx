import { ShieldCheck } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { isUnderWay } from '../../../../shared/api/runs';
import { unmaskedMessages } from '../../../../shared/identifiers/messages';
import { maskScreenMessages as m } from '../../../../shared/methods/rubric/messages/mask-screen';
import { useCall, useReview, useRun, useT } from '../../../app';
import { Button, IconButton, Notice } from '../../../ui';
import { IdentifiersDialog } from './identifiers-dialog';

export function IdentifiersButton(): ReactNode {
  const t = useT();
  const [open, setOpen] = useState(false);
  return (
    <>
      <IconButton icon={ShieldCheck} label={t(m.title)} onClick={() => setOpen(true)} />
      {open && <IdentifiersDialog onClose={() => setOpen(false)} />}
    </>
  );
}

/** Says that the review holds identifiers, again after each edit, paste or addition. */
export function IdentifiersBanner(): ReactNode {
  const t = useT();
  const { review } = useReview();
  const run = useRun();
  const [open, setOpen] = useState(false);
  // Each vote of a run is a change, and none brings new words of hers.
  const { data } = useCall('identifiers.list', { review }, { live: !run || !isUnderWay(run) });
  return (
    <>
      {data && data.finds.length > 0 && (
        <Notice
          tone="warning"
          action={
            <Button size="small" onClick={() => setOpen(true)}>
              {t(m.look)}
            </Button>
          }
        >
          {t(unmaskedMessages.found(data.finds))}
        </Notice>
      )}
      {open && <IdentifiersDialog onClose={() => setOpen(false)} />}
    </>
  );
}
