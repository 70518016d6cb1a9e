import type { ReactNode } from 'react';
import type { ItemView } from '../../../shared/api/review';
import type { SetAside } from '../../../shared/assessment';
import { wordsBehind } from '../../../shared/evidence/trees/quotes';
import { reviewScreenMessages } from '../../../shared/messages/review-screen';
import { treeMessages as m, verdictNames } from '../../../shared/methods/claim-tree/messages/review';
import { asVerdict, claimDetailSchema, claimKinds, nodeOf } from '../../../shared/methods/claim-tree/model';
import { possibleRewordings } from '../../../shared/methods/claim-tree/set-aside';
import { localeOf, useAction, useT } from '../../app';
import type { PaneProps } from '../../features/method-view';
import { Badge, Button, Disclosure, Row } from '../../ui';
import { verdictTones } from './tones';

function Entry({
  text,
  records,
  children,
}: {
  text: string;
  records: SetAside['records'];
  children?: ReactNode;
}): ReactNode {
  const t = useT();
  return (
    <li>
      <p lang={localeOf(text)}>{text}</p>
      {records.map(({ uid, reviewer, value, comment, flagged }) => {
        const verdict = asVerdict(value);
        return (
          <Row key={uid} gap={2}>
            <span className="muted">{reviewer}</span>
            {verdict && <Badge tone={verdictTones[verdict]}>{t(verdictNames[verdict])}</Badge>}
            {flagged && <Badge>{t(reviewScreenMessages.flagged)}</Badge>}
            <span lang={localeOf(comment)}>{comment}</span>
          </Row>
        );
      })}
      {children}
    </li>
  );
}

/** A claim that may be the same statement in other words, and can take her ruling. */
function Rewording({ item, value, pane }: { item: ItemView; value: string; pane: PaneProps }): ReactNode {
  const t = useT();
  const { id, text } = item.claim;
  const carry = useAction(() => pane.actions.decide(id, value));
  const ruled = item.ruling.current.some((it) => it.reviewer === pane.info.reviewer && it.value !== null);
  return (
    <div className="tree-rewording">
      <span lang={localeOf(text)}>
        <span className="tree-label">{nodeOf(item).label}</span> {text}
      </span>
      {ruled ? (
        <Badge>{t(m.ruledThere)}</Badge>
      ) : (
        <Button size="small" busy={carry.busy} onClick={() => carry.run()}>
          {t(m.ruleThere)}
        </Button>
      )}
    </div>
  );
}

/** Rulings whose claims the trees no longer hold. She can give her own to a new wording, or add its claim back. */
export function RulingsSetAside(pane: PaneProps): ReactNode {
  const { info, view, actions } = pane;
  const t = useT();
  const keep = useAction(({ text, detail }: SetAside['claim'], value: string) => {
    const found = claimDetailSchema.parse(detail);
    const quote = wordsBehind(view.answer.text ?? '', found);
    return actions.addClaim({ kind: claimKinds.claim, text, value, detail: { ...found, quote, origin: 'reviewer' } });
  });
  const entries = (view.setAside ?? []).filter(({ removed }) => !removed);
  if (entries.length === 0) return null;
  return (
    <section className="tree-set-aside" aria-label={t(m.setAside)}>
      <Disclosure open summary={`${t(m.setAside)} (${entries.length})`}>
        <p className="muted small">{t(m.setAsideHint)}</p>
        <ul className="tree-entries">
          {entries.map(({ claim, records }) => {
            const own = records.findLast(({ reviewer }) => reviewer === info.reviewer)?.value;
            const rewordings = possibleRewordings(claim, view.items);
            const reworded = rewordings.length > 0;
            return (
              <Entry key={claim.id} text={claim.text} records={records}>
                {own && claim.kind === claimKinds.claim && (
                  <>
                    {reworded && <span className="muted small">{t(m.maybeReworded)}</span>}
                    {rewordings.map((item) => (
                      <Rewording key={item.claim.id} item={item} value={own} pane={pane} />
                    ))}
                    <Button size="small" busy={keep.busy} onClick={() => keep.run(claim, own)}>
                      {t(reworded ? m.keepAsDifferent : m.keepClaim)}
                    </Button>
                  </>
                )}
              </Entry>
            );
          })}
        </ul>
      </Disclosure>
    </section>
  );
}

/** Each removed claim with its rulings, and then the rulings on their sub-claims. */
export function RemovedClaims({ view: { retired, setAside = [] }, actions }: PaneProps): ReactNode {
  const t = useT();
  if (retired.length === 0) return null;
  const recordsOn = (id: number): SetAside['records'] => setAside.find(({ claim }) => claim.id === id)?.records ?? [];
  return (
    <div className="tree-removed">
      <Disclosure summary={t(m.removed(retired.length))}>
        <ul className="tree-entries">
          {retired.map(({ id, text }) => (
            <Entry key={id} text={text} records={recordsOn(id)}>
              <Button size="small" onClick={() => actions.editClaim({ claimId: id, retired: false })}>
                {t(m.restore)}
              </Button>
            </Entry>
          ))}
          {setAside.map(
            ({ claim, records, removed }) =>
              removed && !claim.retired && <Entry key={claim.id} text={`↳ ${claim.text}`} records={records} />,
          )}
        </ul>
      </Disclosure>
    </div>
  );
}
