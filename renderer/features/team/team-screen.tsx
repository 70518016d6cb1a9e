import type { ReactNode } from 'react';
import type { ReviewProgress } from '../../../shared/api/review';
import { teamMessages as m } from '../../../shared/messages/team';
import { formatCount } from '../../../shared/text';
import { openQueue, useCall, useReview, useT } from '../../app';
import { Button, Grid, Loaded, Notice, Page, Section } from '../../ui';
import { BetweenReviewersPanel } from '../figures/agreement';
import { FigureTable } from '../figures/figure-table';
import { MergeForm } from './merge-form';
import { PacketForm } from './packet-form';

function Reviewers(): ReactNode {
  const t = useT();
  const agreement = useCall('team.agreement', { review: useReview().review });
  return (
    <Loaded state={agreement}>
      {(reviewers) => (
        <>
          <Section title={t(m.reviewersTitle)} description={reviewers.raters.length === 0 && t(m.noReviewers)}>
            {reviewers.raters.length > 0 && (
              <FigureTable
                label={m.reviewersTitle}
                rows={reviewers.raters}
                columns={[
                  { header: m.reviewer, cell: ({ name }) => name },
                  { header: m.decisions, cell: ({ items }) => formatCount(items) },
                ]}
              />
            )}
          </Section>
          <BetweenReviewersPanel reviewers={reviewers} />
        </>
      )}
    </Loaded>
  );
}

function Exchange({ progress: { queues } }: { progress: ReviewProgress }): ReactNode {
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
        <MergeForm />
      </Grid>
    </>
  );
}

export function TeamScreen(): ReactNode {
  const t = useT();
  const { review, blind } = useReview();
  const progress = useCall('review.progress', { review });
  return (
    <Page title={t(m.title)} description={t(m.description)}>
      {blind === 'packet' ? (
        <Notice>{t(m.sendBack)}</Notice>
      ) : (
        <Loaded state={progress}>{(data) => <Exchange progress={data} />}</Loaded>
      )}
      {!blind && <Reviewers />}
    </Page>
  );
}
