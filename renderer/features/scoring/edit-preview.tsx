import type { ReactNode } from 'react';
import { scoringScreenMessages as m } from '../../../shared/messages/scoring-screen';
import type { Claim } from '../../../shared/model';
import { joinTexts } from '../../../shared/text';
import { useCall, useT } from '../../app';
import { Warnings } from '../../ui/notice-lists';

interface EditPreviewProps {
  review: string;
  answerId: number;
  claim: Claim;
  text: string;
  level: string;
}

/** What saving a claim as it is typed would do to the scores; while it is unchanged, what retiring it would. */
export function EditPreview({ review, answerId, claim, text, level }: EditPreviewProps): ReactNode {
  const t = useT();
  // Every new wording has the same effect, so one stands for all and typing asks nothing.
  const reworded = text.trim() !== claim.text;
  const edited = reworded || level !== claim.level;
  const edit = edited ? { level, text: reworded ? `${claim.hash} reworded` : undefined } : { retired: true };
  const { warnings = [] } = useCall('scoring.previewEdit', { review, answerId, claimId: claim.id, ...edit }).data ?? {};
  if (warnings.length === 0) return null;
  if (edited) return <Warnings warnings={[joinTexts([...warnings, m.canUndo])]} />;
  return <p className="muted small">{t(joinTexts([m.ifRetired, ...warnings]))}</p>;
}
