import { Fragment, type ReactNode } from 'react';
import type { ReviewProgress } from '../../../shared/api/review';
import { teamMessages as m } from '../../../shared/messages/team';
import { goTo, openQueue, useCall, useReview, useT } from '../../app';
import { Button, Grid, Loaded, Notice, Page } from '../../ui';
import { useMethodView } from '../method-views';
import { MergeForm } from './merge-form';
import { PacketForm } from './packet-form';
import { Reviewers } from './reviewers';
import { TeamChanges } from './team-changes';

/** Blind, wherever the decisions that differ were made blind. */
function Settle(): ReactNode {
  const t = useT();
  const { method, byHand } = useReview();
  const { SettleAudit = Fragment } = useMethodView(method);
  if (byHand) return <Button onClick={() => goTo('judges')}>{t(m.settle)}</Button>;
  return (
    <SettleAudit>
      <Button onClick={() => openQueue('conflict')}>{t(m.settle)}</Button>
    </SettleAudit>
  );
}

function Exchange({ progress: { queues }, standing }: { progress: ReviewProgress; standing: number }): ReactNode {
  const t = useT();
  const { blind } = useReview();
  const conflicts = queues.find(({ queue }) => queue === 'conflict')?.open ?? 0;
  return (
    <>
      {conflicts > 0 && !blind && (
        <Notice tone="warning" action={<Settle />}>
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
