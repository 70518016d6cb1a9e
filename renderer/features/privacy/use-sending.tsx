import { type ReactNode, useState } from 'react';
import type { ReviewInfo } from '../../../shared/api/review';
import { type Result, toResult, UserError } from '../../../shared/errors';
import type { IdentifierList } from '../../../shared/identifiers/masking';
import { unmaskedMessages as m } from '../../../shared/identifiers/messages';
import { localOnlyMessages } from '../../../shared/messages/local-only';
import { useAction, useT } from '../../app';
import { client } from '../../client';
import { Notice } from '../../ui';
import { ConfirmDialog } from '../../ui/confirm-dialog';
import { UnmaskedList } from './unmasked-notice';

interface Sending {
  begin(): void;
  busy: boolean;
  dialog: ReactNode;
}

/** For a button that saves a file to send, and has no room for a notice: it asks first, if there is anything to say. */
export function useSending(info: ReviewInfo, save: () => void, { evenIfLocked = false } = {}): Sending {
  const t = useT();
  const [scan, setScan] = useState<Result<IdentifierList> | null>(null);
  const check = useAction(async () => {
    if (info.localOnly && !evenIfLocked) throw new UserError(localOnlyMessages.nothingToSend);
    // A copy is also how work is rescued from a full disk, so a scan that fails must not stand in its way.
    const result = await toResult(() => client.call('identifiers.list', { review: info.review }));
    if (result.ok && result.value.finds.length + result.value.kept.length === 0 && !info.localOnly) save();
    else setScan(result);
  });
  function confirm(): void {
    setScan(null);
    save();
  }
  const dialog = scan && (
    <ConfirmDialog
      title={t(m.beforeSending)}
      action={t(m.saveAnyway)}
      onConfirm={confirm}
      onClose={() => setScan(null)}
    >
      {info.localOnly && <p>{t(localOnlyMessages.copyStaysLocked)}</p>}
      {scan.ok ? (
        <UnmaskedList list={scan.value} onLeave={() => setScan(null)} />
      ) : (
        <Notice tone="warning">{t(m.notScanned)}</Notice>
      )}
    </ConfirmDialog>
  );
  return { begin: () => check.run(), busy: check.busy, dialog };
}
