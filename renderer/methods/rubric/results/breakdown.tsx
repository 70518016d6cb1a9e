import { type ReactNode, useState } from 'react';
import { commonMessages } from '../../../../shared/messages/common';
import type { Analysis } from '../../../../shared/methods/rubric/analysis/analyse';
import type { Group } from '../../../../shared/methods/rubric/analysis/group';
import {
  bandRows,
  categoryLabel,
  deductionRows,
  type FigureRow,
  levelRows,
  summaryRows,
} from '../../../../shared/methods/rubric/charts/plan';
import { chartMessages as m } from '../../../../shared/methods/rubric/messages/charts';
import { resultMessages } from '../../../../shared/methods/rubric/messages/results';
import { joinTexts, type Text } from '../../../../shared/text';
import { useT } from '../../../app';
import { Row, Section, Select, Stack } from '../../../ui';
import { ModelFigures } from './model-figures';

function tablesOf(analysis: Analysis, groups: readonly Group[]): { title: Text; rows: FigureRow[] }[] {
  return [
    { title: commonMessages.score, rows: summaryRows(analysis, groups) },
    { title: m.bands, rows: bandRows(groups) },
    { title: m.hits, rows: levelRows(analysis, groups, false) },
    { title: m.defects, rows: levelRows(analysis, groups, true) },
    { title: m.deductions, rows: analysis.screened ? deductionRows(groups) : [] },
  ].filter(({ rows }) => rows.length > 0);
}

/** Every figure of one category, or of all cases, model by model. */
export function Breakdown({ analysis }: { analysis: Analysis }): ReactNode {
  const t = useT();
  const [chosen, setChosen] = useState('all');
  const category = analysis.categories[Number(chosen)];
  const options = [
    { value: 'all', label: t(resultMessages.allCases) },
    ...analysis.categories.map(({ name }, index) => ({ value: `${index}`, label: t(categoryLabel(name)) })),
  ];
  const within = (row: FigureRow): FigureRow => ({
    ...row,
    figures: row.figures.map((figure) => ({ ...figure, filter: { ...figure.filter, category: category?.name } })),
  });
  return (
    <Stack gap={4}>
      <Row>
        <Select label={t(commonMessages.category)} value={chosen} options={options} onChange={setChosen} />
      </Row>
      <div className="results-charts">
        {tablesOf(analysis, category?.groups ?? analysis.models).map(({ title, rows }) => (
          <Section key={title.en} title={t(title)}>
            <ModelFigures
              models={analysis.models}
              title={category ? joinTexts([title, categoryLabel(category.name)], ' · ') : title}
              rows={rows.map(within)}
            />
          </Section>
        ))}
      </div>
    </Stack>
  );
}
