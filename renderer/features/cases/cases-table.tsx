import {
  createColumnHelper,
  createSortedRowModel,
  functionalUpdate,
  rowSortingFeature,
  type SortingState,
  sortFn_alphanumeric,
  sortFn_basic,
  tableFeatures,
  useTable,
} from '@tanstack/react-table';
import { useVirtualizer } from '@tanstack/react-virtual';
import { ArrowDown, ArrowUp, Pencil, TriangleAlert } from 'lucide-react';
import { type ReactNode, useMemo, useRef } from 'react';
import type { AnswerSummary, CaseRow } from '../../../shared/api/review';
import { sumOf } from '../../../shared/collections';
import { casesMessages as m } from '../../../shared/messages/cases';
import { commonMessages } from '../../../shared/messages/common';
import { handMessages } from '../../../shared/messages/hand';
import { shellMessages } from '../../../shared/messages/shell';
import type { Model } from '../../../shared/model';
import { displayNameOf } from '../../../shared/model-label';
import { localeOf, openAnswer, type Translate, useReview, useT } from '../../app';
import { Badge, ScoreValue } from '../../ui';
import { disputesOf, percent, reviewedShare, totalDisputes } from './case-rows';

const ROW_HEIGHT = 54;
const WIDTHS: Record<string, number> = { position: 68, category: 120, disputes: 92, reviewed: 108 };
const MODEL_WIDTH = 176;
const QUESTION_WIDTH = 260;

const features = tableFeatures({ rowSortingFeature, sortedRowModel: createSortedRowModel() });
const column = createColumnHelper<typeof features, CaseRow>();

type OnEdit = ((caseId: number) => void) | undefined;

/** With `onEdit`, there is nothing to review in the answer yet, and its case is opened instead. */
function AnswerCell({ answer, onEdit }: { answer: AnswerSummary; onEdit?(): void }): ReactNode {
  const t = useT();
  const { byHand } = useReview();
  const { state, failure, score, decided, items, dangers } = answer;
  const disputes = disputesOf(answer);
  const unscored =
    byHand && state === 'unjudged' ? handMessages.notGraded : m.states[state === 'scored' ? 'unjudged' : state];
  return (
    <button type="button" className="cases-answer" onClick={onEdit ?? (() => openAnswer(answer.answerId))}>
      {state === 'scored' ? (
        <strong>
          <ScoreValue score={score} />
        </strong>
      ) : (
        <span className="muted" title={failure && t(failure)}>
          {t(answer.awaitsRubric ? m.awaitsRubric : failure ? m.failed : unscored)}
        </span>
      )}{' '}
      <span className="cases-notes">
        {dangers && (
          <Badge tone="bad" icon={TriangleAlert}>
            {t(m.dangers(dangers))}
          </Badge>
        )}{' '}
        <span className="muted small truncate">
          {disputes > 0 && <span className="cases-disputes">{t(m.disputeCount(disputes))}</span>}
          {disputes > 0 && decided > 0 && ' · '}
          {decided > 0 && t(m.reviewedShare(percent(decided / items)))}
        </span>
      </span>
    </button>
  );
}

function QuestionCell({ row, onEdit }: { row: CaseRow; onEdit: OnEdit }): ReactNode {
  const t = useT();
  const { id, position, question, answers, awaitsRubric } = row;
  const first = awaitsRubric ? undefined : answers[0];
  return (
    <div className="cases-asked">
      <button
        type="button"
        className="cases-question"
        lang={localeOf(question)}
        title={question}
        disabled={!first && !onEdit}
        onClick={() => (first ? openAnswer(first.answerId) : onEdit?.(id))}
      >
        <span className="cases-lines">{question}</span>
      </button>
      {awaitsRubric && <Badge tone="warning">{t(m.noRubric)}</Badge>}
      {onEdit && (
        <button
          type="button"
          className="cases-edit"
          aria-label={t(m.edit(position))}
          title={t(m.edit(position))}
          onClick={() => onEdit(id)}
        >
          <Pencil />
        </button>
      )}
    </div>
  );
}

