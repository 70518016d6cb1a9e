import { Download, FileUp } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import type { ReviewInfo } from '../../../shared/api/review';
import type { RunOptions } from '../../../shared/api/runs';
import { stemFor } from '../../../shared/file-names';
import { batchScreenMessages as m } from '../../../shared/messages/batch-screen';
import { batchMessages } from '../../../shared/messages/batches';
import { commonMessages } from '../../../shared/messages/common';
import { joinTexts, type Text } from '../../../shared/text';
import { refreshReview, useAction, useT } from '../../app';
import { refreshRun } from '../../app/runs';
import { client } from '../../client';
import { Button, Dialog, Notice, ProblemNotice, Row, Section } from '../../ui';
import { Warnings } from '../../ui/notice-lists';
import { SendingNotice } from '../privacy/unmasked-notice';

interface FilesDialogProps {
  info: ReviewInfo;
  options: RunOptions;
  /** The models that have something left to be asked. */
  asked: string[];
  onClose(): void;
}

interface Outcome {
  said: Text;
  inVain?: boolean;
  warnings: Text[];
}

export function FilesDialog({ info, options, asked, onClose }: FilesDialogProps): ReactNode {
  const t = useT();
  const { review } = info;
  const [outcome, setOutcome] = useState<Outcome | null>(null);
  const act = useAction(
    async (work: () => Promise<void>) => {
      setOutcome(null);
      await work();
      await Promise.all([refreshRun(), refreshReview()]);
    },
    { inline: true },
  );

  async function save(judge: string): Promise<void> {
    let written = { requests: 0, warnings: [] as Text[] };
    const name = await client.saveAs(`${stemFor(`${info.title}-${judge}-requests`)}.jsonl`, async (output) => {
      const { files, warnings } = await client.call('batch.writeFile', { review, options, judge, output });
      written = { requests: files[0]?.requests ?? 0, warnings };
    });
    if (name !== null) setOutcome({ said: m.saved(written.requests, name), warnings: written.warnings });
  }

  async function read(): Promise<void> {
    const paths = await client.chooseFiles({ multiple: true });
    if (paths.length === 0) return;
    const { taken, repeated, left, warnings } = await client.call('batch.read', { review, paths });
    const parts = [batchMessages.taken(taken), ...(repeated > 0 ? [batchMessages.repeated(repeated)] : [])];
    setOutcome({ said: joinTexts([...parts, batchMessages.left(left)]), warnings, inVain: taken === 0 });
  }

  return (
    <Dialog
      title={t(m.asFiles)}
      description={t(m.filesHint)}
      onClose={onClose}
      footer={<Button onClick={onClose}>{t(commonMessages.close)}</Button>}
    >
      <Section title={t(m.saveStep)} description={t(asked.length > 0 ? m.saveHint : batchMessages.left(0))}>
        <SendingNotice info={info} />
        <Row>
          {asked.map((judge) => (
            <Button
              key={judge}
              icon={Download}
              disabled={info.localOnly}
              busy={act.busy}
              onClick={() => act.run(() => save(judge))}
            >
              {t(m.saveFor(judge))}
            </Button>
          ))}
        </Row>
      </Section>
      <Section title={t(m.readStep)} description={t(m.readHint)}>
        <Row>
          <Button icon={FileUp} busy={act.busy} onClick={() => act.run(read)}>
            {t(m.read)}
          </Button>
        </Row>
      </Section>
      <ProblemNotice problem={act.error} />
      {outcome && (
        <Notice alert tone={outcome.inVain ? 'warning' : 'good'}>
          {t(outcome.said)}
        </Notice>
      )}
      <Warnings warnings={outcome?.warnings ?? []} />
    </Dialog>
  );
}
