import { writeCsv } from '../../../export/csv';
import { writeWorkbook } from '../../../export/workbook';
import type { Sheets } from '../../../team/method';
import { decisionTable, packetTables } from './packet-sheet';
import { readReturnedSheet } from './read-sheet';

export const rubricSheets: Sheets = {
  writers: {
    xlsx: (reader, output, options) => writeWorkbook(output, packetTables(reader, options)),
    csv: (reader, output, options) => writeCsv(output, decisionTable(reader, options)),
  },
  read: readReturnedSheet,
};
