import { Undo2 } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import type { Roster, TeamChangeView } from '../../../shared/api/team';
import { commonMessages } from '../../../shared/messages/common';
import { teamMessages as m } from '../../../shared/messages/team';
import { refreshReview, useAction, useReview, useT, useTime } from '../../app';
import { client } from '../../client';
import { Button, Dialog, ProblemNotice, Section } from '../../ui';

function TakeBackDialog({ change, onClose }: { change: TeamChangeView; onClose(): void }): ReactNode {
  const t = useT();
  const { review } = useReview();
  const takeBack = useAction(
    async () => {
      await client.call('team.undo', { review, change: change.uid });
      await refreshReview();
      onClose();
    },
    { inline: true },
  );
  return (
    <Dialog
      title={t(m.takeBackTitle)}
      description={t(m.change(change))}
      onClose={onClose}
      onSubmit={() => takeBack.busy || takeBack.run()}
      footer={
        <>
          <Button onClick={onClose}>{t(commonMessages.cancel)}</Button>
          <Button type="submit" variant="primary" busy={takeBack.busy}>
            {t(m.takeBack)}
          </Button>
        </>
      }
    >
      <p>{t(change.kind === 'merge' ? m.takeBackMerge : m.takeBackName)}</p>
      <ProblemNotice problem={takeBack.error} />
    </Dialog>
  );
}

/** Newest first. */
export function TeamChanges({ changes }: Pick<Roster, 'changes'>): ReactNode {
  const t = useT();
  const time = useTime();
  const [chosen, setChosen] = useState<TeamChangeView | null>(null);
  return (
    <>
      {changes.length > 0 && (
        <Section title={t(m.changesTitle)}>
          <ul className="team-changes">
            {changes.toReversed().map((change) => (
              <li key={change.uid}>
                <span className="grow">{t(m.change(change))}</span>
                <span className="muted">{time(change.at)}</span>
                <Button size="small" icon={Undo2} onClick={() => setChosen(change)}>
                  {t(m.takeBack)}
                </Button>
              </li>
            ))}
          </ul>
        </Section>
      )}
      {chosen && <TakeBackDialog change={chosen} onClose={() => setChosen(null)} />}
    </>
  );
}
