import type { ReactElement } from 'react';
import { decimal } from '../../../statistics/format';
import { formatCount } from '../../../text';
import { checkMessages } from '../messages/checks';
import { LINE_HEIGHT } from './deeper-charts';
import {
  type ChartProps,
  evenTicks,
  fitText,
  gridLines,
  labelRoom,
  legendOf,
  Mark,
  scoreDomain,
  seriesOf,
  tick,
} from './parts';

const AXIS_HEIGHT = 22;

/** A dot and its interval for each model in each row. */
export function IntervalDots(chart: ChartProps): ReactElement {
  const { plan, width, height, language } = chart;
  const series = seriesOf(chart);
  const legend = legendOf(series, width);
  const room = labelRoom(
    plan.rows.map(({ label }) => label[language]),
    width,
  );
  const at = (score: number): number => room + 14 + score * (width - room - 64);
  const bottom = height - AXIS_HEIGHT;
  const step = (bottom - legend.height) / plan.rows.length;
  const gap = Math.min(LINE_HEIGHT, step / series.length);
  return (
    // biome-ignore lint/a11y/noSvgWithoutTitle: the frame around a chart names it
    <svg width={width} height={height}>
      {legend.element}
      {evenTicks([0, 1]).map((score) => (
        <g key={score}>
          <line x1={at(score)} x2={at(score)} y1={legend.height} y2={bottom} {...gridLines} />
          <text x={at(score)} y={bottom + 16} textAnchor="middle" {...tick}>
            {score}
          </text>
        </g>
      ))}
      {plan.rows.map(({ label, figures }, row) => (
        <g key={label.en} transform={`translate(0 ${legend.height + (row + 0.5) * step})`}>
          <line x2={at(1)} y1={step / 2} y2={step / 2} {...gridLines} />
          <text x={room} y={4} textAnchor="end" {...tick}>
            {fitText(label[language], room)}
          </text>
          {series.map(({ column, colour }, model) => {
            const { value = null, interval, provisional } = figures[model] ?? {};
            const y = (model - (series.length - 1) / 2) * gap;
            return (
              <Mark key={column} chart={chart} row={row} model={model}>
                {interval && (
                  <path d={`M${at(interval.low)} ${y}H${at(interval.high)}`} stroke={colour} strokeWidth={2} />
                )}
                <circle cx={at(value ?? 0)} cy={y} r={4.5} fill={colour} />
                <text x={at(interval?.high ?? value ?? 0) + 8} y={y + 3.5} {...tick} fontSize={10}>
                  {decimal(value, 2) + (provisional ? '*' : '')}
                </text>
              </Mark>
            );
          })}
        </g>
      ))}
    </svg>
  );
}

/** One dot for each figure: its score upwards, and its answer's length across. */
export function LengthDots(chart: ChartProps): ReactElement {
  const { plan, width, height, language } = chart;
  const series = seriesOf(chart);
  const legend = legendOf(series, width);
  const longest = plan.rows.reduce((most, { figures }) => Math.max(most, ...figures.map(({ x = 0 }) => x)), 10);
  const unit = 10 ** Math.floor(Math.log10(longest / 5));
  const step = unit * ([1, 2, 5].find((times) => times * unit * 5 >= longest) ?? 10);
  const lengths = Array.from({ length: Math.ceil(longest / step) + 1 }, (_, index) => index * step);
  const [low, high] = scoreDomain(plan);
  const bottom = height - 2 * AXIS_HEIGHT;
  const across = (length: number): number => 44 + (length / (lengths.at(-1) ?? longest)) * (width - 68);
  const up = (score: number): number => bottom - ((score - low) / (high - low)) * (bottom - legend.height - 4);
  return (
    // biome-ignore lint/a11y/noSvgWithoutTitle: the frame around a chart names it
    <svg width={width} height={height}>
      {legend.element}
      {evenTicks([low, high]).map((score) => (
        <g key={score}>
          <line x1={across(0)} x2={width - 24} y1={up(score)} y2={up(score)} {...gridLines} />
          <text x={36} y={up(score) + 4} textAnchor="end" {...tick}>
            {score}
          </text>
        </g>
      ))}
      {lengths.map((length) => (
        <text key={length} x={across(length)} y={bottom + 19} textAnchor="middle" {...tick}>
          {formatCount(length)}
        </text>
      ))}
      <text x={width / 2 + 10} y={height - 6} textAnchor="middle" {...tick}>
        {checkMessages.characters[language]}
      </text>
      {plan.rows.map(({ label, figures }, row) =>
        series.map(({ column, colour }, model) => (
          <Mark key={`${label.en} ${column}`} chart={chart} row={row} model={model}>
            <circle
              cx={across(figures[model]?.x ?? 0)}
              cy={up(figures[model]?.value ?? 0)}
              r={plan.rows.length > 200 ? 2.5 : 4}
              fill={colour}
              fillOpacity={0.75}
            />
          </Mark>
        )),
      )}
    </svg>
  );
}
