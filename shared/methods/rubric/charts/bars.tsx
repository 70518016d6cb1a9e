import type { ReactElement } from 'react';
import { Bar, BarChart, type BarShapeProps, CartesianGrid, XAxis, YAxis } from 'recharts';
import { decimal } from '../../../statistics/format';
import {
  axis,
  type ChartProps,
  evenTicks,
  figureAt,
  fitText,
  gridLines,
  labelRoom,
  legendOf,
  Mark,
  scoreDomain,
  seriesOf,
  textWidth,
  tick,
} from './parts';

const VALUE_SIZE = 10;
const AXIS_WIDTH = 44;

/** One bar for each model in each row. Rows with long names are laid on their side. */
export function GroupedBars(chart: ChartProps): ReactElement {
  const { plan, width, height, language } = chart;
  const series = seriesOf(chart);
  const legend = legendOf(series, width);
  const labels = plan.rows.map((row) => row.label[language]);
  const sideways = labels.some((label) => textWidth(label) > (width - AXIS_WIDTH - 8) / labels.length - 4);
  const room = labelRoom(labels, width * 1.3);
  const data = plan.rows.map((row, index) => ({ index, values: row.figures.map((figure) => figure.value ?? 0) }));
  const rowAxis = {
    ...axis,
    type: 'category',
    dataKey: 'index',
    interval: 0,
    tick: { ...tick, width: undefined },
    tickFormatter: (index: number) =>
      sideways ? fitText(labels[index] ?? '', room) : fitText(labels[index] ?? '', width),
  } as const;
  const scale =
    plan.unit === 'score'
      ? { domain: scoreDomain(plan), ticks: evenTicks(scoreDomain(plan)) }
      : { allowDecimals: false, tickCount: 6, niceTicks: 'adaptive' as const };
  const valueAxis = { ...axis, ...scale, type: 'number', axisLine: false, interval: 0 } as const;

  function bar(model: number, colour: string, shape: BarShapeProps): ReactElement {
    const figure = figureAt(chart, shape.index, model);
    const value =
      plan.unit === 'score' ? decimal(figure?.value, 2) + (figure?.provisional ? '*' : '') : `${figure?.value}`;
    const [x, y] = [Math.min(shape.x, shape.x + shape.width), Math.min(shape.y, shape.y + shape.height)];
    const [w, h] = [Math.abs(shape.width), Math.abs(shape.height)];
    const place = sideways
      ? { x: x + w + 4, y: y + h / 2 + 3.5 }
      : { x: x + w / 2, y: y - 4, textAnchor: 'middle' as const };
    const legible = sideways ? h >= VALUE_SIZE - 2 : w + 5 >= textWidth(value, VALUE_SIZE);
    return (
      <Mark chart={chart} row={shape.index} model={model}>
        <rect x={x} y={y} width={w} height={h} rx={1.5} fill={colour} />
        {legible && (
          <text {...place} fill="currentColor" fontSize={VALUE_SIZE}>
            {value}
          </text>
        )}
      </Mark>
    );
  }

  return (
    <BarChart
      width={width}
      height={height}
      data={data}
      layout={sideways ? 'vertical' : 'horizontal'}
      margin={{ top: legend.height + (sideways ? 0 : 8), right: sideways ? 34 : 8, bottom: 0, left: 0 }}
      barGap={series.length > 4 ? 0 : 2}
      barCategoryGap="12%"
      accessibilityLayer={false}
    >
      {chart.grid !== false && <CartesianGrid {...gridLines} vertical={sideways} horizontal={!sideways} />}
      <XAxis {...(sideways ? valueAxis : rowAxis)} />
      <YAxis {...(sideways ? rowAxis : valueAxis)} width={sideways ? room + 10 : AXIS_WIDTH} />
      {series.map(({ column, colour }, model) => (
        <Bar
          key={column}
          dataKey={(row: (typeof data)[number]) => row.values[model]}
          maxBarSize={44}
          isAnimationActive={false}
          shape={(shape: BarShapeProps) => bar(model, colour, shape)}
        />
      ))}
      {legend.element}
    </BarChart>
  );
}
