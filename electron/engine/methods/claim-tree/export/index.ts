import { cautionsOf } from '../../../../../shared/methods/claim-tree/cautions';
import { writeCsv } from '../../../export/csv';
import { writeText } from '../../../export/text-file';
import { writeWorkbook } from '../../../export/workbook';
import type { Exporter } from '../../../results/method';
import { provenanceOf, provenanceTables, withProvenance } from '../../../results/provenance';
import { recordTables } from '../../../results/record-tables';
import { figuresIn, reportIn, setAsideRulings } from '../results';
import { figuresTable, goldTables, notesTable } from './figure-tables';
import { evidenceTable, setAsideTable, textsTable, treeTable, withSetAside, wordFor } from './node-tables';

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
        ...(figures.rulingsSetAside > 0 ? [setAsideTable(reader)] : []),
        notesTable(reader, figures),
        ...recordTables(reader, wordFor),
        ...provenanceTables(reader),
      ]);
    },
    csv: (reader, path) =>
      writeCsv(path, withSetAside(withProvenance(treeTable(reader), reader), setAsideRulings(reader))),
    json(reader, path) {
      const report = reportIn(reader);
      const setAside = report.figures.rulingsSetAside > 0 ? setAsideRulings(reader) : [];
      const warnings = Object.values(cautionsOf(report.figures)).flatMap((caution) => caution?.en ?? []);
      return writeText(path, [JSON.stringify({ ...report, setAside, warnings, ...provenanceOf(reader) }, null, 2)]);
    },
  },
};
