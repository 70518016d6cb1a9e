import type { Element } from 'hast';
import type { Code, Link, Nodes, Parents, Root, RootContent } from 'mdast';
import { placeUnits, type Span } from './source-map';

const BLOCK_PARENTS = new Set(['root', 'blockquote', 'listItem']);
const LINE_BREAK_TAG = /^<br\s*\/?>$/i;

function spanOf(node: Nodes): Span | null {
  const start = node.position?.start.offset;
  const end = node.position?.end.offset;
  return start === undefined || end === undefined ? null : { start, end };
}

/**
 * Rewrites a Markdown tree so that the reviewer sees every word that the judges saw, and nothing can load or navigate:
 * HTML, images, addresses and definitions appear as written. Each run of text becomes a `span` that names its place in
 * the source. Returns those places, in order.
 */
export function showEverything(root: Root, source: string): Span[] {
  const leaves: Span[] = [];
  let cursor = 0;

  function leafElement(value: string, span: Span, className?: string): Element {
    leaves.push(span);
    cursor = span.end;
    const properties = { className: className?.split(' '), dataStart: span.start, dataEnd: span.end };
    return { type: 'element', tagName: 'span', properties, children: [{ type: 'text', value }] };
  }

  function leaf(value: string, span: Span, className?: string): RootContent {
    const { properties, children } = leafElement(value, span, className);
    // An empty node carries the span, because the value of a text node would be trimmed and joined to its neighbours.
    return { type: 'emphasis', children: [], data: { hName: 'span', hProperties: properties, hChildren: children } };
  }

  function asWritten(span: Span, className?: string): RootContent {
    return leaf(source.slice(span.start, span.end), span, className);
  }

  function paragraph(child: RootContent): RootContent {
    return { type: 'paragraph', children: [child] } as RootContent;
  }

  function code(node: Code, span: Span): RootContent[] {
    const opening = /^(\s*(?:`{3,}|~{3,}))(.*)/.exec(source.slice(span.start, span.end));
    const fenced = opening && !node.value.startsWith(opening[0].trim());
    const start = span.start + (fenced ? opening[0].length : 0);
    const title = node.lang
      ? [paragraph(asWritten({ start: span.start + (opening?.[1]?.length ?? 0), end: start }, 'markup'))]
      : [];
    return [
      ...title,
      { type: 'code', value: '', data: { hChildren: [leafElement(node.value, { start, end: span.end })] } },
    ];
  }

  function link(node: Link, span: Span | null): RootContent[] {
    if (!span || source[span.start] !== '[') return convertChildren(node);
    const words = convertChildren(node);
    const address = { start: source.indexOf('](', Math.max(cursor, span.start)) + 1, end: span.end };
    return [...words, asWritten(address, 'markup address')];
  }

  function convert(node: RootContent, parent: Parents): RootContent[] {
    const span = spanOf(node);
    if (span) cursor = Math.max(cursor, span.start);
    if (node.type === 'link') return link(node, span);
    if (node.type === 'text') {
      // Text round a bare address has no position of its own.
      const places = span ? [span] : placeUnits(source, { start: cursor, end: source.length }, node.value);
      return [leaf(node.value, { start: places[0]?.start ?? cursor, end: places.at(-1)?.end ?? cursor })];
    }
    if (!span) return [node];
    switch (node.type) {
      case 'inlineCode':
        return [{ ...node, data: { hChildren: [leafElement(node.value, span)] } }];
      case 'code':
        return code(node, span);
      case 'html':
      case 'image':
      case 'imageReference':
      case 'linkReference':
      case 'definition':
      case 'footnoteReference':
      case 'footnoteDefinition': {
        if (BLOCK_PARENTS.has(parent.type)) return [paragraph(asWritten(span))];
        const breaks = node.type === 'html' && LINE_BREAK_TAG.test(node.value);
        return breaks ? [asWritten(span, 'markup'), { type: 'break' }] : [asWritten(span)];
      }
      case 'emphasis':
        // In "2*5 mg and 3*10 mg" the stars multiply. Dropping them would show 25 mg and 310 mg.
        if (/^\d\*\d/.test(source.slice(Math.max(span.start - 1, 0), span.start + 2))) return [asWritten(span)];
        break;
      case 'table':
        // A row with more cells than the header would lose them.
        node.align = Array.from(
          { length: Math.max(...node.children.map((row) => row.children.length)) },
          (_, index) => node.align?.[index] ?? null,
        );
        break;
      case 'listItem': {
        const number = /^\s*(\d+)/.exec(source.slice(span.start, span.start + 14))?.[1];
        const box = typeof node.checked === 'boolean' ? [node.checked ? 'ticked' : 'unticked'] : undefined;
        node.data = { hProperties: { value: number, className: box } };
        node.checked = null;
        break;
      }
    }
    if ('children' in node) (node as Parents).children = convertChildren(node);
    return [node];
  }

  function convertChildren(parent: Parents): RootContent[] {
    return parent.children.flatMap((child) => convert(child, parent));
  }

  root.children = convertChildren(root);
  return leaves;
}
