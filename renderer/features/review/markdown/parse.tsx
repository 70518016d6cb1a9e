import type { Root } from 'mdast';
import type { ReactNode } from 'react';
import renderMarkdown, { type Components } from 'react-markdown';
import remarkCjkFriendly from 'remark-cjk-friendly';
import remarkGfm from 'remark-gfm';
import { Leaf } from './leaf';
import { showEverything } from './show-everything';
import type { Span } from './source-map';
import { isTooIntricate } from './too-intricate';

export interface Parsed {
  content: ReactNode;
  leaves: Span[];
}

const KEPT = 24;

const components: Components = {
  span: Leaf,
  // The page has its own top headings.
  h1: 'h3',
  h2: 'h3',
  h3: 'h4',
  h5: 'h4',
  h6: 'h4',
  table: ({ children }) => (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must be able to scroll it
    <div className="table-frame" tabIndex={0}>
      <table className="table">{children}</table>
    </div>
  ),
};

export function plainText(source: string): Parsed {
  return {
    content: (
      <p>
        <Leaf className="as-written" data-start={0} data-end={source.length}>
          {source}
        </Leaf>
      </p>
    ),
    leaves: [{ start: 0, end: source.length }],
  };
}

function parse(source: string): Parsed {
  if (isTooIntricate(source)) return plainText(source);
  let leaves: Span[] = [];
  const rewrite =
    () =>
    (root: Root): void => {
      leaves = showEverything(root, source);
    };
  try {
    const content = renderMarkdown({
      // The parser would skip a byte order mark, and count every offset one short.
      children: source.replace(/^\uFEFF/, ' '),
      // One tilde is a range ("5~10 mg"), not a deletion.
      remarkPlugins: [[remarkGfm, { singleTilde: false }], remarkCjkFriendly, rewrite],
      components,
    });
    return { content, leaves };
  } catch {
    // Nested too deeply for the stack.
    return plainText(source);
  }
}

const cache = new Map<string, Parsed>();

/** Remembers the latest texts, so calling it ahead of time makes the next answer appear at once. */
export function parseMarkdown(source: string): Parsed {
  const parsed = cache.get(source) ?? parse(source);
  cache.delete(source);
  cache.set(source, parsed);
  for (const oldest of [...cache.keys()].slice(0, -KEPT)) cache.delete(oldest);
  return parsed;
}
