import { Download } from 'lucide-react';
import { type ReactNode, useCallback, useMemo, useState } from 'react';
import { exportMessages } from '../../../../shared/messages/export';
import type { Analysis } from '../../../../shared/methods/rubric/analysis/analyse';
import type { FigureName } from '../../../../shared/methods/rubric/calls';
import { Chart } from '../../../../shared/methods/rubric/charts/chart';
import type { ChartContent } from '../../../../shared/methods/rubric/charts/main-chart';
import { heightFor } from '../../../../shared/methods/rubric/charts/parts';
import { type ChartId, planCharts } from '../../../../shared/methods/rubric/charts/plan';
import { resultMessages as m } from '../../../../shared/methods/rubric/messages/results';
import { openClaims, toast, useAction, useLanguage, useReview, useT } from '../../../app';
import { client } from '../../../client';
import { Button, Disclosure, Section } from '../../../ui';
import { ModelFigures } from './model-figures';

interface ChartCardProps {
  content: ChartContent;
  /** Which chart the engine draws when this one is saved, where that is not the plan's id. */
  name?: FigureName;
  column?: string;
  children?: ReactNode;
}

function SaveButtons({ content: { plan }, name = plan.id, column }: ChartCardProps): ReactNode {
  const t = useT();
  const language = useLanguage();
  const { review, title } = useReview();
  const save = useAction(async (format: string) => {
    const saved = await client.saveAs(`${title} ${t(plan.title)}.${format}`, async (output) => {
      const { warnings } = await client.call('results.figure', { review, output, chart: name, column, language });
      for (const warning of warnings) toast(warning, 'warning');
    });
    if (saved !== null) toast(exportMessages.saved(saved), 'good');
  });
  return ['SVG', 'PNG'].map((format) => (
    <Button
      key={format}
      size="small"
      variant="quiet"
      icon={Download}
      aria-label={t(m.saveChart(plan.title, format))}
      onClick={() => save.run(format.toLowerCase())}
    >
      {format}
    </Button>
  ));
}

export function ChartCard(props: ChartCardProps): ReactNode {
  const t = useT();
  const language = useLanguage();
  const [width, setWidth] = useState(0);
  const measure = useCallback((frame: HTMLDivElement) => {
    const observer = new ResizeObserver(() => setWidth(frame.clientWidth));
    observer.observe(frame);
    return () => observer.disconnect();
  }, []);
  const { content, children } = props;
  const { plan, height } = content;
  return (
    <div className="results-card">
      <Section card title={t(plan.title)} description={t(plan.note)} actions={<SaveButtons {...props} />}>
        <div ref={measure} className="results-chart" style={{ height }} role="img" aria-label={t(plan.title)}>
          {width > 0 && <Chart {...content} width={width} language={language} onSelect={openClaims} />}
        </div>
        {children}
      </Section>
    </div>
  );
}

/** The main chart and the subgroups show these, with intervals. */
const SHOWN_ELSEWHERE: readonly ChartId[] = ['bar_overall', 'bar_category'];

export function ChartGrid({ analysis }: { analysis: Analysis }): ReactNode {
  const t = useT();
  const plans = useMemo(() => planCharts(analysis).filter(({ id }) => !SHOWN_ELSEWHERE.includes(id)), [analysis]);
  return (
    <div className="results-charts">
      {plans.map((plan) => (
        <ChartCard key={plan.id} content={{ plan, analysis, height: heightFor(analysis) }}>
          <Disclosure summary={t(m.showFigures)}>
            <ModelFigures models={analysis.models} title={plan.title} rows={plan.rows} />
          </Disclosure>
        </ChartCard>
      ))}
    </div>
  );
}
