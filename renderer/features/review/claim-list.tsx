import { Dices, Flag, MessageSquare } from 'lucide-react';
import { memo, type ReactNode, useLayoutEffect, useRef } from 'react';
import type { ItemView } from '../../../shared/api/review';
import { reviewScreenMessages as m } from '../../../shared/messages/review-screen';
import { localeOf, useT } from '../../app';
import { Badge, Empty } from '../../ui';
import type { PaneProps } from '../method-view';
import { ItemDetails } from './item-details';
import { Outcome, VoteSigns } from './outcome';
import { waitsForAudit } from './session/records';
import { useReviewState, useSession } from './session/session';

function signed(points: number): string {
  return points > 0 ? `+${points}` : String(points).replace('-', '−');
}

function ClaimRow({ row: item, ...pane }: PaneProps & { row: ItemView }): ReactNode {
  const t = useT();
  const { method } = useSession();
  const ref = useRef<HTMLLIElement>(null);
  const { claim, ruling } = item;
  const context = { info: pane.info, view: pane.view, item };
  const current = claim.id === pane.item?.claim.id;
  const { tag, meaning, title, points } = method.caption?.(context) ?? {};
  const untagged = !tag && !claim.level && points === undefined;
  const words = title ? t(title) : claim.text;

  useLayoutEffect(() => {
    if (!current) return;
    ref.current?.scrollIntoView({ block: 'nearest' });
    // The focus moves to the current claim, unless another control has it.
    if (document.activeElement?.matches('body, main, .queue, .claim, .claim *'))
      ref.current?.focus({ preventScroll: true });
  }, [current]);

  const summary = (
    <>
      <span className="claim-tag" title={meaning && t(meaning)}>
        <strong>{tag ? t(tag) : claim.level}</strong> {points !== undefined && <span>{signed(points)}</span>}
      </span>{' '}
      <span className="claim-text" lang={localeOf(words)}>
        {words}
      </span>{' '}
      <span className="claim-status">
        <Outcome {...context} />
        {!pane.info.blind && waitsForAudit(item) && <Badge icon={Dices}>{t(m.inAudit)}</Badge>}
        {!current && <VoteSigns {...context} />}
        {ruling.flagged && <Flag role="img" aria-hidden={false} aria-label={t(m.flagged)} />}
        {ruling.current.some(({ comment }) => comment) && (
          <MessageSquare role="img" aria-hidden={false} aria-label={t(m.comment)} />
        )}
        {!title && (
          <span className="claim-number">
            {current && meaning && `${t(meaning)} · `}#{claim.number}
          </span>
        )}
      </span>
    </>
  );
  return (
    <li ref={ref} className="claim" aria-current={current || undefined} tabIndex={-1}>
      {current ? (
        <>
          <div className="claim-summary" data-untagged={untagged}>
            {summary}
          </div>
          <ItemDetails {...pane} item={item} />
        </>
      ) : (
        <button
          type="button"
          className="claim-summary"
          data-untagged={untagged}
          onClick={() => pane.actions.select(claim.id)}
        >
          {summary}
        </button>
      )}
    </li>
  );
}

/** A key press changes only the row that was current and the one that becomes so. The rest are not drawn again. */
const MemoisedRow = memo(
  ClaimRow,
  (before, now) =>
    before.row === now.row &&
    before.info === now.info &&
    ![before, now].some(({ item }) => item?.claim.id === now.row.claim.id),
);

/** The claims of the present queue, then the answer's others. */
export function ClaimList(pane: PaneProps): ReactNode {
  const t = useT();
  const { items, scopeClaimIds } = useReviewState((state) => state);
  if (items.length === 0) return <Empty title={t(m.noClaims)} />;
  const [inside = [], others = []] = [true, false].map((held) =>
    items.filter(({ claim }) => scopeClaimIds.includes(claim.id) === held),
  );
  const list = (rows: ItemView[]): ReactNode =>
    rows.length > 0 && (
      <ul className="claim-list">
        {rows.map((row) => (
          <MemoisedRow key={row.claim.id} {...pane} row={row} />
        ))}
      </ul>
    );
  return (
    <>
      {list(inside)}
      {inside.length > 0 && others.length > 0 && (
        <h3 className="review-label claim-divider">{t(m.otherClaims(others.length))}</h3>
      )}
      {list(others)}
    </>
  );
}
