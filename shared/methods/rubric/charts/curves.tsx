import type { ReactElement } from 'react';
import {
  Area,
  AreaChart,
  CartesianGrid,
  PolarAngleAxis,
  PolarGrid,
  PolarRadiusAxis,
  Radar,
  RadarChart,
  XAxis,
  YAxis,
} from 'recharts';
import { verbatim } from '../../../text';
import { DENSITY_STEPS } from '../analysis/spread';
import {
  axis,
  type ChartProps,
  evenTicks,
  figureLabel,
  fitText,
  gridLines,
  legendOf,
  Mark,
  scoreDomain,
  seriesOf,
  tick,
} from './parts';

export function CategoryRadar(chart: ChartProps): ReactElement {
  const { plan, width, height, language } = chart;
  const series = seriesOf(chart);
  const legend = legendOf(series, width, true);
  const radius = Math.min((height - legend.height) / 2 - 22, width / 2 - 70);
  const data = plan.rows.map((row, index) => ({ index, values: row.figures.map((figure) => figure.value) }));
  const domain = scoreDomain(plan);
  return (
    <RadarChart
      width={width}
      height={height}
      data={data}
      cy={(height + legend.height) / 2}
      outerRadius={radius}
      accessibilityLayer={false}
    >
      <PolarGrid {...gridLines} strokeOpacity={0.2} />
      <PolarAngleAxis
        dataKey="index"
        tick={tick}
        tickFormatter={(index: number) => fitText(plan.rows[index]?.label[language] ?? '', width / 2 - radius - 12)}
      />
      <PolarRadiusAxis
        domain={domain}
        tickCount={5}
        tickFormatter={(value: number, index: number) => (index === 2 || index === 4 ? `${value}` : '')}
        allowDecimals
        angle={90}
        axisLine={false}
        tick={{ ...tick, fontSize: 9, fillOpacity: 0.7, angle: 0, dx: 3, dy: 10, textAnchor: 'start' }}
      />
      {series.map(({ column, colour, dash }, model) => (
        <Radar
          key={column}
          dataKey={(row: (typeof data)[number]) => row.values[model]}
          stroke={colour}
          strokeWidth={2}
          strokeDasharray={dash}
          fill="none"
          isAnimationActive={false}
          dot={({ cx, cy, index }) => (
            <Mark key={index} chart={chart} row={index} model={model}>
              <circle cx={cx} cy={cy} r={4} fill={colour} />
            </Mark>
          )}
        />
      ))}
      {legend.element}
    </RadarChart>
  );
}

/** How far either side of a click on a density curve its answers are taken from, as a share of the axis. */
const CLICK_REACH = 0.05;

export function DensityPlot(chart: ChartProps): ReactElement {
  const { analysis, plan, width, height, onSelect } = chart;
  const [from, to] = analysis.range;
  const series = seriesOf(chart);
  const legend = legendOf(series, width, true);
  const data = Array.from({ length: DENSITY_STEPS + 1 }, (_, step) => ({
    score: from + ((to - from) * step) / DENSITY_STEPS,
    values: analysis.models.map((model) => (model.n > 0 ? model.density[step] : null)),
  }));

  function target(model: number, step: number, cx?: number, cy?: number): ReactElement {
    const [figures, score] = [analysis.models[model], data[step]?.score];
    if (!onSelect || !figures || score === undefined || cx === undefined || cy === undefined) return <g key={step} />;
    const [scoreFrom, scoreBelow] = [score - CLICK_REACH * (to - from), score + CLICK_REACH * (to - from)];
    const label = figureLabel(
      plan.title,
      figures.displayName,
      verbatim(`${scoreFrom.toFixed(2)}–${scoreBelow.toFixed(2)}`),
    );
    const select = (): void => onSelect({ modelId: figures.modelId, scoreFrom, scoreBelow }, label);
    // biome-ignore lint/a11y/noStaticElementInteractions: the table under the chart leads to the same answers
    return <circle key={step} cx={cx} cy={cy} r={7} fillOpacity={0} cursor="pointer" onClick={select} />;
  }

  return (
    <AreaChart
      width={width}
      height={height}
      data={data}
      margin={{ top: legend.height, right: 14, bottom: 0, left: 14 }}
      accessibilityLayer={false}
    >
      {chart.grid !== false && <CartesianGrid {...gridLines} horizontal={false} />}
      <XAxis
        {...axis}
        type="number"
        dataKey="score"
        domain={analysis.range}
        ticks={evenTicks(analysis.range)}
        interval={0}
      />
      <YAxis hide domain={[0, 'dataMax']} padding={{ top: 6 }} />
      {series.map(({ column, colour, dash }, model) => (
        <Area
          key={column}
          type="monotone"
          dataKey={(row: (typeof data)[number]) => row.values[model]}
          stroke={colour}
          strokeWidth={2}
          strokeDasharray={dash}
          fill={colour}
          fillOpacity={0.08}
          isAnimationActive={false}
          activeDot={false}
          dot={({ cx, cy, index }) => target(model, index, cx, cy)}
        />
      ))}
      {legend.element}
    </AreaChart>
  );
}
