import { walkXml } from './xml';
import type { Zip } from './zip';

/** Names come without their prefix. A piece of text is an element with no name. */
export interface XmlElement {
  name: string;
  attributes: Record<string, string | undefined>;
  children: XmlElement[];
  text: string;
}

/** A whole part of an archive, under a nameless root, which is empty where the archive lacks the part. */
export async function readXmlTree(zip: Zip, part: string): Promise<XmlElement> {
  const root: XmlElement = { name: '', attributes: {}, children: [], text: '' };
  const path = [root];
  if (!zip.has(part)) return root;
  await walkXml(zip, part, {
    open(name, written) {
      const element: XmlElement = { name, attributes: {}, children: [], text: '' };
      for (const [key, value] of Object.entries(written)) element.attributes[key.slice(key.indexOf(':') + 1)] = value;
      path.at(-1)?.children.push(element);
      path.push(element);
    },
    text: (text) => void path.at(-1)?.children.push({ name: '', attributes: {}, children: [], text }),
    close: () => void path.pop(),
  });
  return root;
}

/** The first child of each name in turn. */
export function childOf(element: XmlElement | undefined, ...path: string[]): XmlElement | undefined {
  return path.reduce((parent, name) => parent?.children.find((child) => child.name === name), element);
}

/** The outermost elements of that name, at any depth. */
export function allNamed(element: XmlElement | undefined, name: string): XmlElement[] {
  return (element?.children ?? []).flatMap((child) => (child.name === name ? [child] : allNamed(child, name)));
}

export function textWithin(element: XmlElement): string {
  return element.text + element.children.map(textWithin).join('');
}

/** The `val` of a child, which is how Office writes most settings. */
export function settingOf(element: XmlElement | undefined, ...path: string[]): string | undefined {
  return childOf(element, ...path)?.attributes.val;
}

/** An Office switch, which is on when it is there without a value. Undefined where it is not there. */
export function switchOf(element: XmlElement | undefined, name: string): boolean | undefined {
  const child = childOf(element, name);
  return child && !/^(0|false|off|none)$/.test(child.attributes.val ?? '');
}
