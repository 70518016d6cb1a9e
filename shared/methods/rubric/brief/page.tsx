import type { ReactElement, ReactNode } from 'react';
import type { Language } from '../../../text';
import { type Block, colours, PADDING, PAGE, type Run, type Style, styles, TEXT_WIDTH } from './blocks';

export const pageLocales: Record<Language, string> = { en: 'en', zh: 'zh-Hans', ja: 'ja' };

function rulesOf({ size, line, before, colour = 'ink', bold, indent = 0, bar, ruled, withNext }: Style): string {
  return [
    `margin: ${before}pt 0 0; font-size: ${size}pt; line-height: ${line}pt`,
    `color: #${colours[colour]}; font-weight: ${bold ? 700 : 400}`,
    bar && `border-left: 2pt solid #${colours[bar]}; padding-left: ${indent - 2}pt`,
    ruled && `border-top: 0.75pt solid #${colours.accent}; padding-top: ${PADDING.rule}pt`,
    withNext && 'break-after: avoid',
  ]
    .filter(Boolean)
    .join('; ');
}

export const SHEET_STYLE = `
.sheet { box-sizing: border-box; width: ${PAGE.width}pt; min-height: ${PAGE.height}pt; padding: ${PAGE.top}pt ${PAGE.side}pt;
  background: #fff; color: #${colours.ink}; white-space: pre-wrap; overflow-wrap: anywhere; print-color-adjust: exact;
  font-family: Arial, "Microsoft YaHei", "PingFang SC", "Noto Sans CJK SC", sans-serif; }
.sheet:lang(ja) { font-family: Arial, "Yu Gothic", "Hiragino Sans", "Noto Sans CJK JP", sans-serif; }
${Object.entries(styles)
  .map(([name, style]) => `.${name} { ${rulesOf(style)}; }`)
  .join('\n')}
.danger, tr { break-inside: avoid; }
table { width: 100%; border-collapse: collapse; table-layout: fixed; }
th, td { padding: ${PADDING.down}pt ${PADDING.across}pt; border-bottom: 0.5pt solid #${colours.rule}; text-align: left; vertical-align: top; }
th { background: #${colours.tint}; }
figure { width: ${TEXT_WIDTH}pt; margin: ${PADDING.rule}pt 0 0; white-space: normal; }
figure svg { display: block; }`;

function Runs({ runs }: { runs: readonly Run[] }): ReactNode {
  return [...runs.entries()].map(([place, { text, bold, colour }]) => (
    <span key={place} style={{ fontWeight: bold ? 700 : undefined, color: colour && `#${colours[colour]}` }}>
      {text}
    </span>
  ));
}

interface SheetProps {
  blocks: readonly Block[];
  language: Language;
  chart?: ReactNode;
  /** Inside the app, whose own headings come first. */
  nested?: boolean;
}

function BlockView({ block, chart, nested }: { block: Block } & Pick<SheetProps, 'chart' | 'nested'>): ReactElement {
  if (block.type === 'chart') {
    return (
      <figure role="img" aria-label={block.description} style={{ height: `${block.height}pt` }}>
        {chart}
      </figure>
    );
  }
  if (block.type === 'paragraph') {
    const Tag = nested ? 'p' : block.style === 'title' ? 'h1' : block.style === 'heading' ? 'h2' : 'p';
    return (
      <Tag className={block.style}>
        <Runs runs={block.runs} />
      </Tag>
    );
  }
  const [header = [], ...rows] = block.rows;
  const row = (Cell: 'th' | 'td', cells: Run[][], key: number): ReactElement => (
    <tr key={key}>
      {[...cells.entries()].map(([column, runs]) => (
        <Cell
          key={column}
          className="cell"
          style={{ width: `${100 * (block.shares[column] ?? 0)}%`, boxSizing: 'border-box' }}
        >
          <Runs runs={runs} />
        </Cell>
      ))}
    </tr>
  );
  return (
    <table>
      <thead>{row('th', header, 0)}</thead>
      <tbody>{rows.map((cells, place) => row('td', cells, place))}</tbody>
    </table>
  );
}

/** The brief's page or its appendix, the same in the app's preview and in the HTML file. */
export function Sheet({ blocks, language, ...rest }: SheetProps): ReactElement {
  return (
    <section className="sheet" lang={pageLocales[language]}>
      {[...blocks.entries()].map(([place, block]) => (
        <BlockView key={place} block={block} {...rest} />
      ))}
    </section>
  );
}
