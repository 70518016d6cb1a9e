import { foldWidth } from '../../../fold-width';
import { figureOf, numeral, scaleOf } from './numerals';

/** A number with its unit, or how often something is done. */
export interface Quantity {
  /** Masses are in milligrams, so that 1 g equals 1000 mg. */
  value: number;
  /** Such as "mg", "mg/kg", "times" or "every day". Empty for a bare number. */
  unit: string;
  /** The number before any conversion. */
  figure: number;
  written: string;
  /** How it is joined to its neighbour: as an end of "5 to 10 mg", or as in "5 or 10 mg". */
  joined?: 'range' | 'list';
}

/** Each unit's spellings in English, Chinese and Japanese, after folding width and case. */
const spellings: Record<string, string> = {
  mg: 'mgs?|milligram(?:me)?s?|毫克|ミリグラム',
  mcg: 'mcg|[μu]g|microgram(?:me)?s?|微克|マイクログラム',
  ng: 'ng|nanograms?|纳克',
  pg: 'pg|皮克',
  kg: 'kgs?|kilo(?:gram(?:me)?)?s?|公斤|千克|キログラム',
  g: 'gm?|gram(?:me)?s?|克|グラム',
  lb: 'lbs?|pounds?',
  ml: 'mls?|cc|millilit(?:re|er)s?|毫升|ミリリットル',
  dl: 'dl|decilit(?:re|er)s?|分升',
  mcl: '[μu]l|微升',
  l: 'l|lit(?:re|er)s?|升(?![高至到])|リットル',
  mmol: 'mmol|millimoles?|毫摩尔',
  mcmol: '[μu]mol|micromol(?:es?)?|微摩尔',
  nmol: 'nmol|纳摩尔',
  pmol: 'pmol|皮摩尔',
  meq: 'meq',
  units: 'iu|u|(?:international )?units?|(?:国际|国際)?(?:单位|単位)',
  mmhg: 'mm ?hg|毫米汞柱',
  kpa: 'kpa',
  mm: 'mm|millimet(?:re|er)s?|毫米',
  cm: 'cm|centimet(?:re|er)s?|厘米',
  m2: '(?:1\\.73 ?)?m\\^?2|平方米',
  gy: 'gy',
  '°c': '°c',
  '°f': '°f',
  '%': '%|per ?cent|パーセント',
  tablets: 'tablets?|capsules?|片|粒|錠',
  puffs: 'puffs?|inhalations?|sprays?|喷|揿|吸入?',
  drops: 'drops?|滴',
  sachets: 'sachets?|袋',
  cycles: 'cycles?|个?周期|サイクル',
  second: 'secs?|seconds?(?![ -]line)|秒',
  minute: 'mins?|minutes?|分钟|分間?',
  hour: 'h|hrs?|hours?|hourly|个?小时|時間',
  day: 'd|days?|天|日間?',
  week: 'wks?|weeks?|周(?![岁期])|个?星期|週間?',
  month: 'months?|[个かカヵヶケ]月',
  year: 'yrs?|years?|周?岁|歳|年間?',
  times: 'times?|(?:divided )?doses?|次|回|剂(?![量型])',
};
const unitNames = Object.keys(spellings);
const anyUnit = `(?:${unitNames.map((name) => `(${spellings[name]})`).join('|')})(?![a-z])`;
const unitAfter = new RegExp(`[\\s-]{0,3}${anyUnit}`, 'y');
const divisor = new RegExp(`\\s?(?:/|per |an? (?=hour|minute)|每|·)\\s?${anyUnit}`, 'y');
const unitAlone = new RegExp(`(?<![a-z])${anyUnit}`, 'g');
const milligrams: Record<string, number> = { g: 1000, mg: 1, mcg: 0.001 };

/** "Within a week" is a length of time, where "twice a week" is a frequency. */
const oneStretch = /(?<=\b(?:within|for|after|than|least|about) )an?(?= (?:hour|day|week|month|year)\b)/g;
/** A stage or a class, in Roman numerals. */
const roman =
  /(?<=\b(?:stage|class|grade|type|nyha) )(?:i{1,3}|iv)(?=[abc]?\b)|(?<![a-z])(?:i{1,3}|iv)(?=[abc]? ?[期级度型])/g;
