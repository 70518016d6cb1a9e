import type { ReactNode } from 'react';
import type { Analysis } from '../../../../shared/methods/rubric/analysis/analyse';
import { figureLabel } from '../../../../shared/methods/rubric/charts/parts';
import type { FigureRow } from '../../../../shared/methods/rubric/charts/plan';
import type { Text } from '../../../../shared/text';
import { useT } from '../../../app';
import { Table } from '../../../ui';
import { FigureCell } from './figure-cell';

/** A chart's figures as buttons, for the keyboard and for exact values. */
export function ModelFigures({
  analysis,
  title,
  rows,
}: {
  analysis: Analysis;
  title: Text;
  rows: FigureRow[];
}): ReactNode {
  const t = useT();
  return (
    <Table label={t(title)}>
      <thead>
        <tr>
          <th scope="col">
            <span className="visually-hidden">{t(title)}</span>
          </th>
          {analysis.models.map(({ modelId, name }) => (
            <th key={modelId} scope="col" className="numeric">
              {name}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {rows.map(({ label, figures }) => (
          <tr key={label.en}>
            <th scope="row">{t(label)}</th>
            {figures.map(({ filter, text, none }, index) => (
              <FigureCell
                key={filter.modelId}
                filter={filter}
                none={none}
                title={figureLabel(title, analysis.models[index]?.name ?? '', label)}
              >
                {text}
              </FigureCell>
            ))}
          </tr>
        ))}
      </tbody>
    </Table>
  );
}
