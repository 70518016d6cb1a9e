import type { ReactElement, ReactNode } from 'react';
import { Bar, BarChart, type BarShapeProps, CartesianGrid, XAxis, YAxis } from 'recharts';
import { decimal } from '../../../statistics/format';
import type { ModelFigures } from '../analysis/analyse';
import { DEFAULT_SCORE_FIELD } from '../analysis/group';
import {
  axis,
  type ChartProps,
  evenTicks,
  figureAt,
  fitText,
  gridLines,
  labelRoom,
  Mark,
  scoreDomain,
  seriesOf,
  textWidth,
  tick,
} from './parts';

/** One model's strip across the plot. */
interface Lane {
  index: number;
  model: ModelFigures;
  colour: string;
  top: number;
  middle: number;
  height: number;
  /** Where a value lies across the strip. */
  at(value: number): number;
}

interface LanesProps {
  chart: ChartProps;
  domain: [number, number];
  draw(lane: Lane): ReactNode;
  /** Labels of equal columns, in place of a scale. */
  columns?: string[];
}

function Lanes({ chart, domain, draw, columns }: LanesProps): ReactElement {
  const { width, height, analysis } = chart;
  const series = seriesOf(chart);
  const names = series.map(({ name }) => name);
  const room = labelRoom(names, width);
  const [from, to] = domain;
  const columnWidth = (width - room - 18) / (columns?.length ?? 1);
  const slanted = columns?.some((label) => textWidth(label) > columnWidth - 4) ?? false;
  const scale = columns
    ? {
        ticks: columns.map((_, index) => index + 0.5),
        tickFormatter: (middle: number) => fitText(columns[Math.floor(middle)] ?? '', slanted ? 104 : width),
        axisLine: false,
        ...(slanted && { angle: -35, textAnchor: 'end' as const, height: 78 }),
      }
    : { ticks: evenTicks(domain) };

  function lane({ x, y, width: across, height: thickness, index }: BarShapeProps): ReactElement {
    const [model, colour] = [analysis.models[index], series[index]?.colour];
    const at = (value: number): number => x + ((value - from) / (to - from)) * across;
    return (
      <g>
        {model && colour && draw({ index, model, colour, top: y, middle: y + thickness / 2, height: thickness, at })}
      </g>
    );
  }

  return (
    <BarChart
      width={width}
      height={height}
      data={names.map((_, index) => ({ index, domain }))}
      layout="vertical"
      margin={{ top: 4, right: columns ? 8 : 48, bottom: 0, left: 0 }}
      barCategoryGap={columns ? 1 : '22%'}
      accessibilityLayer={false}
    >
      {!columns && chart.grid !== false && <CartesianGrid {...gridLines} horizontal={false} />}
      <XAxis {...axis} {...scale} tick={{ ...tick, width: undefined }} type="number" domain={domain} interval={0} />
      <YAxis
        {...axis}
        tick={{ ...tick, width: undefined }}
        type="category"
        dataKey="index"
        interval={0}
        axisLine={!columns}
        width={room + 10}
        tickFormatter={(index: number) => fitText(names[index] ?? '', room)}
      />
      <Bar dataKey="domain" maxBarSize={columns ? undefined : 40} isAnimationActive={false} shape={lane} />
    </BarChart>
  );
}

/** The places of the rows in the plan of the main chart. The second is there only after an audit. */
const [MAIN_SCORE, BEFORE_CORRECTION] = [0, 1];

export function OverallBars(chart: ChartProps): ReactElement {
  function draw({ index, model, colour, top, middle, height, at }: Lane): ReactNode {
    const figure = figureAt(chart, MAIN_SCORE, index);
    const before = figureAt(chart, BEFORE_CORRECTION, index)?.value ?? null;
    const { value = null, interval } = figure ?? {};
    const open = chart.analysis.scoreField === DEFAULT_SCORE_FIELD && figure?.provisional ? model.score : null;
    const end = Math.max(0, value ?? 0, before ?? 0, open?.high ?? 0, interval?.high ?? 0);
    const bar = (from: number, to: number, opacity = 1): ReactNode => (
      <rect
        x={at(Math.min(from, to))}
        y={top}
        width={Math.abs(at(to) - at(from))}
        height={height}
        rx={2}
        fill={colour}
        fillOpacity={opacity}
      />
    );
    return (
      <>
        {value !== null && (
          <Mark chart={chart} row={MAIN_SCORE} model={index}>
            {bar(0, open?.low ?? value)}
            {open && bar(open.low, value, 0.6)}
            {open && bar(value, open.high, 0.25)}
            {interval && (
              <path
                d={`M${at(interval.low)} ${middle - 6}v12m0 -6H${at(interval.high)}m0 -6v12`}
                stroke="currentColor"
                strokeWidth={2}
                fill="none"
              />
            )}
          </Mark>
        )}
        {before !== null && (
          <Mark chart={chart} row={BEFORE_CORRECTION} model={index}>
            <path d={`M${at(before)} ${top + height - 5}l5 5l-5 5l-5 -5z`} fill="#ffffff" stroke="#333333" />
          </Mark>
        )}
        <text x={at(end) + 8} y={middle + 4} {...tick} fontWeight={600}>
          {decimal(value) + (figure?.provisional ? '*' : '')}
        </text>
      </>
    );
  }
  return <Lanes chart={chart} domain={scoreDomain(chart.plan)} draw={draw} />;
}

