import './markdown.css';
import { type MouseEvent, type ReactNode, useLayoutEffect, useMemo, useRef } from 'react';
import { localeOf } from '../../../app/language';
import { type Mark, MarkingContext } from './leaf';
import { parseMarkdown, plainText } from './parse';
import { selectableSources } from './selection';
import { overlap } from './source-map';

export type { Mark };

interface MarkdownProps {
  /** Untrusted. Nothing in it can run, load or navigate. */
  text: string;
  /** Shows the characters as they were written, without formatting. */
  plain?: boolean;
  marks?: readonly Mark[];
  onMarkClick?(id: number): void;
}

export function Markdown({ text, plain = false, marks, onMarkClick }: MarkdownProps): ReactNode {
  const ref = useRef<HTMLDivElement>(null);
  const { content, leaves } = useMemo(() => (plain ? plainText(text) : parseMarkdown(text)), [text, plain]);
  const marking = useMemo(
    () => ({
      source: text,
      marks: (marks ?? []).map((mark) => ({ ...mark, labelAt: leaves.findLast((leaf) => overlap(leaf, mark))?.start })),
    }),
    [text, marks, leaves],
  );

  const selectable = marks !== undefined;
  useLayoutEffect(() => {
    if (ref.current && selectable) selectableSources.set(ref.current, text);
  }, [text, selectable]);

  const focus = marks?.flatMap((mark) => (mark.current ? [mark.start] : [])).join();
  useLayoutEffect(() => {
    if (focus && content) ref.current?.querySelector('mark[data-current]')?.scrollIntoView({ block: 'nearest' });
  }, [focus, content]);

  function clicked({ target }: MouseEvent): void {
    const id = target instanceof HTMLElement ? target.closest('mark')?.dataset.id : undefined;
    if (id && document.getSelection()?.isCollapsed) onMarkClick?.(Number(id));
  }

  return (
    // biome-ignore lint/a11y: a click on a mark is a short cut to a claim that the list also offers
    <div ref={ref} className="markdown" lang={localeOf(text)} onClick={clicked}>
      <MarkingContext value={marking}>{content}</MarkingContext>
    </div>
  );
}
