import { ListPlus, ListTree } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import type { Source } from '../../../shared/evidence/model';
import { commonMessages } from '../../../shared/messages/common';
import { treeSetupMessages as m } from '../../../shared/methods/claim-tree/messages/setup';
import { showReview, useAction, useCall, useReview, useT, useTime } from '../../app';
import { client } from '../../client';
import { LibraryPicker } from '../../features/evidence/library-picker';
import { Button, Dialog, IconButton, LinkButton, ProblemNotice, Row } from '../../ui';

/** Starts a claim-tree review from one answer of the open review, or opens one that was started before. */
export function FactCheckButton({ answerId }: { answerId: number }): ReactNode {
  const t = useT();
  const { review } = useReview();
  const [open, setOpen] = useState(false);
  const [sources, setSources] = useState<Source[]>([]);
  const time = useTime();
  const checks = useCall('claimTree.checksOf', { review, answerId }, { live: false }).data ?? [];
  const [newest] = checks;
  const show = useAction(async (path: string) => showReview(await client.call('review.open', { path })));
  const start = useAction(
    async () => showReview(await client.call('claimTree.fromAnswer', { review, answerId, sources }), 'judges'),
    { inline: true },
  );
  return (
    <>
      <Button
        variant="quiet"
        size="small"
        icon={ListTree}
        onClick={() => (newest ? show.run(newest.path) : setOpen(true))}
      >
        {t(newest ? m.openCheck : m.factCheck)}
      </Button>
      {newest && <IconButton size="small" icon={ListPlus} label={t(m.checkAgain)} onClick={() => setOpen(true)} />}
      {open && (
        <Dialog
          wide
          title={t(m.factCheck)}
          description={t(m.factCheckHint)}
          onClose={() => setOpen(false)}
          onSubmit={() => start.run()}
          footer={
            <>
              <Button onClick={() => setOpen(false)}>{t(commonMessages.cancel)}</Button>
              <Button type="submit" variant="primary" busy={start.busy}>
                {t(m.start)}
              </Button>
            </>
          }
        >
          {checks.map(({ path, createdAt }) => (
            <Row key={path}>
              <LinkButton onClick={() => show.run(path)}>{t(m.earlierCheck(time(createdAt)))}</LinkButton>
            </Row>
          ))}
          <LibraryPicker whenEmpty={m.noLibrary} card={false} chosen={sources} onChange={setSources} />
          <ProblemNotice problem={start.error} />
        </Dialog>
      )}
    </>
  );
}
