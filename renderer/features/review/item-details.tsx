import { Eraser, Flag, History } from 'lucide-react';
import { type ReactNode, useContext } from 'react';
import { reviewScreenMessages as m } from '../../../shared/messages/review-screen';
import { reviewerIn, useApp, useT } from '../../app';
import { Button, IconButton } from '../../ui';
import type { ItemContext, PaneProps } from '../method-view';
import { CommentBox } from './comment-box';
import { HistoryContext } from './history-dialog';
import { Opinions, Votes } from './opinions';
import { ownRecord, waitsForAudit } from './session/records';
import { useSession } from './session/session';

/** Everything about the current claim but its wording: the choices, the judges' reasons and the reviewers' records. */
export function ItemDetails(props: PaneProps & ItemContext): ReactNode {
  const t = useT();
  const showHistory = useContext(HistoryContext);
  const { info, view, item, actions } = props;
  const context = { info, view, item };
  const { method } = useSession();
  const { verdict, ruling } = item;
  const own = ownRecord(item, useApp(reviewerIn));
  const chosen = own && !ruling.stale.some(({ uid }) => uid === own.uid) ? own.value : null;

  const claimId = item.claim.id;
  const choose = (value: string): unknown => actions.decide(claimId, value);

  return (
    <div className="item-details">
      {method.ItemExtra && <method.ItemExtra {...props} />}
      {!info.blind && waitsForAudit(item) && <p className="muted small">{t(m.inAuditHint)}</p>}
      <Opinions {...context} />
      <div className="choices">
        {method.choices(context).map(({ value, key }) => {
          const { label, tone } = method.word(value, context);
          return (
            <Button
              key={value}
              data-tone={tone}
              keyHint={key}
              aria-pressed={value === chosen}
              onClick={() => choose(value)}
            >
              {t(label)}
            </Button>
          );
        })}
        {verdict !== null && ruling.state === 'none' && (
          <Button className="choice-confirm" keyHint="Enter" onClick={() => choose(verdict)}>
            {t(m.confirm)}
          </Button>
        )}
      </div>
      <Votes {...context} />
      <div className="item-tools">
        <CommentBox key={item.claim.id} answerId={view.answer.id} claimId={item.claim.id} saved={own?.comment ?? ''} />
        {chosen !== null && (
          <IconButton icon={Eraser} label={t(m.withdraw)} onClick={() => actions.decide(claimId, null)} />
        )}
        <IconButton
          icon={Flag}
          label={t(m.flag)}
          aria-pressed={own?.flagged ?? false}
          onClick={() => actions.toggleFlag(claimId)}
        />
        <IconButton icon={History} label={t(m.history)} onClick={showHistory} />
        {method.ItemTools && <method.ItemTools {...props} />}
      </div>
    </div>
  );
}
