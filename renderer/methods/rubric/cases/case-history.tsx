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

const CONTEXT_CHARACTERS = 80;

/** Two wordings without the long start and end that they share, so that an edit inside a long answer can be seen. */
function differingParts(before = '', after = ''): string[] {
  const [first, second] = [[...before], [...after]];
  const shortest = Math.min(first.length, second.length);
  let [start, end] = [0, 0];
  while (start < shortest && first[start] === second[start]) start++;
  while (end < shortest - start && first.at(-1 - end) === second.at(-1 - end)) end++;
  const [from, cut] = [Math.max(0, start - CONTEXT_CHARACTERS), Math.max(0, end - CONTEXT_CHARACTERS)];
  return [first, second].map(
    (all) => (from ? '…' : '') + all.slice(from, all.length - cut).join('') + (cut ? '…' : ''),
  );
}

function Line({ line }: { line: Entry['lines'][number] }): ReactNode {
  const t = useT();
  const [before, after] = differingParts(line.before, line.after);
  return (
    <div className="case-change">
      <strong>{t(line.what)}</strong>
      {before && <del lang={localeOf(before)}>{before}</del>}
      {after && <ins lang={localeOf(after)}>{after}</ins>}
    </div>
  );
}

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
      {lines.map((line, place) => (
        <Line key={place} line={line} />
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