/** The places of the spread's rows in its plan. */
const [UPPER_QUARTILE, MEDIAN, LOWER_QUARTILE] = [1, 2, 3];

export function BoxPlot(chart: ChartProps): ReactElement {
  function draw({ index, model: { spread }, colour, top, middle, height, at }: Lane): ReactNode {
    if (!spread) return null;
    const { q1, median, q3, whiskers, outliers } = spread;
    const whisker = (row: number, start: number, end: number, beyond: number[]): ReactNode => (
      <Mark chart={chart} row={row} model={index}>
        <rect
          x={at(Math.min(start, end))}
          y={top}
          width={Math.abs(at(end) - at(start))}
          height={height}
          fillOpacity={0}
        />
        <path
          d={`M${at(start)} ${middle}H${at(end)}m0 ${-height / 4}v${height / 2}`}
          stroke={colour}
          strokeWidth={1.5}
          fill="none"
        />
        {beyond.map((value) => (
          <circle key={value} cx={at(value)} cy={middle} r={2.5} fill={colour} />
        ))}
      </Mark>
    );
    return (
      <>
        {whisker(
          LOWER_QUARTILE,
          q1,
          whiskers[0],
          outliers.filter((value) => value < median),
        )}
        {whisker(
          UPPER_QUARTILE,
          q3,
          whiskers[1],
          outliers.filter((value) => value > median),
        )}
        <Mark chart={chart} row={MEDIAN} model={index}>
          <rect
            x={at(q1)}
            y={top}
            width={at(q3) - at(q1)}
            height={height}
            rx={2}
            fill={colour}
            fillOpacity={0.35}
            stroke={colour}
            strokeWidth={1.5}
          />
          <line x1={at(median)} x2={at(median)} y1={top} y2={top + height} stroke="currentColor" strokeWidth={2} />
        </Mark>
      </>
    );
  }
  return <Lanes chart={chart} domain={chart.analysis.range} draw={draw} />;
}

/** From pale yellow through teal to navy, darker at every step, with a text colour that can be read on it. */
function heat(share: number): { fill: string; ink: string } {
  const mix = (low: number, middle: number, high: number): number =>
    Math.round(share < 0.5 ? low + (middle - low) * 2 * share : middle + (high - middle) * (2 * share - 1));
  const fill = `rgb(${mix(255, 96, 14)}, ${mix(252, 194, 48)}, ${mix(214, 196, 128)})`;
  return { fill, ink: share > 0.74 ? '#ffffff' : '#000000' };
}

export function HeatMap(chart: ChartProps): ReactElement {
  const { rows } = chart.plan;
  const [low, high] = scoreDomain(chart.plan);
  function draw({ index, top, middle, height, at }: Lane): ReactNode {
    return rows.map(({ label, figures }, row) => {
      const figure = figures[index];
      if (!figure || figure.value === null) return null;
      const { fill, ink } = heat((figure.value - low) / (high - low));
      const width = at(1) - at(0) - 2;
      const size = Math.min(12, (12 * (width - 2)) / textWidth(figure.text));
      return (
        <Mark key={label.en} chart={chart} row={row} model={index}>
          <rect x={at(row) + 1} y={top} width={width} height={height} rx={2} fill={fill} />
          <text x={at(row + 0.5)} y={middle + 4} textAnchor="middle" fontSize={size} fill={ink}>
            {figure.text}
          </text>
        </Mark>
      );
    });
  }
  return (
    <Lanes chart={chart} domain={[0, rows.length]} draw={draw} columns={rows.map((row) => row.label[chart.language])} />
  );
}