const anyNumber = new RegExp(numeral, 'gu');
const rangeLink = /^\s?(?:(?<range>[-–—~〜至到]|to|から)|或|or|and)\s?$/;
const minusBefore = /(?:^|[^\da-z ]|\D )[-−]$/;

const amount = ['mg', 'mcg', 'g', 'ml', 'units'].map((name) => spellings[name]).join('|');
/** In Chinese and Japanese the divisor may come first, as in 每公斤体重5毫克. */
const divisorFirst = new RegExp(
  `(?:每|1 ?(?=.{2,5}[あ当]たり))(公斤|千克|kg|平方米|小时|時間|分钟)(?:体重|体表面积)?(?:[あ当]たり|给予|使用)? ?([\\d.~〜–至到零一二三四五六七八九两十百点万 -]{1,15}(?:${amount}))(?![a-z])`,
  'g',
);
/** Other ways to say what the patterns below read. */
const paraphrases: [pattern: RegExp, plain: string][] = [
  [/\b([btq])\.(i|d)\.([ds])\b\.?/g, '$1$2$3'],
  [/\b(?:every (?:other|second) day|(?:on )?alternate days|qod)\b|每?隔[日天]/g, ' every 2 days '],
  [/\b(?:every (?:other|second) week|(?:on )?alternate weeks|fortnightly)\b|每?隔[周週]/g, ' every 2 weeks '],
  [/\b(?:a )?fortnight\b/g, '2 weeks'],
  [/([一二两三四五六七八九])(片|粒|天|年)半/g, '$1点五$2'],
  [/([一二两三四五六七八九])个半/g, '$1点五个'],
  [divisorFirst, ' $2/$1'],
];

const perPeriod = (period: string, adverb: string, han: string): RegExp =>
  new RegExp(
    `\\b(?:${adverb})\\b|(?:\\b(?:a|per|each|every) |/ ?)(?:${period})\\b|[每毎/](?:${han})|(?<![\\d.十])[1一](?:${han})(?=に?\\s?[\\d一二两三四]|量|あたり|最大)`,
    'g',
  );
const periods: [unit: string, pattern: RegExp][] = [
  ['every day', perPeriod('day|d|24 hours', 'daily|nightly|qd|qn|bid|tid|qid|bd|tds|qds', '日|天')],
  ['every week', perPeriod('week|wk', 'weekly|qw', '周|週間?')],
  ['every week', /週(?=に?\d回)/g],
  ['every month', perPeriod('month', 'monthly', '个?月')],
  ['every year', /\b(?:annual(?:ly)?|yearly|(?:a|per|each|every) year)\b|[每毎]年/g],
  [
    'every hour',
    /(?<!(?:\d|two|four|six|eight|twelve)[ -]?)\bhourly\b|\b(?:each|every) hour\b|(?<![a-z克升位] ?)每小时/g,
  ],
];
const timesWords: [value: number, pattern: RegExp][] = [
  [1, /\bonce(?=[ -](?:a |per |every |daily|weekly|monthly))|\bqd\b/g],
  [2, /\b(?:twice|bid|bd)\b/g],
  [3, /\b(?:thrice|tid|tds)\b/g],
  [4, /\b(?:qid|qds)\b/g],
];

const nameIn = (match: RegExpMatchArray): string => unitNames[match.slice(1).findIndex(Boolean)] ?? '';

function matchAt(pattern: RegExp, source: string, at: number): RegExpExecArray | null {
  pattern.lastIndex = at;
  return pattern.exec(source);
}

/** "A day" and "a week" are left out of a unit, since they are written in too many ways. They are read as periods. */
function unitAt(source: string, start: number): { unit: string; end: number } {
  const parts: string[] = [];
  let end = start;
  for (let found = matchAt(unitAfter, source, end); found; found = matchAt(divisor, source, end)) {
    if (parts.length > 0 && ['day', 'week', 'month'].includes(nameIn(found))) break;
    parts.push(nameIn(found));
    end += found[0].length;
  }
  return { unit: parts.join('/'), end };
}

function converted(figure: number, unit: string, written: string): Quantity {
  const [first = '', ...divisors] = unit.split('/');
  const scale = milligrams[first];
  if (scale === undefined) return { value: figure, unit, figure, written };
  return { value: Number((figure * scale).toPrecision(12)), unit: ['mg', ...divisors].join('/'), figure, written };
}

