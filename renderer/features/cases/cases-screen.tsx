import './cases.css';
import { SearchX } from 'lucide-react';
import { type ReactNode, useMemo, useState } from 'react';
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
import { everything, type ListFilters, useListFilters } from './list-filters';

const MOST_NOTICES = 200;

function ImportNotices(): ReactNode {
  const t = useT();
  // The screen says these in its own way.
  const notices = useReview().notices.filter(({ code }) => !/^(cases\.|import\.withoutRubrics)/.test(code));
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
  const { CaseTools, CaseBanners, CaseEditor, NoCases } = useMethodView(method);
  const [editing, setEditing] = useState<number | null>(null);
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
  const statuses = (Object.keys(statusFilters) as StatusFilter[]).filter((value) => value !== 'waiting' || CaseEditor);
  const categorised = categories.some(Boolean);
  const waiting = cases.filter(statusFilters.waiting);
  const place = cases.find(({ id }) => id === editing)?.position ?? 0;
  const next = waiting.find(({ position }) => position > place);

  return (
    <div className="cases">
      <div className="cases-bar">
        <h1>{t(shellMessages.screens.cases)}</h1>
        <span className="grow muted" role="status">
          {t(search.loading ? m.searching : m.count(rows.length, cases.length))}
        </span>
        {models.length > 0 && <ModelNamesButton />}
        {CaseTools && <CaseTools empty={cases.length === 0} />}
      </div>
      <ImportNotices />
      {CaseBanners && <CaseBanners onWrite={() => setEditing(waiting[0]?.id ?? null)} />}
      {cases.length > 0 && (
        <div className="cases-bar">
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
            options={statuses.map((value) => ({
              value,
              label: t(m.statuses[value]),
            }))}
            onChange={(value) => change({ status: value })}
          />
        </div>
      )}
      <ProblemNotice problem={search.error} />
      {cases.length === 0 && NoCases ? (
        <NoCases />
      ) : rows.length === 0 ? (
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
          onEdit={CaseEditor && setEditing}
        />
      )}
      {CaseEditor && editing !== null && (
        <CaseEditor
          key={editing}
          caseId={editing}
          onNext={next && (() => setEditing(next.id))}
          onClose={() => setEditing(null)}
        />
      )}
    </div>
  );
}

export function CasesScreen(): ReactNode {
  const { review } = useReview();
  return <Loaded state={useCall('review.cases', { review })}>{(cases) => <CaseList cases={cases} />}</Loaded>;
}
