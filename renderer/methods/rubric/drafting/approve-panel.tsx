import { Check, CircleCheck, FileText, TriangleAlert, Undo2 } from 'lucide-react';
import { type ReactNode, useEffect, useRef } from 'react';
import { groupBy } from '../../../../shared/collections';
import type { Stop } from '../../../../shared/methods/rubric/draft-stops';
import type { DraftedCase } from '../../../../shared/methods/rubric/drafting/model';
import { axisMessages } from '../../../../shared/methods/rubric/messages/axes';
import { draftScreenMessages as m } from '../../../../shared/methods/rubric/messages/drafts-screen';
import { formatCount, type Text } from '../../../../shared/text';
import { goTo, localeOf, useT } from '../../../app';
import { Badge, Button, Empty, ErrorState, Key, Loading, Notice } from '../../../ui';
import { CitedPassage } from '../citation';
import type { Approval } from './approval';
import { DraftList } from './draft-list';
import { EditDialog } from './edit-dialog';
import { levelName } from './level-name';
import { useApprovalKeys } from './use-approval-keys';

const nameOf = ({ position }: DraftedCase): Text => (position === null ? m.newQuestion : m.caseNumber(position));
const lacking = ({ outcome }: DraftedCase): Text | null =>
  outcome === 'silent' || outcome === 'failed' ? m.outcomes[outcome] : null;

function QuestionList({ approval, stops, current }: { approval: Approval; stops: Stop[]; current?: Stop }): ReactNode {
  const t = useT();
  const list = useRef<HTMLElement>(null);
  const currentKey = current?.case.key;
  useEffect(() => {
    if (currentKey) list.current?.querySelector('[aria-current="true"]')?.scrollIntoView({ block: 'nearest' });
  }, [currentKey]);
  return (
    <nav ref={list} className="drafts-questions" aria-label={t(m.questionList)}>
      {[...groupBy(stops, (stop) => stop.case)].map(([item, own], place) => {
        const open = own.filter((stop) => stop.open).length;
        const lack = item.rubricSize === 0 && lacking(item);
        return (
          <button
            key={item.key}
            type="button"
            // One stop for Tab, however many questions there are. J and K move among them.
            tabIndex={item.key === currentKey || (!currentKey && place === 0) ? 0 : -1}
            aria-current={item.key === currentKey}
            data-variant={item.perturbation !== null}
            onClick={() => approval.select(approval.startOf(item.key) ?? item.key)}
          >
            <span className="grow">
              <span className="muted small">
                {[t(nameOf(item)), item.perturbation?.level ?? item.depth, lack && t(lack)].filter(Boolean).join(' · ')}
              </span>
              <span className="truncate" lang={localeOf(item.question)}>
                {item.question}
              </span>
            </span>
            {open > 0 ? <Badge tone="accent">{formatCount(open)}</Badge> : lack ? <TriangleAlert /> : <Check />}
          </button>
        );
      })}
    </nav>
  );
}

function Reading({ stop, parent }: { stop: Stop; parent: DraftedCase | undefined }): ReactNode {
  const t = useT();
  const pane = useRef<HTMLElement>(null);
  const { case: item, claim, citation } = stop;
  const level = item.perturbation?.level ?? item.depth;
  const edited = claim && (claim.text !== claim.drafted.text || claim.level !== claim.drafted.level);
  useEffect(() => {
    if (!stop.id) return;
    pane.current?.scrollIntoView({ block: 'nearest' });
    pane.current?.scrollTo(0, 0);
    if (stop.kind === 'claim') pane.current?.querySelector('mark')?.scrollIntoView({ block: 'nearest' });
  }, [stop.id, stop.kind]);
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must be able to scroll it
    <section ref={pane} className="drafts-reading" aria-label={t(m.passage)} tabIndex={0}>
      <h2>{[t(nameOf(item)), level && t(levelName(level))].filter(Boolean).join(' · ')}</h2>
      <p className="drafts-question" lang={localeOf(item.question)}>
        {item.question}
      </p>
      {item.draft?.premise && <Notice>{t(m.premise(item.draft.premise))}</Notice>}
      {parent && (
        <>
          <h2>{t(m.original)}</h2>
          <p className="drafts-question" lang={localeOf(parent.question)}>
            {parent.question}
          </p>
        </>
      )}
      {(citation || claim) && <h2>{t(m.passage)}</h2>}
      {citation ? <CitedPassage citation={citation} /> : claim && <p className="muted">{t(m.noCitation)}</p>}
      {claim?.misquote && <Notice tone="warning">{t(m.misquote(claim.misquote))}</Notice>}
      {edited && <p className="muted">{t(axisMessages.asDrafted(claim.drafted.level, claim.drafted.text))}</p>}
    </section>
  );
}

export function ApprovePanel({ approval, onDraft }: { approval: Approval; onDraft(): void }): ReactNode {
  const t = useT();
  const { list, error, stops, editing } = approval.use();
  useApprovalKeys(approval);
  if (error) return <ErrorState problem={error} onRetry={() => approval.reload()} />;
  if (!list) return <Loading />;
  if (stops.length === 0)
    return (
      <Empty icon={FileText} title={t(m.noDrafts)} action={<Button onClick={onDraft}>{t(m.open)}</Button>}>
        {t(m.noDraftsHint)}
      </Empty>
    );
  const { current } = approval;
  const count = (state: Stop['state']): number => stops.filter((stop) => stop.state === state).length;
  const lack = current && lacking(current.case);
  const onward = (
    <Button variant="primary" onClick={() => goTo('judges')}>
      {t(m.toJudge)}
    </Button>
  );
  return (
    <div className="drafts-approve">
      <QuestionList approval={approval} stops={stops} current={current} />
      {current ? (
        <>
          <Reading stop={current} parent={list.cases.find(({ key }) => key === current.case.perturbation?.parent)} />
          <section className="drafts-claims" aria-label={t(m.drafts)}>
            <DraftList
              approval={approval}
              stops={stops.filter((stop) => stop.case === current.case && stop.state)}
              current={current}
            />
            {lack && (
              <Notice tone="warning" title={t(lack)}>
                {current.case.reason && t(current.case.reason)}
              </Notice>
            )}
            {current.case.outcome === 'inherited' && <p className="muted">{t(m.inherited)}</p>}
          </section>
        </>
      ) : (
        <div className="drafts-done" role="status">
          <Empty icon={CircleCheck} title={t(m.allDecided)} action={onward}>
            {t(m.tally(count('accepted'), count('rejected')))}
          </Empty>
          {list.questions.accepted > 0 && <Notice>{t(m.needAnswers)}</Notice>}
          {list.silent > 0 && <Notice tone="warning">{t(m.silent(list.silent))}</Notice>}
          {list.failed > 0 && <Notice tone="warning">{t(m.failures(list.failed))}</Notice>}
        </div>
      )}
      <footer>
        <Button size="small" icon={Undo2} keyHint="U" disabled={!list.canUndo} onClick={() => approval.undo()} repeats>
          {t(m.undo)}
        </Button>
        <span className="muted small">
          <Key>J</Key> <Key>K</Key> {t(m.moveKeys)}
        </span>
      </footer>
      {editing && editing !== 'soon' && <EditDialog approval={approval} stop={editing} />}
    </div>
  );
}
