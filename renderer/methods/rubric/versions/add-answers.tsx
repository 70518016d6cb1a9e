import { Plus } from 'lucide-react';
import type { ReactNode } from 'react';
import { create } from 'zustand';
import { addScreenMessages as m } from '../../../../shared/methods/rubric/messages/versions-screen';
import { showReview, useAction, useCall, useReview, useT } from '../../../app';
import { client } from '../../../client';
import type { SetupProps } from '../../../features/method-view';
import { Button, Notice } from '../../../ui';
import { AddDialog } from './add-dialog';
import './versions.css';

const MOST_OFFERED = 2;

/** The review whose dialog is open, and the file that it starts with. */
const useAdding = create<{ review: string | null; path?: string }>(() => ({ review: null }));

export function openAdding(review: string): void {
  useAdding.setState({ review }, true);
}

export function AddAnswersButton(): ReactNode {
  const t = useT();
  const { review } = useReview();
  const adding = useAdding();
  return (
    <>
      <Button icon={Plus} onClick={() => openAdding(review)}>
        {t(m.title)}
      </Button>
      {adding.review === review && (
        <AddDialog firstPath={adding.path} onClose={() => useAdding.setState({ review: null }, true)} />
      )}
    </>
  );
}

/** For a file that would otherwise start a second review of the same questions. */
export function AddToReviewOffer({ paths: [path, another] }: SetupProps): ReactNode {
  const t = useT();
  const { data: related = [] } = useCall('answers.relatedReviews', path && !another ? { path } : null, { live: false });
  const open = useAction(async (reviewPath: string) => {
    const info = await client.call('review.open', { path: reviewPath });
    useAdding.setState({ review: info.review, path });
    showReview(info, 'cases');
  });
  if (related.length === 0) return null;
  return (
    <div className="versions-offers">
      {related.slice(0, MOST_OFFERED).map((review) => (
        <Notice
          key={review.path}
          tone="accent"
          action={
            <Button
              size="small"
              variant="primary"
              busy={open.busy}
              title={review.path}
              onClick={() => open.run(review.path)}
            >
              {t(m.addThere)}
            </Button>
          }
        >
          {t(m.related(review.title, review.matched))}
        </Notice>
      ))}
    </div>
  );
}
