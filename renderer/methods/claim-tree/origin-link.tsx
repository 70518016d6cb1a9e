import type { ReactNode } from 'react';
import { treeSetupMessages as m } from '../../../shared/methods/claim-tree/messages/setup';
import { openAnswer, showReview, useAction, useCall, useReview, useT } from '../../app';
import { client } from '../../client';
import { LinkButton } from '../../ui';

/** Leads from a fact-check back to the answer that it was made from. */
export function OriginLink(): ReactNode {
  const t = useT();
  const { review, blind } = useReview();
  const origin = useCall('claimTree.origin', blind ? null : { review }, { live: false }).data;
  const open = useAction(async (path: string, answerId: number) => {
    const info = await client.call('review.open', { path });
    showReview(info);
    // A blind review opens where she left it, since this answer's model is known to her.
    if (!info.blind) openAnswer(answerId);
  });
  if (!origin) return null;
  const { found } = origin;
  const words = t(m.origin(origin.position, origin.title));
  return (
    <p className="muted small tree-origin">
      {found ? <LinkButton onClick={() => open.run(found.path, found.answerId)}>{words}</LinkButton> : words}
      {!found && ` · ${t(m.originMissing)}`}
      {found?.changed && ` · ${t(m.originChanged)}`}
    </p>
  );
}
