import type { ReactNode } from 'react';
import type { Overview } from '../../../../shared/methods/rubric/analysis/overview';
import { axisTables } from '../../../../shared/methods/rubric/charts/axis-tables';
import { useT } from '../../../app';
import { Section } from '../../../ui';
import { ModelFigures } from './model-figures';

/** Shown only where a study has questions of several depths, or variants. */
export function AxisPanels({ overview }: { overview: Overview }): ReactNode {
  const t = useT();
  return axisTables(overview).map(({ title, note, models, rows }) => (
    <Section key={title.en} title={t(title)} description={t(note)}>
      <ModelFigures models={models} title={title} rows={rows} />
    </Section>
  ));
}
