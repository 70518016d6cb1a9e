import { Clock, FolderOutput } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import type { BatchStatus } from '../../../shared/api/batches';
import type { JudgeSetup } from '../../../shared/api/judges';
import type { ReviewInfo } from '../../../shared/api/review';
import type { RunEstimate } from '../../../shared/api/runs';
import { batchScreenMessages as m } from '../../../shared/messages/batch-screen';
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
  const resultsAwaited = batch?.way === 'files' && batch.state === 'waiting';
  return (
    <>
      {!info.localOnly && asked.some((judge) => judge.batch) && (
        <Button icon={Clock} busy={send.busy} onClick={() => setOpen('service')}>
          {t(m.halfPrice)}
        </Button>
      )}
      {(asked.length > 0 || resultsAwaited) && (
        <Button variant={resultsAwaited ? 'default' : 'quiet'} icon={FolderOutput} onClick={() => setOpen('files')}>
          {t(m.asFiles)}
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