function columnsFor(
  models: Model[],
  categorised: boolean,
  t: Translate,
  onEdit: OnEdit,
): ReturnType<typeof column.columns> {
  const answerOf = (row: CaseRow, model: Model): AnswerSummary | undefined =>
    row.answers.find(({ modelId }) => modelId === model.id);
  const numeric = { sortFn: sortFn_basic, sortUndefined: 'last' } as const;
  const words = { sortFn: sortFn_alphanumeric };
  return column.columns([
    column.accessor('position', { header: t(m.case), ...numeric }),
    column.accessor('question', {
      header: t(commonMessages.question),
      ...words,
      cell: ({ row }) => <QuestionCell row={row.original} onEdit={onEdit} />,
    }),
    ...(categorised
      ? [
          column.accessor('category', {
            header: t(commonMessages.category),
            ...words,
            cell: ({ getValue }) => (
              <span className="cases-lines" title={getValue()}>
                {getValue()}
              </span>
            ),
          }),
        ]
      : []),
    ...models.map((model) =>
      column.accessor((row) => answerOf(row, model)?.score?.value, {
        id: `model-${model.id}`,
        header: displayNameOf(model),
        ...numeric,
        sortDescFirst: false,
        cell: ({ row }) => {
          const answer = answerOf(row.original, model);
          const isBare = onEdit && (answer?.awaitsRubric || answer?.state === 'empty') && answer.items === 0;
          return answer && <AnswerCell answer={answer} onEdit={isBare ? () => onEdit(row.original.id) : undefined} />;
        },
      }),
    ),
    column.accessor((row) => (row.awaitsRubric ? undefined : totalDisputes(row)), {
      id: 'disputes',
      header: t(m.disputes),
      ...numeric,
    }),
    column.accessor(reviewedShare, {
      id: 'reviewed',
      header: t(m.reviewed),
      ...numeric,
      cell: ({ getValue }) => {
        const share = getValue();
        return share === undefined ? '' : percent(share);
      },
    }),
  ]);
}

interface CasesTableProps {
  rows: CaseRow[];
  models: Model[];
  categorised: boolean;
  sorting: SortingState;
  onSort(sorting: SortingState): void;
  onEdit: OnEdit;
}

export function CasesTable({ rows: data, models, categorised, sorting, onSort, onEdit }: CasesTableProps): ReactNode {
  const { byHand } = useReview();
  const t = useT();
  const frame = useRef<HTMLDivElement>(null);
  const columns = useMemo(() => columnsFor(models, categorised, t, onEdit), [models, categorised, t, onEdit]);
  const table = useTable({
    features,
    columns,
    data,
    state: { sorting },
    onSortingChange: (update) => onSort(functionalUpdate(update, sorting)),
    getRowId: (row) => String(row.id),
  });
  const { rows } = table.getRowModel();
  const virtualizer = useVirtualizer({
    count: rows.length,
    getScrollElement: () => frame.current,
    estimateSize: () => ROW_HEIGHT,
    overscan: 8,
  });
  const visible = virtualizer.getVirtualItems();
  const headers = table.getHeaderGroups()[0]?.headers ?? [];
  const widthOf = (id: string): number | undefined => (id === 'question' ? undefined : (WIDTHS[id] ?? MODEL_WIDTH));
  const minWidth = sumOf(headers, ({ id }) => widthOf(id) ?? QUESTION_WIDTH);
  const spacer = (height: number): ReactNode => height > 0 && <tr inert style={{ height }} />;

  return (
    <div ref={frame} className="table-frame cases-frame">
      <table
        className="table"
        aria-label={t(shellMessages.screens.cases)}
        aria-rowcount={rows.length + 1}
        style={{ minWidth }}
      >
        <thead>
          <tr aria-rowindex={1}>
            {headers.map(({ id, column: sortable }) => {
              const order = sortable.getIsSorted();
              const title = String(sortable.columnDef.header);
              return (
                <th
                  key={id}
                  style={{ width: widthOf(id) }}
                  aria-sort={order ? (order === 'asc' ? 'ascending' : 'descending') : undefined}
                >
                  <button
                    data-repeats
                    type="button"
                    title={id === 'disputes' ? t(byHand ? handMessages.disputesHint : m.disputesHint) : title}
                    onClick={sortable.getToggleSortingHandler()}
                  >
                    <span className="cases-lines">{title}</span>
                    {order && (order === 'asc' ? <ArrowUp /> : <ArrowDown />)}
                  </button>
                </th>
              );
            })}
          </tr>
        </thead>
        <tbody>
          {spacer(visible[0]?.start ?? 0)}
          {visible.map(({ index }) => (
            <tr key={rows[index]?.id} aria-rowindex={index + 2} style={{ height: ROW_HEIGHT }}>
              {rows[index]?.getAllCells().map((cell) => (
                <td key={cell.id}>
                  <table.FlexRender cell={cell} />
                </td>
              ))}
            </tr>
          ))}
          {spacer(virtualizer.getTotalSize() - (visible.at(-1)?.end ?? 0))}
        </tbody>
      </table>
    </div>
  );
}
