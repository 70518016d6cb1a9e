import { Clock, FolderOutput } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import type { BatchStatus } from '../../../shared/api/batches';
import type { JudgeSetup } from '../../../shared/api/judges';
import type { ReviewInfo } from '../../../shared/api/review';
import type { RunEstimate } from '../../../shared/api/runs';
import { batchScreenMessages as m } from '../../../shared/messages/batch-screen';
import { stepMessages } from '../../../shared/messages/steps';
import { refreshReview, useAction, useT } from '../../app';
import { refreshRun } from '../../app/runs';
import { client } from '../../client';
import { Button } from '../../ui';
import type { RunChoices } from '../method-view';
import { FilesDialog } from './files-dialog';
import { SendDialog } from './send-dialog';

interface BatchOffersProps {
  info: ReviewInfo;
  setup: JudgeSetup;
  choices: RunChoices;
  estimate: RunEstimate | undefined;
  batch: BatchStatus | null;
}

/** The way that she has begun and would go on with, which then stands out in place of Start. */
export function wayToGoOn(batch: BatchStatus | null): BatchStatus['way'] | null {
  if (batch?.way === 'files') return batch.state === 'waiting' ? 'files' : null;
  return batch?.problem?.code === 'run.budgetReached' ? 'service' : null;
}

/** The two other ways to ask what Start would ask. */
export function BatchOffers({ info, setup, choices, estimate, batch }: BatchOffersProps): ReactNode {
  const t = useT();
  const [open, setOpen] = useState<'service' | 'files' | null>(null);
  const { options } = choices;
  const asked = setup.judges.filter(
    ({ id }) => estimate?.batchable && estimate.judges.some(({ judge, requests }) => judge === id && requests > 0),
  );
  const send = useAction(async () => {
    setOpen(null);
    document.querySelector('main')?.scrollTo(0, 0);
    await client.call('batch.send', { review: info.review, options });
    // Asking again holds for one run alone.
    choices.change({ askAgain: false });
    await Promise.all([refreshRun(), refreshReview()]);
  });
  const way = wayToGoOn(batch);
  return (
    <>
      {!info.localOnly && asked.some((judge) => judge.batch) && (
        <Button
          variant={way === 'service' ? 'primary' : 'default'}
          icon={Clock}
          busy={send.busy}
          onClick={() => setOpen('service')}
        >
          {t(m.halfPrice)}
        </Button>
      )}
      {(asked.length > 0 || way === 'files') && (
        <Button variant={way === 'files' ? 'primary' : 'quiet'} icon={FolderOutput} onClick={() => setOpen('files')}>
          {t(batch?.inFiles ? stepMessages.bringBack : m.asFiles)}
        </Button>
      )}
      {open === 'service' && estimate && (
        <SendDialog {...{ info, estimate, asked }} onSend={() => send.run()} onClose={() => setOpen(null)} />
      )}
      {open === 'files' && (
        <FilesDialog {...{ info, options }} asked={asked.map(({ id }) => id)} onClose={() => setOpen(null)} />
      )}
    </>
  );
}
