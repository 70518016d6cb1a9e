import { type ReactNode, useCallback, useMemo, useState } from 'react';
import type { Analysis } from '../../../../shared/methods/rubric/analysis/analyse';
import { Chart } from '../../../../shared/methods/rubric/charts/chart';
import { heightFor } from '../../../../shared/methods/rubric/charts/parts';
import { type ChartPlan, planCharts } from '../../../../shared/methods/rubric/charts/plan';
import { resultMessages as m } from '../../../../shared/methods/rubric/messages/results';
import { openClaims, useLanguage, useT } from '../../../app';
import { Disclosure, Section } from '../../../ui';
import { ModelFigures } from './model-figures';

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
        <ModelFigures analysis={analysis} title={plan.title} rows={plan.rows} />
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
