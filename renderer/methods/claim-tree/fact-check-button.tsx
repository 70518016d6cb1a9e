import { ListTree } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import type { Source } from '../../../shared/evidence/model';
import { commonMessages } from '../../../shared/messages/common';
import { treeSetupMessages as m } from '../../../shared/methods/claim-tree/messages/setup';
import { showReview, useAction, useReview, useT } from '../../app';
import { client } from '../../client';
import { LibraryPicker } from '../../features/evidence/library-picker';
import { Button, Dialog, ProblemNotice } from '../../ui';

/** Starts a claim-tree review from one answer of the open review. */
export function FactCheckButton({ answerId }: { answerId: number }): ReactNode {
  const t = useT();
  const { review } = useReview();
  const [open, setOpen] = useState(false);
  const [sources, setSources] = useState<Source[]>([]);
  const start = useAction(
    async () => showReview(await client.call('claimTree.fromAnswer', { review, answerId, sources }), 'judges'),
    { inline: true },
  );
  return (
    <>
      <Button variant="quiet" size="small" icon={ListTree} onClick={() => setOpen(true)}>
        {t(m.factCheck)}
      </Button>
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
          <LibraryPicker whenEmpty={m.noLibrary} card={false} chosen={sources} onChange={setSources} />
          <ProblemNotice problem={start.error} />
        </Dialog>
      )}
    </>
  );
}
