import './case-dialogs.css';
import { History, Undo2 } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { commonMessages } from '../../../../shared/messages/common';
import type { CaseHistory } from '../../../../shared/methods/rubric/cases/calls';
import { caseScreenMessages as m } from '../../../../shared/methods/rubric/messages/cases-screen';
import { ensureReviewer, localeOf, useAction, useCall, useReview, useT, useTime } from '../../../app';
import { client } from '../../../client';
import { Badge, Button, Dialog, Loaded, ProblemNotice, Row } from '../../../ui';

type Entry = CaseHistory['entries'][number];

function Change({ entry, action }: { entry: Entry; action: ReactNode }): ReactNode {
  const t = useT();
  const time = useTime();
  const { at, reviewer, undone, lines, more } = entry;
  return (
    <li>
      <Row>
        <span className="grow muted small">{[time(at), reviewer].filter(Boolean).join(' · ')}</span>
        {undone ? <Badge>{t(m.undone)}</Badge> : action}
      </Row>
      {lines.map(({ what, before, after }, place) => (
        <div key={place} className="case-change">
          <strong>{t(what)}</strong>
          {before && <del lang={localeOf(before)}>{before}</del>}
          {after && <ins lang={localeOf(after)}>{after}</ins>}
        </div>
      ))}
      {more > 0 && <p className="muted">{t(commonMessages.andMore(more))}</p>}
    </li>
  );
}

function Changes({ history: { entries, retired } }: { history: CaseHistory }): ReactNode {
  const t = useT();
  const { review } = useReview();
  const act = useAction(async (work: () => Promise<unknown>) => (await ensureReviewer()) && work(), { inline: true });
  const last = entries.find(({ undone }) => !undone);
  const undo = ({ change }: Entry): Promise<unknown> =>
    change === null ? client.call('answers.undo', { review }) : client.call('cases.undo', { review, change });
  const undoButton = last && (
    <Button size="small" icon={Undo2} busy={act.busy} onClick={() => act.run(() => undo(last))}>
      {t(m.undo)}
    </Button>
  );
  return (
    <>
      <ProblemNotice problem={act.error} />
      {retired.length > 0 && (
        <section aria-label={t(m.retiredCases)}>
          <h3>{t(m.retiredCases)}</h3>
          {retired.map(({ id: caseId, position, question }) => (
            <div key={caseId} className="case-claim-fixed">
              <span className="grow truncate" title={question}>
                {t(m.title(position))} · {question}
              </span>
              <Button
                size="small"
                onClick={() => act.run(() => client.call('cases.retire', { review, caseId, retired: false }))}
              >
                {t(m.bringBack)}
              </Button>
            </div>
          ))}
        </section>
      )}
      {entries.length === 0 && <p className="muted">{t(m.noHistory)}</p>}
      <ol className="case-history">
        {entries.map((entry) => (
          <Change key={entry.change ?? entry.at} entry={entry} action={entry === last && undoButton} />
        ))}
      </ol>
    </>
  );
}

function HistoryDialog({ onClose }: { onClose(): void }): ReactNode {
  const t = useT();
  const history = useCall('cases.history', { review: useReview().review });
  return (
    <Dialog wide title={t(m.history)} description={t(m.historyHint)} onClose={onClose}>
      <Loaded state={history}>{(loaded) => <Changes history={loaded} />}</Loaded>
    </Dialog>
  );
}

export function CaseHistoryButton(): ReactNode {
  const t = useT();
  const [open, setOpen] = useState(false);
  return (
    <>
      <Button variant="quiet" icon={History} onClick={() => setOpen(true)}>
        {t(m.history)}
      </Button>
      {open && <HistoryDialog onClose={() => setOpen(false)} />}
    </>
  );
}
