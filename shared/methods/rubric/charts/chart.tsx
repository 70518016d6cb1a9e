import type { ReactElement } from 'react';
import { GroupedBars } from './bars';
import { BoxPlot, HeatMap, OverallBars } from './by-model';
import { CategoryRadar, DensityPlot } from './curves';
import { IntervalDots, LengthDots } from './dots';
import type { ChartProps } from './parts';

const components: Partial<Record<ChartProps['plan']['id'], (props: ChartProps) => ReactElement>> = {
  bar_overall: OverallBars,
  boxplot_distribution: BoxPlot,
  heatmap_category: HeatMap,
  radar_chart: CategoryRadar,
  density_plot: DensityPlot,
  subgroups: IntervalDots,
  score_length: LengthDots,
};

/** One planned chart as a single SVG, legend included. */
export function Chart(props: ChartProps): ReactElement {
  const Component = components[props.plan.id] ?? GroupedBars;
  return <Component {...props} />;
}
