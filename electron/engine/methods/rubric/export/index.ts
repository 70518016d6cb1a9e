import { writeCsv } from '../../../export/csv';
import { writeText } from '../../../export/text-file';
import type { WrittenRows } from '../../../export/written-rows';
import type { Exporter } from '../../../results/method';
import { provenanceTables, withProvenance } from '../../../results/provenance';
import { recordTables } from '../../../results/record-tables';
import type { ReviewReader } from '../../../review/reader';
import { statisticsTables } from '../audit/tables';
import { claimsSheet, withWaitingCases } from './claims-sheet';
import { labelOf } from './format';
import { jsonPieces } from './json';
import { resultsSheet } from './results-sheet';
import { modelReports, reviewFigures, rubricReview } from './review';
import { scoresSheet } from './scores-sheet';
import { findingsSheet, summarySheet, tagsSheet } from './summary-tables';

/** How many findings of each kind the screen lists. */
const LISTED_FINDINGS = 300;

async function xlsx(reader: ReviewReader, path: string, written?: WrittenRows): Promise<void> {
  const { writeWorkbook } = await import('../../../export/workbook');
  reader.passes = 6;
  const review = rubricReview(reader);
  const figures = reviewFigures(reader);
  const { analysis, statistics } = figures;
  const withIrrelevant = analysis.screened || Boolean(review.panel.extractor?.length);
  const tables = [
    resultsSheet(review, withIrrelevant),
    summarySheet(figures),
    claimsSheet(review, withIrrelevant, analysis.marked),
    ...recordTables(reader, labelOf),
    ...(analysis.dangerous.total + analysis.missed.total > 0 ? [findingsSheet(analysis)] : []),
    ...(analysis.tags.length > 0 ? [tagsSheet(analysis)] : []),
    ...statisticsTables(statistics),
    ...provenanceTables(reader),
    // Last, since scripts may take the earlier sheets by their places.
    scoresSheet(reader),
  ];
  await writeWorkbook(path, tables, { written });
}

async function html(reader: ReviewReader, path: string): Promise<void> {
  const { htmlReport } = await import('./html-report');
  reader.passes = 4;
  await writeText(path, [await htmlReport(reader)]);
}

function json(reader: ReviewReader, path: string): Promise<void> {
  reader.passes = 2;
  return writeText(path, jsonPieces(rubricReview(reader), reviewFigures(reader, 0)));
}

export const rubricExporter: Exporter = {
  formats: {
    xlsx,
    html,
    csv: (reader, path) =>
      writeCsv(path, withProvenance(withWaitingCases(claimsSheet(rubricReview(reader), true), reader), reader)),
    json,
  },
  figures(reader) {
    const figures = reviewFigures(reader, LISTED_FINDINGS);
    return { models: modelReports(figures), ...figures };
  },
};
