import { type ReactNode, useEffect, useEffectEvent, useState } from 'react';
import type { OwnChange } from '../../../shared/api/review';
import { reviewScreenMessages as m } from '../../../shared/messages/review-screen';
import type { Text } from '../../../shared/text';
import { localeOf, reviewerIn, useApp, useT } from '../../app';
import { useDebounced } from '../../app/use-debounced';
import { TextField } from '../../ui';
import { useReviewState, useSession } from './session/session';

/** Any more are reached by searching, or by stepping through them. */
const MOST_LISTED = 200;

/** Under many queues, the list would open below the edge of a laptop's screen. */
const reveal = (list: HTMLElement | null): void => void list?.scrollIntoView({ block: 'nearest' });

function kindOf({ setAside, overridden }: OwnChange): Text {
  if (setAside) return m.noLongerCounts;
  return overridden ? m.overridden : m.comment;
}

function ChangeList({ searched, search }: { searched: string; search(words: string): unknown }): ReactNode {
  const t = useT();
  const session = useSession();
  const { scope, view, claimId } = useReviewState((state) => state);
  const [typed, setTyped] = useState(searched);
  const words = useDebounced(typed.trim());
  const searchFor = useEffectEvent((wanted: string) => wanted !== searched && search(wanted));
  useEffect(() => void searchFor(words), [words]);
  const changes = (scope?.selection?.answers ?? []).flatMap(({ answerId, changes = [] }) =>
    changes.map((change) => ({ ...change, answerId })),
  );
  return (
    <div className="own-changes" ref={reveal}>
      <TextField
        type="search"
        label={t(m.searchOwnChanges)}
        hideLabel
        placeholder={t(m.search)}
        hint={t(m.changesFound(changes.length, MOST_LISTED))}
        value={typed}
        onChange={setTyped}
      />
      <ul aria-label={t(m.ownChanges)}>
        {changes.slice(0, MOST_LISTED).map((change) => (
          <li key={`${change.answerId} ${change.claimId}`}>
            <button
              type="button"
              className="queue"
              aria-current={(change.answerId === view?.answer.id && change.claimId === claimId) || undefined}
              title={change.claim}
              onClick={() => session.openAnswer(change.answerId, change.claimId)}
            >
              <span className="muted">
                {t(m.caseNumber(change.position))} · {t(kindOf(change))}
              </span>{' '}
              <span className="own-change-words" lang={localeOf(change.comment || change.claim)}>
                {change.comment || change.claim}
              </span>
            </button>
          </li>
        ))}
      </ul>
    </div>
  );
}

/** The reviewer's own overrides and comments: an entry under the queues that opens into a list with a search box. */
export function OwnChanges(): ReactNode {
  const byHand = useApp(({ review }) => review?.byHand);
  const t = useT();
  const session = useSession();
  const reviewer = useApp(reviewerIn);
  const shown = useReviewState(({ scope }) => scope?.selection?.filter.changedBy);
  const search = (words: string): unknown =>
    session.openSelection({ title: m.ownChanges, filter: { changedBy: { reviewer, words } } });
  if (!reviewer) return null;
  return (
    <>
      <button
        type="button"
        className="queue queue-own"
        aria-current={shown !== undefined || undefined}
        title={byHand ? undefined : t(m.ownChangesHint)}
        onClick={() => search(shown?.words ?? '')}
      >
        {t(m.ownChanges)}
      </button>
      {shown && <ChangeList searched={shown.words} search={search} />}
    </>
  );
}
