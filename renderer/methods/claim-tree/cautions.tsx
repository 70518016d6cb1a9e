import type { ReactNode } from 'react';
import { reviewScreenMessages } from '../../../shared/messages/review-screen';
import { cautionsOf } from '../../../shared/methods/claim-tree/cautions';
import type { TreeFigures } from '../../../shared/methods/claim-tree/figures';
import { treeMessages, verdictNames } from '../../../shared/methods/claim-tree/messages/review';
import { claimKinds } from '../../../shared/methods/claim-tree/model';
import { localeOf, openAnswer, openClaims, openQueue, useCall, useReview, useT } from '../../app';
import { Button, Disclosure, LinkButton, Notice } from '../../ui';

function SetAsideList(): ReactNode {
  const t = useT();
  const { data = [] } = useCall('claimTree.setAside', { review: useReview().review });
  return (
    <Disclosure summary={t(treeMessages.setAside)}>
      <ul className="tree-entries">
        {data.map(({ answerId, claim, ruling, reviewer, at }) => (
          <li key={`${answerId} ${claim} ${reviewer} ${at}`}>
            <LinkButton lang={localeOf(claim)} onClick={() => openAnswer(answerId)}>
              {claim}
            </LinkButton>
            {reviewer} · {t(verdictNames[ruling])}
          </li>
        ))}
      </ul>
    </Disclosure>
  );
}

export function Cautions({ figures }: { figures: TreeFigures }): ReactNode {
  const t = useT();
  const { ownKnowledge, incomplete, withoutClaims, setAside } = cautionsOf(figures);
  // A claim on which reviewers differ is unresolved too, and is not in the queue of that name.
  const resolve = (): void =>
    figures.overall.reviewed.unextracted > 0
      ? openQueue('unresolved')
      : openClaims({ kind: claimKinds.claim, outcome: null }, verdictNames.unresolved);
  return (
    <>
      {ownKnowledge && <Notice tone="warning">{t(ownKnowledge)}</Notice>}
      {incomplete && (
        <Notice
          tone="warning"
          action={
            <Button size="small" onClick={resolve}>
              {t(reviewScreenMessages.resolve)}
            </Button>
          }
        >
          {t(incomplete)}
        </Notice>
      )}
      {withoutClaims && <Notice tone="warning">{t(withoutClaims)}</Notice>}
      {setAside && (
        <Notice tone="warning">
          {t(setAside)}
          <SetAsideList />
        </Notice>
      )}
    </>
  );
}

export function ExportCautions(): ReactNode {
  const { data } = useCall('claimTree.figures', { review: useReview().review });
  return data && <Cautions figures={data} />;
}
