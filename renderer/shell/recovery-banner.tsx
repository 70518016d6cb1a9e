import { type ReactNode, useState } from 'react';
import { describeRecovery, recoveryMessages as m } from '../../shared/messages/recovery';
import { useApp, useT } from '../app';
import { offerForMerging } from '../features/team/offered-files';
import { Button, Notice, Row } from '../ui';

/** Says that the open review has moved to a new file, until she has read it. */
export function RecoveryBanner(): ReactNode {
  const t = useT();
  const review = useApp((state) => state.review);
  const [read, setRead] = useState<string | null>(null);
  if (!review?.recovery || read === review.path) return null;
  const { recovery, path, blind } = review;
  return (
    <div className="shell-banner shell-recovery" role="alert">
      <Notice
        tone="warning"
        title={recovery.from === path ? undefined : t(m.title)}
        action={
          <Row>
            {recovery.replaced && blind !== 'packet' && (
              <Button onClick={() => offerForMerging([recovery.from])}>{t(m.mergeTheirs)}</Button>
            )}
            <Button onClick={() => setRead(path)}>{t(m.understood)}</Button>
          </Row>
        }
      >
        {t(describeRecovery(recovery, path))}
      </Notice>
    </div>
  );
}
