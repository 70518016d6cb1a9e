import { Lock, LockOpen } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import type { ReviewInfo } from '../../../shared/api/review';
import { localOnlyMessages as m } from '../../../shared/messages/local-only';
import { refreshReview, useAction, useT } from '../../app';
import { client } from '../../client';
import { Button } from '../../ui';
import { ConfirmDialog } from '../../ui/confirm-dialog';
import './privacy.css';

/** Shows whether the review is locked to this computer, and changes that. */
export function LockButton({ info: { review, localOnly } }: { info: ReviewInfo }): ReactNode {
  const t = useT();
  // What she asked for is kept, so that a change in another tab cannot turn the open dialog into its opposite.
  const [wanted, setWanted] = useState<'lock' | 'lift' | null>(null);
  const change = useAction(async () => {
    await client.call('review.setLocalOnly', { review, localOnly: wanted === 'lock' });
    await refreshReview();
    setWanted(null);
  });
  const label = t(localOnly ? m.title : m.offer);
  return (
    <>
      <Button
        size="small"
        variant={localOnly ? 'default' : 'quiet'}
        className={localOnly ? 'locked-button' : 'icon-button'}
        icon={localOnly ? Lock : LockOpen}
        aria-label={label}
        title={label}
        onClick={() => setWanted(localOnly ? 'lift' : 'lock')}
      >
        {localOnly && <span className="top-bar-label">{label}</span>}
      </Button>
      {wanted && (
        <ConfirmDialog
          title={t(m.title)}
          action={t(wanted === 'lock' ? m.offer : m.lift)}
          busy={change.busy}
          onConfirm={() => change.run()}
          onClose={() => setWanted(null)}
        >
          <p>{t(wanted === 'lock' ? m.meaning : m.lifting)}</p>
          {wanted === 'lock' && <p className="muted">{t(m.limits)}</p>}
        </ConfirmDialog>
      )}
    </>
  );
}
