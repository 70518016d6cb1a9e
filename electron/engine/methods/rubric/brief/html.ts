import { createElement } from 'react';
import { renderToStaticMarkup } from 'react-dom/server';
import { PAGE } from '../../../../../shared/methods/rubric/brief/blocks';
import type { Outline } from '../../../../../shared/methods/rubric/brief/outline';
import { pageLocales, SHEET_STYLE, Sheet } from '../../../../../shared/methods/rubric/brief/page';
import type { Language } from '../../../../../shared/text';
import { escapeMarkup } from '../../../export/markup';

const PAGE_STYLE = `
body { margin: 0; }
@page { size: A4; margin: ${PAGE.top}pt ${PAGE.side}pt; }
@media screen { body { background: #e9ebf0; } .sheet { margin: 24px auto; box-shadow: 0 1px 6px rgb(10 15 30 / 20%); } }
@media print { .sheet { width: auto; min-height: 0; padding: 0; } .sheet + .sheet { break-before: page; } }`;

/** One file that needs nothing else. `svg` is the chart as we drew it, with its labels escaped. */
export function htmlBrief({ title, page, appendix }: Outline, language: Language, svg: string | null): string {
  const chart = svg && createElement('div', { dangerouslySetInnerHTML: { __html: svg } });
  const sheets = [page, appendix()]
    .filter((blocks) => blocks.length > 0)
    .map((blocks) => renderToStaticMarkup(createElement(Sheet, { blocks, language, chart })));
  return `<!doctype html>
<html lang="${pageLocales[language]}">
<head>
<meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'">
<title>${escapeMarkup(title)}</title>
<style>${SHEET_STYLE}${PAGE_STYLE}</style>
</head>
<body>
${sheets.join('\n')}
</body>
</html>
`;
}
