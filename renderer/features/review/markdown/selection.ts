import { useEffect, useState } from 'react';
import { placeUnits, type Span } from './source-map';

export interface SelectedText extends Span {
  /** The source's own words, with any Markdown marks among them. */
  text: string;
}

/** The source of each rendered text whose words can be selected. */
export const selectableSources = new WeakMap<Element, string>();

function unitsBefore(leaf: Element, container: Node, offset: number): number {
  const before = document.createRange();
  before.selectNodeContents(leaf);
  before.setEnd(container, offset);
  return before.toString().length;
}

function selectedIn(root: Element, source: string, range: Range): SelectedText | null {
  const places = [...root.querySelectorAll<HTMLElement>('[data-start]')]
    .filter((leaf) => range.intersectsNode(leaf))
    .flatMap((leaf) => {
      const span = { start: Number(leaf.dataset.start), end: Number(leaf.dataset.end) };
      const from = leaf.contains(range.startContainer) ? unitsBefore(leaf, range.startContainer, range.startOffset) : 0;
      const to = leaf.contains(range.endContainer) ? unitsBefore(leaf, range.endContainer, range.endOffset) : undefined;
      return placeUnits(source, span, leaf.textContent).slice(from, to);
    })
    .filter(({ start, end }) => source.slice(start, end).trim() !== '');
  const start = places[0]?.start;
  const end = places.at(-1)?.end;
  return start === undefined || end === undefined ? null : { start, end, text: source.slice(start, end) };
}

function readSelection(): SelectedText | null {
  const selection = document.getSelection();
  if (!selection || selection.isCollapsed) return null;
  const range = selection.getRangeAt(0);
  for (const root of document.querySelectorAll('.markdown')) {
    const source = selectableSources.get(root);
    if (source !== undefined && range.intersectsNode(root)) return selectedIn(root, source, range);
  }
  return null;
}

/** What the user has selected in a `Markdown` that takes marks. */
export function useSelectedText(): SelectedText | null {
  const [selected, setSelected] = useState<SelectedText | null>(null);
  useEffect(() => {
    const follow = (): void => setSelected(readSelection());
    document.addEventListener('selectionchange', follow);
    return () => document.removeEventListener('selectionchange', follow);
  }, []);
  return selected;
}
