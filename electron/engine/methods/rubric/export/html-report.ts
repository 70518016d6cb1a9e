import type { Analysis } from '../../../../../shared/methods/rubric/analysis/analyse';
import { heightFor } from '../../../../../shared/methods/rubric/charts/parts';
import { planCharts } from '../../../../../shared/methods/rubric/charts/plan';
import type { Prompt } from '../../../../../shared/setup';
import { decimal, percent } from '../../../../../shared/statistics/format';
import { escapeMarkup as escaped } from '../../../export/markup';
import { type Cell, type Column, styled, type Table } from '../../../export/table';
import type { Provenance } from '../../../results/provenance';
import { PROVENANCE_TITLE, setupSentences } from '../../../results/provenance';
import type { ReviewReader } from '../../../review/reader';
import { statisticsTables } from '../audit/tables';
import { drawCharts } from '../charts/draw';
import { historyParts } from './methods-parts';
import { openingParts } from './opening-parts';
import {
  axisParts,
  citationParts,
  countParts,
  findingParts,
  leaderboardPart,
  methodPart,
  noticeParts,
  type Part,
  spreadPart,
  subtitleOf,
  tagParts,
} from './outline';
import { reviewFigures, rubricReview, withDisplayNames } from './review';
import { reviewerParts } from './reviewer-parts';

const DIGITS = 3;
/** How many of the claims that every model missed are listed. */
const PRINTED_FINDINGS = 200;
const CHART_WIDTH = 460;

const STYLE = `
body { max-width: 980px; margin: 40px auto; padding: 0 24px; color: #1a1e27; background: #fff;
  font: 14px/1.5 -apple-system, "Segoe UI", Roboto, Arial, "PingFang SC", "Microsoft YaHei", "Noto Sans CJK SC", sans-serif; }
h1 { margin: 0; font-size: 26px; overflow-wrap: anywhere; }
h2 { margin: 32px 0 6px; padding-bottom: 4px; border-bottom: 2px solid #1f3a5f; font-size: 17px; break-after: avoid; }
p { margin: 6px 0; }
p:has(+ table) { break-after: avoid; }
td { white-space: pre-line; }
td:not(:last-child) { word-break: keep-all; }
header p, footer, figcaption span { color: #565f70; }
footer { margin-top: 32px; font-size: 12px; }
table { width: 100%; margin: 10px 0; border-collapse: collapse; font-size: 13px; font-variant-numeric: tabular-nums; }
th, td { padding: 4px 8px; border-bottom: 1px solid #e1e4ea; text-align: left; vertical-align: top; overflow-wrap: break-word; }
th { background: #f1f3f6; font-weight: 600; }
tr, figure { break-inside: avoid; }
.number { text-align: right; }
.charts { display: grid; grid-template-columns: repeat(auto-fit, minmax(320px, 1fr)); gap: 20px 28px; margin-top: 14px; }
pre { font-size: 12px; white-space: pre-wrap; overflow-wrap: anywhere; }
figure { margin: 0; }
figcaption { margin-bottom: 6px; font-weight: 600; }
figcaption span { display: block; font-size: 12px; font-weight: 400; }
svg { width: 100%; max-width: 560px; height: auto; }
@page { margin: 16mm 14mm; }
@media print { body { margin: 0; padding: 0; font-size: 11px; print-color-adjust: exact; } table { font-size: 10px; } th, td { padding: 3px 5px; } }`;

function tableHtml(rows: readonly string[][], isNumber: (column: number) => boolean): string {
  const line = (tag: string, cells: readonly string[]): string =>
    `<tr>${cells.map((cell, column) => `<${tag}${isNumber(column) ? ' class="number"' : ''}>${escaped(cell)}</${tag}>`).join('')}</tr>\n`;
  const [header = [], ...body] = rows;
  return `<table><thead>${line('th', header)}</thead><tbody>${body.map((row) => line('td', row)).join('')}</tbody></table>`;
}

function section(title: string, content: string): string {
  return `<section><h2>${escaped(title)}</h2>\n${content}</section>`;
}

function partHtml({ title, paragraphs, table }: Part): string {
  const words = paragraphs.map((paragraph) => `<p>${escaped(paragraph)}</p>`).join('');
  return section(title, words + (table ? tableHtml(table.rows, (column) => column >= table.labels) : ''));
}

function cellWords(cell: Cell, { format }: Column): string {
  if (typeof cell !== 'number' || format === undefined) return String(cell ?? '');
  const digits = /\.(0+)/.exec(format)?.[1]?.length ?? 0;
  return format.endsWith('%') ? percent(cell, digits) : decimal(cell, digits);
}

