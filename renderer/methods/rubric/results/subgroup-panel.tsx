import { type ReactNode, useMemo } from 'react';
import { create } from 'zustand';
import { commonMessages } from '../../../../shared/messages/common';
import type { Analysis } from '../../../../shared/methods/rubric/analysis/analyse';
import type { Subgroups } from '../../../../shared/methods/rubric/analysis/subgroups';
import { subgroupChart, subgroupRows, subgroupTitle } from '../../../../shared/methods/rubric/charts/deeper-charts';
import { tagRow } from '../../../../shared/methods/rubric/charts/plan';
import { chartMessages } from '../../../../shared/methods/rubric/messages/charts';
import { checkMessages as m } from '../../../../shared/methods/rubric/messages/checks';
import { useCall, useReview, useT } from '../../../app';
import { Disclosure, Loaded, Row, Select, Stack } from '../../../ui';
import { Breakdown } from './breakdown';
import { ChartCard } from './chart-card';
import { ModelFigures } from './model-figures';

const [CATEGORY, TAG, COLUMN] = ['category', 'tag', 'column '];

/** By review. It outlives the screen, as the choice of tab does. */
const useGrouping = create<Record<string, string | undefined>>(() => ({}));

function Groups({ analysis, subgroups }: { analysis: Analysis; subgroups: Subgroups }): ReactNode {
  const t = useT();
  const content = useMemo(() => subgroupChart(analysis, subgroups), [analysis, subgroups]);
  if (!content) return <p className="muted">{t(m.oneGroup)}</p>;
  return (
    <ChartCard content={content} column={subgroups.column ?? undefined}>
      <ModelFigures models={subgroups.models} title={subgroupTitle(subgroups)} rows={subgroupRows(subgroups)} />
      <p className="muted small">{t(m.byChance)}</p>
    </ChartCard>
  );
}

function ColumnGroups({ analysis, column }: { analysis: Analysis; column: string }): ReactNode {
  const state = useCall('results.subgroups', { review: useReview().review, column });
  return <Loaded state={state}>{(subgroups) => <Groups analysis={analysis} subgroups={subgroups} />}</Loaded>;
}

function Grouping({ analysis, byCategory }: { analysis: Analysis; byCategory: Subgroups }): ReactNode {
  const t = useT();
  const { review } = useReview();
  const options = [
    ...(analysis.categories.length > 0 ? [{ value: CATEGORY, label: t(commonMessages.category) }] : []),
    ...(analysis.tags.length > 0 ? [{ value: TAG, label: t(m.tags) }] : []),
    ...byCategory.columns.map((column) => ({ value: COLUMN + column, label: column })),
  ];
  const wanted = useGrouping((all) => all[review]);
  const chosen = (options.find(({ value }) => value === wanted) ?? options[0])?.value ?? CATEGORY;
  return (
    <Stack gap={4}>
      {options.length > 0 && (
        <Row>
          <Select
            label={t(m.groupBy)}
            value={chosen}
            options={options}
            onChange={(value) => useGrouping.setState({ [review]: value })}
          />
        </Row>
      )}
      {chosen === CATEGORY && <Groups analysis={analysis} subgroups={byCategory} />}
      {chosen === TAG && (
        <ModelFigures models={analysis.models} title={chartMessages.tags} rows={analysis.tags.map(tagRow)} />
      )}
      {chosen.startsWith(COLUMN) && <ColumnGroups analysis={analysis} column={chosen.slice(COLUMN.length)} />}
      <Disclosure summary={t(m.everyFigure)}>
        <Breakdown analysis={analysis} />
      </Disclosure>
    </Stack>
  );
}

export function SubgroupPanel({ analysis }: { analysis: Analysis }): ReactNode {
  const state = useCall('results.subgroups', { review: useReview().review });
  return <Loaded state={state}>{(byCategory) => <Grouping analysis={analysis} byCategory={byCategory} />}</Loaded>;
}
