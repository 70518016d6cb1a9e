import type { Interval } from './intervals';

const ABSENT = '–';

/** Fixed decimals, never as "-0.000". */
export function decimal(value: number | null | undefined, digits = 3): string {
  if (value === null || value === undefined) return ABSENT;
  const written = value.toFixed(digits);
  return Number(written) === 0 ? written.replace('-', '') : written;
}

export function percent(share: number | null, digits = 1): string {
  return share === null ? ABSENT : `${Number((share * 100).toFixed(digits))}%`;
}

/** A measured share, with one decimal always, so that a column of them lines up. */
export function rate(share: number | null): string {
  return share === null ? ABSENT : `${decimal(share * 100, 1)}%`;
}

/** A figure with its interval, where it has one: "0.68 (0.52, 0.84)". */
export function withInterval(
  value: number | null,
  interval: Interval | null | undefined,
  write = (figure: number | null): string => decimal(figure, 2),
): string {
  return interval ? `${write(value)} (${write(interval.low)}, ${write(interval.high)})` : write(value);
}

export function range({ low, high }: Interval, joiner = ' to '): string {
  return `${decimal(low)}${joiner}${decimal(high)}`;
}
