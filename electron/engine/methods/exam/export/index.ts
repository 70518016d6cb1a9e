import { type Leaderboard, leaderboardOf } from '../../../../../shared/methods/exam/leaderboard';
import { sittingJson } from '../../../../../shared/methods/exam/sitting-json';
import { writeCsv } from '../../../export/csv';
import { writeText } from '../../../export/text-file';
import { writeWorkbook } from '../../../export/workbook';
import type { Exporter } from '../../../results/method';
import { provenanceOf, provenanceTables, withProvenance } from '../../../results/provenance';
import { recordSheetNames, recordTables } from '../../../results/record-tables';
import type { ReviewJob } from '../../../review/method';
import { readReview } from '../../../review/reader';
import { resultLines } from './harness-results';
import { leaderboardMarkdown, provenanceMarkdown } from './markdown';
import { breakdownTable, droppedTable, leaderboardTable, repliesTable } from './tables';

export const examExporter: Exporter = {
  formats: {
    async xlsx(reader, path) {
      reader.passes = 4;
      const leaderboard = leaderboardOf(reader.answers());
      const summaries = [leaderboardTable, breakdownTable, droppedTable].map((table) => table(leaderboard));
      // Only second readers vote in an exam.
      const hasReaders = reader.panel.reader !== undefined;
      const records = recordTables(reader).filter(({ name }) => hasReaders || name !== recordSheetNames.votes);
      await writeWorkbook(path, [
        ...summaries,
        repliesTable(reader.answers()),
        ...records,
        ...provenanceTables(reader),
      ]);
    },
    md: (reader, path) =>
      writeText(path, [
        leaderboardMarkdown(reader, leaderboardOf(reader.answers())),
        provenanceMarkdown(provenanceOf(reader)),
      ]),
    csv: (reader, path) => writeCsv(path, withProvenance(repliesTable(reader.answers()), reader)),
    jsonl: (reader, path) => writeText(path, resultLines(reader.answers())),
    json(reader, path) {
      const sittings = leaderboardOf(reader.answers()).map(sittingJson);
      return writeText(path, [
        `${JSON.stringify({ title: reader.title, sittings, ...provenanceOf(reader) }, null, 2)}\n`,
      ]);
    },
  },
};

export function leaderboardJob({ path }: { path: string }, job: ReviewJob): Promise<Leaderboard> {
  return readReview(path, (reader) => leaderboardOf(reader.answers()), job);
}

export function resultsJob(
  { path, modelId, output }: { path: string; modelId: number; output: string },
  job: ReviewJob,
): Promise<void> {
  return readReview(path, (reader) => writeText(output, resultLines(reader.answers(), modelId)), job);
}
