import type { Cell } from './sheet';

const DAY_MS = 86_400_000;
const DAYS_BEFORE_1970 = 25_569;
const DAYS_1900_TO_1904 = 1462;
const LAST_DAY = 2_957_000;

/** The formats that a file names only by number. 27 to 36 and 50 to 58 are East Asian dates and times. */
export function builtInFormat(id: number): string {
  if (id === 9) return '0%';
  if (id === 10) return '0.00%';
  if ((id >= 18 && id <= 21) || (id >= 32 && id <= 35) || (id >= 45 && id <= 47)) return 'h:mm:ss';
  return (id >= 14 && id <= 22) || (id >= 27 && id <= 36) || (id >= 50 && id <= 58) ? 'yyyy-mm-dd' : 'General';
}

/** An ISO time without its "T", its fraction and zone, or a time of midnight. */
export function isoText(iso: string): string {
  return iso.slice(0, 19).replace('T00:00:00', '').replace('T', ' ');
}

/** A stored number as its reader sees it: a date as ISO text, whatever the locale, and a percentage with its sign. */
export function numberCell(value: number, format: string, date1904: boolean): Cell {
  if (format === 'General') return value;
  const codes = format.replace(/"[^"]*"|\\./g, '');
  if (codes.includes('%')) return `${Number((value * 100).toPrecision(15))}%`;
  if (/^0{2,}$/.test(format) && Number.isInteger(value) && value >= 0)
    return String(value).padStart(format.length, '0');
  const duration = /\[(h+|m+|s+)\]/i.test(codes);
  const letters = codes.replace(/\[[^\]]*\]|general|[_*]./gi, '');
  // Some writers leave a unit unquoted, as in "0.0 mg". A date has places for digits only after its seconds.
  const dated = /[ymdhs]/i.test(letters) && !/[0#]/.test(letters.replace(/s\.0+/gi, 's'));
  if (!(duration || dated) || value < 0 || value > LAST_DAY) return value;
  const days = value + (date1904 ? DAYS_1900_TO_1904 : 0) - DAYS_BEFORE_1970;
  const iso = new Date(Math.round((days * DAY_MS) / 1000) * 1000).toISOString();
  if (duration) return Math.floor(Math.round((value * DAY_MS) / 1000) / 3600) + iso.slice(13, 19);
  return value < 1 ? iso.slice(11, 19) : isoText(iso);
}

/** Points that were saved as text. In "1,000" the comma may group thousands, so only one or two digits may follow it. */
export function writtenPoints(written: string): number | undefined {
  const points = written
    .normalize('NFKC')
    .trim()
    .replace(/^[−–]/, '-')
    .replace(/,(?=\d\d?$)/, '.');
  return /^[+-]?(\d+(\.\d*)?|\.\d+)(e[+-]?\d\d?)?$/i.test(points) ? Number(points) : undefined;
}
