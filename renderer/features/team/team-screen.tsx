import type { ReactNode } from 'react';
import type { ReviewProgress } from '../../../shared/api/review';
import { teamMessages as m } from '../../../shared/messages/team';
import { openQueue, useCall, useReview, useT } from '../../app';
import { Button, Grid, Loaded, Notice, Page } from '../../ui';
import { MergeForm } from './merge-form';
import { PacketForm } from './packet-form';
import { Reviewers } from './reviewers';
import { TeamChanges } from './team-changes';

function Exchange({ progress: { queues }, standing }: { progress: ReviewProgress; standing: number }): ReactNode {
  const t = useT();
  const { blind } = useReview();
  const conflicts = queues.find(({ queue }) => queue === 'conflict')?.open ?? 0;
  return (
    <>
      {conflicts > 0 && !blind && (
        <Notice tone="warning" action={<Button onClick={() => openQueue('conflict')}>{t(m.settle)}</Button>}>
          {t(m.conflicts(conflicts))}
        </Notice>
      )}
      <Grid min={360}>
        <PacketForm hasAudit={queues.some(({ queue, total }) => queue === 'audit' && total > 0)} />
        <MergeForm standing={standing} />
      </Grid>
    </>
  );
}

export function TeamScreen(): ReactNode {
  const t = useT();
  const { review, blind } = useReview();
  const progress = useCall('review.progress', { review });
  const roster = useCall('team.roster', { review }).data;
  return (
    <Page title={t(m.title)} description={t(m.description)}>
      {blind === 'packet' ? (
        <Notice>{t(m.sendBack)}</Notice>
      ) : (
        <Loaded state={progress}>
          {(data) => <Exchange progress={data} standing={roster?.changes.length ?? 0} />}
        </Loaded>
      )}
      {!blind && <Reviewers people={roster?.people ?? []} />}
      {roster && <TeamChanges changes={roster.changes} />}
    </Page>
  );
}
