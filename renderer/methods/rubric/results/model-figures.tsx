import type { ReactNode } from 'react';
import { figureLabel } from '../../../../shared/methods/rubric/charts/parts';
import type { FigureRow } from '../../../../shared/methods/rubric/charts/plan';
import type { Text } from '../../../../shared/text';
import { useT } from '../../../app';
import { Table } from '../../../ui';
import { FigureCell } from './figure-cell';

/** A chart's figures as buttons, for the keyboard and for exact values. */
export function ModelFigures({
  models,
  title,
  rows,
}: {
  models: readonly { modelId: number; displayName: string }[];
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
          {models.map(({ modelId, displayName }) => (
            <th key={modelId} scope="col" className="numeric">
              {displayName}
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
                key={models[index]?.modelId}
                filter={filter}
                none={none}
                title={figureLabel(title, models[index]?.displayName ?? '', label)}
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
