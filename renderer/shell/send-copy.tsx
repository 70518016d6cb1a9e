import { Send } from 'lucide-react';
import type { ReactNode } from 'react';
import { fileNameOf } from '../../shared/file-names';
import { shellMessages as m } from '../../shared/messages/shell';
import { toast, useAction, useReview, useT } from '../app';
import { client } from '../client';
import { useSending } from '../features/privacy/use-sending';
import { Button } from '../ui';

export function SendCopy(): ReactNode {
  const t = useT();
  const info = useReview();
  const send = useAction(async () => {
    const name = `${fileNameOf(info.path).replace(/\.review$/i, '')} (${t(m.copySuffix)}).review`;
    const saved = await client.saveAs(name, (output) => client.call('review.copy', { review: info.review, output }));
    if (saved) toast(m.copySaved);
  });
  const sending = useSending(info, () => send.run(), { evenIfLocked: true });
  return (
    <>
      {sending.dialog}
      <Button
        size="small"
        icon={Send}
        busy={send.busy || sending.busy}
        title={t(m.sendCopyHint)}
        onClick={sending.begin}
      >
        <span className="top-bar-label">{t(m.sendCopy)}</span>
      </Button>
    </>
  );
}
