import { writeCsv } from '../../../export/csv';
import { writeText } from '../../../export/text-file';
import { writeWorkbook } from '../../../export/workbook';
import type { Exporter } from '../../../results/method';
import { provenanceOf, provenanceTables, withProvenance } from '../../../results/provenance';
import { recordTables } from '../../../results/record-tables';
import { figuresIn, reportIn } from '../results';
import { figuresTable, goldTables, notesTable } from './figure-tables';
import { evidenceTable, textsTable, treeTable, wordFor } from './node-tables';

export const claimTreeExporter: Exporter = {
  formats: {
    xlsx(reader, path) {
      const figures = figuresIn(reader);
      return writeWorkbook(path, [
        treeTable(reader),
        figuresTable(figures),
        ...goldTables(reader, figures),
        evidenceTable(reader),
        textsTable(reader),
        notesTable(reader, figures),
        ...recordTables(reader, wordFor),
        ...provenanceTables(reader),
      ]);
    },
    csv: (reader, path) => writeCsv(path, withProvenance(treeTable(reader), reader)),
    json: (reader, path) =>
      writeText(path, [JSON.stringify({ ...reportIn(reader), ...provenanceOf(reader) }, null, 2)]),
  },
};
