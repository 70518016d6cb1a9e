import type { ReactNode } from 'react';
import type { SetAside } from '../../../shared/assessment';
import { reviewScreenMessages } from '../../../shared/messages/review-screen';
import { treeMessages as m, verdictNames } from '../../../shared/methods/claim-tree/messages/review';
import { asVerdict, claimDetailSchema, claimKinds } from '../../../shared/methods/claim-tree/model';
import { wordsBehind } from '../../../shared/methods/claim-tree/quotes';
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

/** Rulings whose claims the trees no longer hold. She can bring her own back as a claim that she added. */
export function RulingsSetAside({ info, view, actions }: PaneProps): ReactNode {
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
            return (
              <Entry key={claim.id} text={claim.text} records={records}>
                {own && claim.kind === claimKinds.claim && (
                  <Button size="small" busy={keep.busy} onClick={() => keep.run(claim, own)}>
                    {t(m.keepClaim)}
                  </Button>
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
