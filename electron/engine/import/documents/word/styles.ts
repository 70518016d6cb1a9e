import type { Look } from '../../typography/runs';
import { allNamed, childOf, settingOf, switchOf, type XmlElement } from '../../xml-tree';

const DEEPEST = 20;
/** In half-points. Less than this only lines up two fonts. */
const LEAST_SHIFT = 3;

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
  lookOf(run: XmlElement, paragraphStyle: string | undefined): Look {
    const holders = [run, ...this.chain(settingOf(run, 'rPr', 'rStyle')), ...this.chain(paragraphStyle), this.defaults];
    const layers = holders.flatMap((holder) => childOf(holder, 'rPr') ?? []);
    const first = <Value>(read: (layer: XmlElement) => Value | undefined): Value | undefined =>
      layers.map(read).find((value) => value !== undefined);
    const isOn = (name: string): boolean => first((layer) => switchOf(layer, name)) ?? false;
    const alignment = first((layer) => settingOf(layer, 'vertAlign'));
    const position = first((layer) => settingOf(layer, 'position')) ?? '0';
    const height = Number.parseFloat(position) * (position.endsWith('pt') ? 2 : 1);
    const raised = alignment === 'superscript' || (alignment !== 'subscript' && height >= LEAST_SHIFT);
    const lowered = alignment === 'subscript' || height <= -LEAST_SHIFT;
    return {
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