/** A sheet of the workbook as a part of the page, without its empty columns. */
function sheetHtml({ name, columns, rows }: Table): string {
  const cells = [...rows].map((row) => styled(row).cells);
  const used = [...columns.entries()].filter(([index]) => cells.some((row) => (row[index] ?? '') !== ''));
  const header = used.map(([, { header }]) => header.charAt(0).toUpperCase() + header.slice(1).replaceAll('_', ' '));
  const body = cells.map((row) => used.map(([index, column]) => cellWords(row[index], column)));
  const numeric = used.map(([index]) => cells.some((row) => typeof row[index] === 'number'));
  return section(
    name,
    tableHtml([header, ...body], (column) => numeric[column] === true),
  );
}

async function chartsHtml(analysis: Analysis): Promise<string> {
  const plans = planCharts(analysis);
  if (plans.length === 0) return '';
  const size = { width: CHART_WIDTH, height: heightFor(analysis) };
  const drawn = await drawCharts(plans.map((plan) => ({ plan, analysis, ...size, language: 'en' })));
  const figures = plans.map(
    ({ title, note }, index) =>
      `<figure><figcaption>${escaped(title.en)} <span>${escaped(note.en)}</span></figcaption>` +
      `<svg role="img" aria-label="${escaped(title.en)}" viewBox="0 0 ${size.width} ${size.height}">${drawn[index]}</svg></figure>\n`,
  );
  return section('Charts', `<div class="charts">${figures.join('')}</div>`);
}

/** The workbook's Methods sheet, less the paragraph and cautions that the page has already given. */
function glossaryOf(methods: Table, said: readonly string[]): Table {
  const rows = [...methods.rows].filter((row) => !said.includes(String(styled(row).cells[1])));
  return { ...methods, name: 'What the figures mean', rows };
}

function promptHtml({ version, text }: Pick<Prompt, 'version' | 'text'>): string {
  return `<h3>${escaped(version)}</h3><pre>${escaped(text)}</pre>`;
}

function provenanceHtml(provenance: Provenance): string {
  const setups = setupSentences(provenance).map((sentence) => `<p>${escaped(sentence)}</p>`);
  const prompts = provenance.prompts.map(promptHtml);
  return setups.length === 0 ? '' : section(PROVENANCE_TITLE, [...setups, ...prompts].join('\n'));
}

function draftingPromptsHtml({ store }: ReviewReader): string {
  const prompts = store.db.json<Prompt[]>(
    "SELECT json_group_array(json(value) ORDER BY rowid) FROM attachments WHERE kind = 'draft-prompt'",
  );
  return prompts.length === 0 ? '' : section('The prompts that asked for drafts', prompts.map(promptHtml).join('\n'));
}

/** One file that needs nothing else: no script, no font, no image and no network. */
export async function htmlReport(reader: ReviewReader): Promise<string> {
  const review = rubricReview(reader);
  const figures = withDisplayNames(reviewFigures(reader, PRINTED_FINDINGS));
  const { analysis, statistics, overview } = figures;
  const [leaderboard, method] = [leaderboardPart(figures, DIGITS), methodPart(review, figures)];
  const sheets = statisticsTables(statistics);
  const methods = sheets
    .splice(-1)
    .map((table) => glossaryOf(table, [...leaderboard.paragraphs, ...method.paragraphs]));
  const body = [
    ...[...openingParts(review, overview), leaderboard, ...axisParts(figures)].map(partHtml),
    await chartsHtml(analysis),
    ...findingParts(analysis, ['missed']).map(partHtml),
    ...reviewerParts(review, analysis).map(partHtml),
    ...sheets.map(sheetHtml),
    ...[spreadPart(analysis, DIGITS), ...countParts(analysis), ...tagParts(analysis)].map(partHtml),
    ...[...citationParts(review), ...noticeParts(review)].map(partHtml),
    ...[method, ...historyParts(reader, statistics.facts.byHand !== null)].map(partHtml),
    ...methods.map(sheetHtml),
    provenanceHtml(review.provenance()),
    draftingPromptsHtml(reader),
  ];
  return `<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>${escaped(review.title)}</title>
<style>${STYLE}</style>
</head>
<body>
<header><h1>${escaped(review.title)}</h1><p>${escaped(subtitleOf(review, figures))}</p></header>
<main>
${body.join('\n')}
</main>
<footer>Written by Second Opinion on ${new Date().toISOString().slice(0, 10)} (UTC) from review ${escaped(review.id)}. An evaluation of AI answers, not medical advice.</footer>
</body>
</html>
`;
}
