import { writeCsv } from '../../../export/csv';
import { writeText } from '../../../export/text-file';
import { writeWorkbook } from '../../../export/workbook';
import type { Exporter } from '../../../results/method';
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
      ]);
    },
    csv: (reader, path) => writeCsv(path, treeTable(reader)),
    json: (reader, path) => writeText(path, [JSON.stringify(reportIn(reader), null, 2)]),
  },
};
