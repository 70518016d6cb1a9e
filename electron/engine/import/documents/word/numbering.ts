import { shownIn } from '../../typography/symbol-fonts';
import { allNamed, childOf, settingOf, type XmlElement } from '../../xml-tree';
import type { Styles } from './styles';

const LEVELS = 9;
const romanDigits = [
  ['', 'M', 'MM', 'MMM'],
  ['', 'C', 'CC', 'CCC', 'CD', 'D', 'DC', 'DCC', 'DCCC', 'CM'],
  ['', 'X', 'XX', 'XXX', 'XL', 'L', 'LX', 'LXX', 'LXXX', 'XC'],
  ['', 'I', 'II', 'III', 'IV', 'V', 'VI', 'VII', 'VIII', 'IX'],
];

function roman(count: number): string {
  return [...String(count).padStart(4, '0')].map((digit, at) => romanDigits[at]?.[Number(digit)]).join('');
}

function hanNumber(count: number): string {
  const digit = (value: number): string => ' 一二三四五六七八九'.charAt(value).trim();
  return count < 10 ? digit(count) : `${count < 20 ? '' : digit(Math.floor(count / 10))}十${digit(count % 10)}`;
}

/** A format that is not known here gives the same number in digits. */
function written(count: number, format = 'decimal'): string {
  if (format === 'none') return '';
  if (!(count >= 1 && count < 100)) return String(count);
  const cased = (upper: string): string => (format.startsWith('lower') ? upper.toLowerCase() : upper);
  if (format.endsWith('Roman')) return cased(roman(count));
  if (format.endsWith('Letter'))
    return cased(String.fromCharCode(65 + ((count - 1) % 26)).repeat(Math.ceil(count / 26)));
  if (format.startsWith('decimalEnclosedCircle') && count <= 20) return String.fromCharCode(0x245f + count);
  if (/^(chinese|japanese|taiwanese)Counting/.test(format)) return hanNumber(count);
  return String(count).padStart(format === 'decimalZero' ? 2 : 1, '0');
}

/** Counts the items of automatic lists, whose labels, such as "Grade 3" or "Stage IV", are nowhere in the text. */
export class Numbering {
  private readonly lists: Map<string | undefined, XmlElement>;
  private readonly definitions: Map<string | undefined, XmlElement>;
  /** By definition, since the lists that share one continue each other unless they restart. */
  private readonly counts = new Map<XmlElement, number[]>();
  private readonly begun = new Set<string>();

  constructor(
    part: XmlElement,
    private readonly styles: Styles,
  ) {
    this.lists = new Map(allNamed(part, 'num').map((list) => [list.attributes.numId, list]));
    this.definitions = new Map(allNamed(part, 'abstractNum').map((one) => [one.attributes.abstractNumId, one]));
  }

  private definitionOf(id: string | undefined): XmlElement | undefined {
    return this.definitions.get(settingOf(this.lists.get(id), 'abstractNumId'));
  }

  /** The paragraph's label, or ''. Call it once for each paragraph, in order. */
  next(paragraph: XmlElement): string {
    const holders = [paragraph, ...this.styles.chain(settingOf(paragraph, 'pPr', 'pStyle'))];
    const setting = (name: string): string | undefined =>
      holders.map((holder) => settingOf(holder, 'pPr', 'numPr', name)).find(Boolean);
    const [id, depth] = [setting('numId'), Number(setting('ilvl') ?? 0)];
    const own = id ? this.definitionOf(id) : undefined;
    const [linked] = this.styles.chain(settingOf(own, 'numStyleLink'));
    const definition = linked ? this.definitionOf(settingOf(linked, 'pPr', 'numPr', 'numId')) : own;
    if (!definition || !(depth >= 0 && depth < LEVELS)) return '';

    const at = (holder: XmlElement | undefined, name: string, level: number): XmlElement | undefined =>
      holder?.children.find((child) => child.name === name && Number(child.attributes.ilvl) === level);
    const override = (level: number): XmlElement | undefined => at(this.lists.get(id), 'lvlOverride', level);
    const levelAt = (level: number): XmlElement | undefined =>
      childOf(override(level), 'lvl') ?? at(definition, 'lvl', level);
    const startAt = (level: number): number =>
      Number(settingOf(override(level), 'startOverride') ?? settingOf(levelAt(level), 'start') ?? 0);

    const earlier = this.counts.get(definition) ?? [];
    const restarts = childOf(override(depth), 'startOverride') && !this.begun.has(`${id} ${depth}`);
    this.begun.add(`${id} ${depth}`);
    const counts = Array.from({ length: depth }, (_, level) => earlier[level] ?? startAt(level));
    const last = restarts ? undefined : earlier[depth];
    counts.push(last === undefined ? startAt(depth) : last + 1);
    for (const [level, count] of earlier.entries())
      if (level > depth && count !== undefined && settingOf(levelAt(level), 'lvlRestart') === '0')
        counts[level] = count;
    this.counts.set(definition, counts);

    const level = levelAt(depth);
    if (settingOf(level, 'numFmt') === 'bullet') return '•';
    const label = (settingOf(level, 'lvlText') ?? '').replace(/%([1-9])/g, (_, place: string) => {
      const format = childOf(level, 'isLgl') ? 'decimal' : settingOf(levelAt(Number(place) - 1), 'numFmt');
      return written(counts[Number(place) - 1] ?? 0, format);
    });
    return shownIn('', label, () => {});
  }
}
