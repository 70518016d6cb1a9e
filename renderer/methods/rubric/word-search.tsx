import { Search } from 'lucide-react';
import { type ReactNode, useMemo } from 'react';
import { create } from 'zustand';
import { sentenceSearch } from '../../../shared/evidence/sentence-search';
import { wordSearchMessages as m } from '../../../shared/methods/rubric/messages/word-search';
import { claimKinds } from '../../../shared/methods/rubric/model';
import type { Span } from '../../../shared/quote';
import { useT } from '../../app';
import type { PaneProps } from '../../features/method-view';
import type { Mark } from '../../features/review/markdown/markdown';
import { LinkButton } from '../../ui';

type Searched = Pick<PaneProps, 'info' | 'view' | 'item'>;

/** How often Next was pressed, and on which claim of which answer. */
const useSteps = create(() => ({ place: '', steps: 0 }));
const placeOf = ({ view, item }: Searched): string => `${view.answer.key} ${item?.claim.id}`;

/** One index serves every claim of the answer on screen, and both the marks and the note. */
let indexed = { source: '', search: sentenceSearch('') };

/** Null where no search is made. It is given the claim's words and the answer, and never a vote. */
function useMatches({ info, view, item }: Searched): Span[] | null {
  const source = view.answer.text ?? '';
  const words = info.blind && item?.claim.kind === claimKinds.rubric ? item.claim.text : null;
  return useMemo(() => {
    if (words === null) return null;
    if (indexed.source !== source) indexed = { source, search: sentenceSearch(source) };
    return indexed.search(words);
  }, [source, words]);
}

function useStepsAt(searched: Searched): number {
  return useSteps(({ place, steps }) => (place === placeOf(searched) ? steps : 0));
}

export function useSearchMarks(searched: Searched): Mark[] {
  const matches = useMatches(searched);
  const steps = useStepsAt(searched);
  return useMemo(
    () => matches?.map((span, rank) => ({ ...span, tone: 'accent', current: rank === steps % matches.length })) ?? [],
    [matches, steps],
  );
}

export function SearchNote(searched: Searched): ReactNode {
  const t = useT();
  const matches = useMatches(searched);
  const steps = useStepsAt(searched);
  if (!matches) return null;
  return (
    <p className="word-search muted small">
      <Search />
      <span className="grow">{t(matches.length > 0 ? m.found(matches.length) : m.none)}</span>
      {matches.length > 1 && (
        <LinkButton
          title={t(m.nextHint)}
          onClick={() => useSteps.setState({ place: placeOf(searched), steps: steps + 1 })}
        >
          {t(m.next)}
        </LinkButton>
      )}
    </p>
  );
}
