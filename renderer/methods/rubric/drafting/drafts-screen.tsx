import './drafting.css';
import { Download } from 'lucide-react';
import { type ReactNode, useEffect, useMemo, useState } from 'react';
import type { DraftSummary } from '../../../../shared/methods/rubric/drafting/model';
import { draftScreenMessages as m } from '../../../../shared/methods/rubric/messages/drafts-screen';
import { formatCount } from '../../../../shared/text';
import { goTo, toast, useAction, useApp, useCall, useReview, useT } from '../../../app';
import { client } from '../../../client';
import { Badge, Button, IconButton, Loaded, Tabs } from '../../../ui';
import { Approval } from './approval';
import { ApprovePanel } from './approve-panel';
import { DraftPanel } from './draft-panel';
import { SectionsPanel } from './sections-panel';

const waitingIn = ({ claims, questions }: DraftSummary): number => claims.waiting + questions.waiting;

function DraftTabs({ summary }: { summary: DraftSummary }): ReactNode {
  const t = useT();
  const { review } = useReview();
  const connected = useApp((state) => state.connected);
  const approval = useMemo(() => new Approval(review), [review]);
  const waiting = waitingIn(summary);
  const [tab, setTab] = useState<keyof typeof m.tabs>(waiting > 0 ? 'approve' : 'draft');
  const approving = tab === 'approve';
  useEffect(() => (connected && approving ? approval.follow() : undefined), [approval, connected, approving]);
  const toDraft = (): void => setTab('draft');
  const approve = (
    <>
      {t(m.tabs.approve)} {waiting > 0 && <Badge tone="accent">{formatCount(waiting)}</Badge>}
    </>
  );
  return (
    <Tabs<typeof tab>
      label={t(m.title)}
      value={tab}
      onChange={(id) => setTab(id)}
      tabs={[
        {
          id: 'draft',
          label: t(m.tabs.draft),
          content: <DraftPanel summary={summary} onApprove={() => setTab('approve')} />,
        },
        { id: 'approve', label: approve, content: <ApprovePanel approval={approval} onDraft={toDraft} /> },
        { id: 'sections', label: t(m.tabs.sections), content: <SectionsPanel onDraft={toDraft} /> },
      ]}
    />
  );
}

export function DraftsScreen(): ReactNode {
  const t = useT();
  const { review } = useReview();
  const summary = useCall('drafting.summary', { review });
  const any = [summary.data?.claims, summary.data?.questions].some(
    (it) => it && it.waiting + it.accepted + it.rejected,
  );
  const save = useAction(async () => {
    const name = `${t(m.drafts)}.xlsx`;
    if (await client.saveAs(name, (output) => client.call('drafting.export', { review, output }))) toast(m.saved);
  });
  return (
    <div className="drafts">
      <div className="heading">
        <div className="heading-words">
          <h1>{t(m.title)}</h1>
          <p>{t(m.unmeasured)}</p>
        </div>
        {any && <IconButton icon={Download} label={t(m.saveDrafts)} busy={save.busy} onClick={() => save.run()} />}
        <Button onClick={() => goTo('cases')}>{t(m.toCases)}</Button>
      </div>
      <Loaded state={summary}>{(loaded) => <DraftTabs key={review} summary={loaded} />}</Loaded>
    </div>
  );
}