const folded = (source: string): string => foldWidth(source).toLowerCase().replace(/\s+/g, ' ');

function numbersIn(plain: string): Quantity[] {
  // From the end, so that the first number of "5 to 10 mg" can take the unit of the second.
  let next = { start: plain.length, unit: '', scale: 1 };
  const numbers: Quantity[] = [];
  for (const { 0: written, 1: inDigits, index } of [...plain.matchAll(anyNumber)].reverse()) {
    const after = index + written.length;
    const own = unitAt(plain, after);
    const link = next.start - own.end <= 5 ? rangeLink.exec(plain.slice(own.end, next.start)) : null;
    const borrows = link !== null && own.unit === '';
    const unit = borrows ? next.unit : own.unit;
    // 十分 and 一分 are ordinary words far more often than minutes.
    if (!inDigits && (unit === '' || plain.slice(after, own.end) === '分')) continue;
    const scale = borrows && scaleOf(written) === 1 ? next.scale : scaleOf(written);
    const isNegative = ['', '°c'].includes(unit) && minusBefore.test(plain.slice(Math.max(0, index - 3), index));
    const figure = Number((figureOf(written) * (isNegative ? -scale : scale)).toPrecision(12));
    const quantity = converted(figure, unit, plain.slice(isNegative ? index - 1 : index, own.end));
    const neighbour = numbers.at(-1);
    if (link && neighbour?.unit === quantity.unit)
      for (const end of [quantity, neighbour]) end.joined = link.groups?.range ? 'range' : 'list';
    next = { start: index, unit, scale };
    numbers.push(quantity);
  }
  return numbers.reverse();
}

/** Every number of a text with its unit, and every frequency. A number in words counts only before a unit. */
export function quantitiesIn(source: string): Quantity[] {
  let plain = folded(source)
    .replace(oneStretch, '1')
    .replace(roman, (stage) => String(stage === 'iv' ? 4 : stage.length));
  for (const [pattern, words] of paraphrases) plain = plain.replace(pattern, words);
  const found: Quantity[] = [];
  for (const [value, pattern] of timesWords)
    for (const [written] of plain.matchAll(pattern)) found.push(converted(value, 'times', written));
  for (const [unit, pattern] of periods) {
    plain = plain.replace(pattern, (written) => {
      found.push({ value: 1, unit, figure: Number.NaN, written: written.trim() });
      return ' ; ';
    });
  }
  return [...numbersIn(plain), ...found];
}

export const sameQuantity = (a: Quantity, b: Quantity): boolean => a.value === b.value && a.unit === b.unit;

/** An amount of a drug, as against a weight, an age or a laboratory value. */
export const isDose = ({ unit }: Quantity): boolean =>
  /^(?:mg|ml(?!\/minute)|units|tablets|puffs|drops|sachets)(?:\/(?:kg|m2|hour|minute))*$/.test(unit);

/** Says of a quantity whether this text gives it. */
export function givenBy(source: string): (quantity: Quantity) => boolean {
  const given = quantitiesIn(source);
  // A table names its units once, in its headings.
  const headings = [...folded(source).matchAll(/[(（[][^()\d]{1,20}[)）\]]/g)].flatMap(([inside]) =>
    [...inside.matchAll(unitAlone)].slice(0, 1).map(({ index }) => unitAt(inside, index).unit),
  );
  const has = (value: number, unit: string): boolean => given.some((it) => it.value === value && it.unit === unit);
  return (quantity) => {
    const { value, unit, figure } = quantity;
    // A clearance is often written without its body surface.
    if (has(value, unit) || (unit === 'ml/minute' && has(value, 'ml/minute/m2'))) return true;
    if (unit === '') return given.some((it) => it.figure === figure);
    if (unit === 'every day') return has(24, 'hour');
    if (unit === 'every year') return has(12, 'month') || has(1, 'year');
    if (unit === 'every hour') return has(1, 'hour') || given.some((it) => it.unit.endsWith('/hour'));
    if (unit === 'times' && value === 1) return !given.some((it) => it.unit === 'times');
    // An age is often written without its unit.
    if (unit === 'year' && figure >= 12 && has(figure, '')) return true;
    return has(figure, '') && headings.some((heading) => sameQuantity(converted(figure, heading, ''), quantity));
  };
}
