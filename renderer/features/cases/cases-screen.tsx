import './cases.css';
import type { SortingState } from '@tanstack/react-table';
import { SearchX } from 'lucide-react';
import { type ReactNode, useMemo } from 'react';
import { create } from 'zustand';
import type { CaseRow } from '../../../shared/api/review';
import { casesMessages as m } from '../../../shared/messages/cases';
import { commonMessages } from '../../../shared/messages/common';
import { shellMessages } from '../../../shared/messages/shell';
import { useCall, useReview, useT } from '../../app';
import { useDebounced } from '../../app/use-debounced';
import { Button, Disclosure, Empty, Loaded, Notice, ProblemNotice, Select, TextField } from '../../ui';
import { NoticeLines } from '../../ui/notice-lists';
import { useMethodView } from '../method-views';
import { ModelNamesButton } from '../models/model-names';
import { type StatusFilter, statusFilters } from './case-rows';
import { CasesTable } from './cases-table';

interface ListFilters {
  words: string;
  /** Null is every category; the empty text is cases without one. */
  category: string | null;
  status: StatusFilter;
  sorting: SortingState;
}

const everything: ListFilters = { words: '', category: null, status: 'all', sorting: [] };
const MOST_NOTICES = 200;

/** By review, so that the list is as she left it when she comes back from a case. */
const useListFilters = create<Record<string, ListFilters>>(() => ({}));

function ImportNotices(): ReactNode {
  const t = useT();
  const { notices } = useReview();
  if (notices.length === 0) return null;
  return (
    <Notice tone="warning">
      <Disclosure summary={t(m.notices(notices.length))}>
        <NoticeLines notices={notices} most={MOST_NOTICES} />
      </Disclosure>
    </Notice>
  );
}

function CaseList({ cases }: { cases: CaseRow[] }): ReactNode {
  const t = useT();
  const { review, models, method } = useReview();
  const { CaseTools, CaseBanners } = useMethodView(method);
  const listing = useListFilters((listings) => listings[review] ?? everything);
  const { category, status, sorting } = listing;
  const change = (changes: Partial<ListFilters>): void =>
    useListFilters.setState({ [review]: { ...listing, ...changes } });
  const words = useDebounced(listing.words.trim());
  const search = useCall('review.search', words ? { review, words } : null, { live: false, keepPrevious: true });
  const categories = useMemo(() => [...new Set(cases.map((row) => row.category))].sort(), [cases]);
  const rows = useMemo(() => {
    const found = search.data && new Set(search.data);
    return cases.filter(
      (row) =>
        (found?.has(row.id) ?? true) && (category ?? row.category) === row.category && statusFilters[status](row),
    );
  }, [cases, search.data, category, status]);
  const categorised = categories.some(Boolean);

  return (
    <div className="cases">
      <div className="cases-bar">
        <h1>{t(shellMessages.screens.cases)}</h1>
        <span className="grow muted" role="status">
          {t(search.loading ? m.searching : m.count(rows.length, cases.length))}
        </span>
        <TextField
          type="search"
          label={t(m.search)}
          hideLabel
          placeholder={t(m.search)}
          value={listing.words}
          onChange={(typed) => change({ words: typed })}
        />
        {categorised && (
          <Select
            label={t(commonMessages.category)}
            hideLabel
            value={category === null ? 'all' : String(categories.indexOf(category))}
            options={[
              { value: 'all', label: t(m.allCategories) },
              ...categories.map((name, index) => ({ value: String(index), label: name || t(m.noCategory) })),
            ]}
            onChange={(index) => change({ category: categories[Number(index)] ?? null })}
          />
        )}
        <Select
          label={t(m.show)}
          hideLabel
          value={status}
          options={(Object.keys(statusFilters) as StatusFilter[]).map((value) => ({
            value,
            label: t(m.statuses[value]),
          }))}
          onChange={(value) => change({ status: value })}
        />
        <ModelNamesButton />
        {CaseTools && <CaseTools />}
      </div>
      <ImportNotices />
      {CaseBanners && <CaseBanners />}
      <ProblemNotice problem={search.error} />
      {rows.length === 0 ? (
        <Empty
          icon={SearchX}
          title={t(m.noMatch)}
          action={<Button onClick={() => change(everything)}>{t(m.showAll)}</Button>}
        >
          {t(m.noMatchHint)}
        </Empty>
      ) : (
        <CasesTable
          rows={rows}
          models={models}
          categorised={categorised}
          sorting={sorting}
          onSort={(next) => change({ sorting: next })}
        />
      )}
    </div>
  );
}

export function CasesScreen(): ReactNode {
  const { review } = useReview();
  return <Loaded state={useCall('review.cases', { review })}>{(cases) => <CaseList cases={cases} />}</Loaded>;
}
