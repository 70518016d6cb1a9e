import { type ReactNode, useCallback, useMemo, useState } from 'react';
import type { Analysis } from '../../../shared/analysis/analyse';
import { Chart } from '../../../shared/charts/chart';
import { figureLabel, heightFor } from '../../../shared/charts/parts';
import { type ChartPlan, type FigureRow, planCharts } from '../../../shared/charts/plan';
import { resultMessages as m } from '../../../shared/messages/results';
import type { Text } from '../../../shared/text';
import { openClaims, useLanguage, useT } from '../../app';
import { Disclosure, Section, Table } from '../../ui';
import { FigureCell } from './figure-cell';

/** A chart's figures as buttons, for the keyboard and for exact values. */
export function FigureTable({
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

function ChartCard({ plan, analysis }: { plan: ChartPlan; analysis: Analysis }): ReactNode {
  const t = useT();
  const language = useLanguage();
  const [width, setWidth] = useState(0);
  const measure = useCallback((frame: HTMLDivElement) => {
    const observer = new ResizeObserver(() => setWidth(frame.clientWidth));
    observer.observe(frame);
    return () => observer.disconnect();
  }, []);
  const height = heightFor(analysis);
  return (
    <Section card title={t(plan.title)} description={t(plan.note)}>
      <div ref={measure} className="results-chart" style={{ height }} role="img" aria-label={t(plan.title)}>
        {width > 0 && (
          <Chart
            plan={plan}
            analysis={analysis}
            width={width}
            height={height}
            language={language}
            onSelect={openClaims}
          />
        )}
      </div>
      <Disclosure summary={t(m.showFigures)}>
        <FigureTable analysis={analysis} title={plan.title} rows={plan.rows} />
      </Disclosure>
    </Section>
  );
}

export function ChartGrid({ analysis }: { analysis: Analysis }): ReactNode {
  const plans = useMemo(() => planCharts(analysis), [analysis]);
  return (
    <div className="results-charts">
      {plans.map((plan) => (
        <ChartCard key={plan.id} plan={plan} analysis={analysis} />
      ))}
    </div>
  );
}
