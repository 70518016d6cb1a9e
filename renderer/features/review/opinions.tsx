import { Flag, Highlighter, TriangleAlert } from 'lucide-react';
import type { ReactNode } from 'react';
import { reviewScreenMessages as m } from '../../../shared/messages/review-screen';
import type { Decision } from '../../../shared/model';
import { isText } from '../../../shared/text';
import { goTo, localeOf, reviewerIn, useApp, useT } from '../../app';
import { Badge, Button, IconButton, LinkButton, Notice } from '../../ui';
import type { ItemContext } from '../method-view';
import { Value } from './outcome';
import { ownRecord } from './session/records';
import { useReviewState, useSession } from './session/session';
import { useSpotlight } from './spotlight';

function Words({ children }: { children: string }): ReactNode {
  return (
    children && (
      <p className="opinion-words" lang={localeOf(children)}>
        {children}
      </p>
    )
  );
}

export function Votes(context: ItemContext): ReactNode {
  const t = useT();
  const { info, item } = context;
  const spotlight = useSpotlight();
  const quotesDiffer =
    new Set(item.votes.flatMap(({ quote, quoteFound }) => (quoteFound && quote ? [quote] : []))).size > 1;
  if (item.votes.length === 0)
    return (
      !info.blind &&
      !info.byHand &&
      info.roles.includes('judge') &&
      item.outcome === null && (
        <p className="muted small">
          {t(m.noVotesYet)} <LinkButton onClick={() => goTo('judges')}>{t(m.goToJudge)}</LinkButton>
        </p>
      )
    );
  return (
    <ul className="opinions" aria-label={t(m.judgesVotes)}>
      {item.votes.map(({ id, judge, model, modelVersion, value, reason, quote, quoteFound, detail }) => (
        <li key={id}>
          <div className="opinion-head">
            <span className="truncate" title={modelVersion || model}>
              {judge}
            </span>
            {value === null ? <Badge>{t(m.noVote)}</Badge> : <Value value={value} context={context} />}
            {quotesDiffer && quote && quoteFound && (
              <IconButton
                className="opinion-quote"
                size="small"
                icon={Highlighter}
                label={t(m.showQuote(judge))}
                aria-pressed={id === spotlight}
                onClick={() => useSpotlight.setState(id === spotlight ? null : id, true)}
              />
            )}
          </div>
          <Words>{isText(detail.reason) ? t(detail.reason) : reason}</Words>
          {quote && !quoteFound && (
            <p className="opinion-unquoted">
              <Badge tone="warning" icon={TriangleAlert}>
                {t(m.quoteNotFound)}
              </Badge>{' '}
              <q lang={localeOf(quote)}>{quote}</q>
            </p>
          )}
        </li>
      ))}
    </ul>
  );
}

/** One reviewer's record. `children` stand beside her name. */
export function Opinion({
  record,
  context,
  withComment = true,
  children,
}: {
  record: Decision;
  context: ItemContext;
  withComment?: boolean;
  children?: ReactNode;
}): ReactNode {
  const t = useT();
  return (
    <li>
      <div className="opinion-head">
        <span className="truncate">{record.reviewer}</span>
        {record.value !== null && <Value value={record.value} context={context} />}
        {record.settles && <Badge tone="accent">{t(m.adjudication)}</Badge>}
        {record.flagged && <Badge icon={Flag}>{t(m.flagged)}</Badge>}
        {children}
      </div>
      {withComment && <Words>{record.comment}</Words>}
    </li>
  );
}

/** What other reviewers said, both sides of a disagreement, and decisions that an edit has outdated. */
export function Opinions(context: ItemContext): ReactNode {
  const t = useT();
  const session = useSession();
  const me = useApp(reviewerIn);
  const adjudicating = useReviewState((state) => state.scope?.queue === 'conflict');
  const { ruling, claim } = context.item;
  const stale = new Set(ruling.stale.filter(({ value }) => value !== null).map(({ uid }) => uid));
  const records = [
    ...new Map([...ruling.current, ...ruling.stale].map((record) => [record.uid, record])).values(),
  ].filter((record) =>
    record.reviewer === me
      ? record.value !== null && (ruling.disputed || stale.has(record.uid))
      : record.value !== null || record.comment || record.flagged,
  );
  // Her own comment is in its box. Repeating it here would move the list each time that it is saved.
  const inBox = ownRecord(context.item, me)?.uid;
  const settle = (): unknown => session.openQueue('conflict', { answerId: context.view.answer.id, claimId: claim.id });
  return (
    <>
      {ruling.state === 'conflict' && (
        <Notice
          tone="warning"
          action={
            !adjudicating && (
              <Button size="small" onClick={settle}>
                {t(m.settle)}
              </Button>
            )
          }
        >
          {t(adjudicating ? m.adjudicating : m.conflictHint)}
        </Notice>
      )}
      {stale.size > 0 && ruling.state === 'none' && <Notice tone="warning">{t(m.staleHint)}</Notice>}
      {records.length > 0 && (
        <ul className="opinions" aria-label={t(m.reviewersOpinions)}>
          {records.map((record) => (
            <Opinion key={record.uid} record={record} context={context} withComment={record.uid !== inBox}>
              {stale.has(record.uid) && <Badge tone="warning">{t(m.outdated)}</Badge>}
            </Opinion>
          ))}
        </ul>
      )}
    </>
  );
}
