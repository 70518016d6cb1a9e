import { Undo2 } from 'lucide-react';
import type { ReactNode } from 'react';
import type { ReviewInfo } from '../../../shared/api/review';
import { scoringScreenMessages as m } from '../../../shared/messages/scoring-screen';
import { refreshReview, toast, useAction, useT } from '../../app';
import { client } from '../../client';
import { Button, Row } from '../../ui';

export function UndoScoring({ info: { review, lastScoringChange } }: { info: ReviewInfo }): ReactNode {
  const t = useT();
  const undo = useAction(async () => {
    await client.call('scoring.undo', { review });
    await refreshReview();
    toast(m.undone);
  });
  if (!lastScoringChange) return null;
  return (
    <Row>
      <Button size="small" icon={Undo2} busy={undo.busy} onClick={() => undo.run()}>
        {t(m.undo[lastScoringChange])}
      </Button>
    </Row>
  );
}
