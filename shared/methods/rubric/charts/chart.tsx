import type { ReactElement } from 'react';
import { GroupedBars } from './bars';
import { BoxPlot, HeatMap, OverallBars } from './by-model';
import { CategoryRadar, DensityPlot } from './curves';
import type { ChartProps } from './parts';
import type { ChartId } from './plan';

const components: Partial<Record<ChartId, (props: ChartProps) => ReactElement>> = {
  bar_overall: OverallBars,
  boxplot_distribution: BoxPlot,
  heatmap_category: HeatMap,
  radar_chart: CategoryRadar,
  density_plot: DensityPlot,
};

/** One planned chart as a single SVG, legend included. */
export function Chart(props: ChartProps): ReactElement {
  const Component = components[props.plan.id] ?? GroupedBars;
  return <Component {...props} />;
}
