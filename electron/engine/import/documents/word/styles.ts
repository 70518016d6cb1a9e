import type { Look } from '../../typography/runs';
import { allNamed, childOf, settingOf, switchOf, type XmlElement } from '../../xml-tree';

const DEEPEST = 20;
/** In half-points. Less than this only lines up two fonts, unless the type is smaller too. */
const LEAST_SHIFT = 3;
/** Word's size for text that names none, in half-points. */
const USUAL_SIZE = 20;
const SMALL = 0.9;

export interface RunLook extends Look {
  /** In half-points. */
  size: number;
}

const halfPoints = (setting: string): number => Number.parseFloat(setting) * (setting.endsWith('pt') ? 2 : 1);

/** A document's styles, each with those that it is based on. */
export class Styles {
  private readonly byId: Map<string | undefined, XmlElement>;
  private readonly defaults: XmlElement | undefined;

  constructor(part: XmlElement) {
    this.byId = new Map(allNamed(part, 'style').map((style) => [style.attributes.styleId, style]));
    this.defaults = allNamed(part, 'rPrDefault')[0];
  }

  /** The style first, and then its ancestors. */
  chain(id: string | undefined): XmlElement[] {
    const chain: XmlElement[] = [];
    for (let style = id ? this.byId.get(id) : undefined; style && chain.length < DEEPEST; ) {
      chain.push(style);
      style = this.byId.get(settingOf(style, 'basedOn') ?? '');
    }
    return chain;
  }

  /** 1 to 6 for a heading, and otherwise 0. */
  headingLevel(paragraph: XmlElement): number {
    const id = settingOf(paragraph, 'pPr', 'pStyle');
    const names = [settingOf(this.chain(id)[0], 'name'), id];
    return Number(names.map((name) => /^heading ?([1-6])$/i.exec(name ?? '')?.[1]).find(Boolean) ?? 0);
  }

  /** A run's own formatting beats its character style, which beats its paragraph's style. */
  lookOf(run: XmlElement, paragraphStyle: string | undefined, lineSize = 0): RunLook {
    const holders = [run, ...this.chain(settingOf(run, 'rPr', 'rStyle')), ...this.chain(paragraphStyle), this.defaults];
    const layers = holders.flatMap((holder) => childOf(holder, 'rPr') ?? []);
    const first = <Value>(read: (layer: XmlElement) => Value | undefined): Value | undefined =>
      layers.map(read).find((value) => value !== undefined);
    const isOn = (name: string): boolean => first((layer) => switchOf(layer, name)) ?? false;
    const alignment = first((layer) => settingOf(layer, 'vertAlign'));
    const height = halfPoints(first((layer) => settingOf(layer, 'position')) ?? '0');
    const size = halfPoints(first((layer) => settingOf(layer, 'sz')) ?? '') || USUAL_SIZE;
    const least = size < lineSize * SMALL ? 1 : LEAST_SHIFT;
    const raised = alignment === 'superscript' || (alignment !== 'subscript' && height >= least);
    const lowered = alignment === 'subscript' || height <= -least;
    return {
      size,
      shift: raised ? 'raised' : lowered ? 'lowered' : undefined,
      font: first((layer) => {
        const { ascii, asciiTheme, hAnsi } = childOf(layer, 'rFonts')?.attributes ?? {};
        return asciiTheme ?? ascii ?? hAnsi;
      }),
      struck: isOn('strike') || isOn('dstrike') || isOn('vanish'),
      underlined: isOn('u'),
    };
  }
}
