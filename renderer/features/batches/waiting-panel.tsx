import { RefreshCw } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import type { BatchStatus } from '../../../shared/api/batches';
import { type RunOptions, sameOptions } from '../../../shared/api/runs';
import { batchScreenMessages as m } from '../../../shared/messages/batch-screen';
import { runScreenMessages as runWords } from '../../../shared/messages/run-screen';
import { toast, useAction, useApp, useT } from '../../app';
import { latestRun } from '../../app/store';
import { client } from '../../client';
import { Button, Notice, Section } from '../../ui';
import { ConfirmDialog } from '../../ui/confirm-dialog';

interface WaitingPanelProps {
  review: string;
  batch: BatchStatus;
  /** As they are ticked now. */
  options: RunOptions;
}

/** Stands in for Start while a batch waits, since asking now would pay twice. */
export function WaitingPanel({ review, batch, options }: WaitingPanelProps): ReactNode {
  const t = useT();
  const sent = useApp((state) => latestRun(state)?.options);
  const changed = sent && !batch.working && !sameOptions({ ...sent, askAgain: options.askAgain }, options);
  const [asking, setAsking] = useState<'cancel' | 'forget' | null>(null);
  const check = useAction(async () => {
    const now = await client.call('batch.collect', { review });
    if (now?.state === 'waiting' && !now.trouble && now.requests === batch.requests) toast(m.notYet, 'neutral');
  });
  const stop = useAction(async (forget: boolean) => {
    await client.call('batch.cancel', { review, forget });
    setAsking(null);
  });
  const cancelling = batch.waiting.length > 0 && batch.waiting.every((it) => it.cancelling);
  const forget = asking === 'forget';
  return (
    <Section card title={t(runWords.next)}>
      <p className="muted">{t(batch.working || batch.waiting.length === 0 ? m.keepOpen : m.mayClose)}</p>
      {changed && <Notice tone="warning">{t(m.choicesStand)}</Notice>}
      <Button variant="primary" icon={RefreshCw} busy={check.busy} onClick={() => check.run()}>
        {t(m.check)}
      </Button>
      <Button onClick={() => setAsking(cancelling ? 'forget' : 'cancel')}>{t(cancelling ? m.forget : m.cancel)}</Button>
      {asking && (
        <ConfirmDialog
          danger
          title={t(forget ? m.forgetTitle : m.cancelTitle)}
          action={t(forget ? m.forget : m.stopBatch)}
          busy={stop.busy}
          onConfirm={() => stop.run(forget)}
          onClose={() => setAsking(null)}
        >
          <p>{t(forget ? m.forgetHint : m.cancelHint)}</p>
        </ConfirmDialog>
      )}
    </Section>
  );
}
