import { extname } from 'node:path';
import { blindPacketMethods, type PacketOptions, type PacketSize } from '../../../shared/api/audit';
import { UserError } from '../../../shared/errors';
import { auditMessages } from '../../../shared/messages/audit';
import { exchangeMessages as messages } from '../../../shared/messages/exchange';
import { writeCsv } from '../export/csv';
import { writeWorkbook } from '../export/workbook';
import type { JobContext } from '../jobs/contract';
import { type ReviewReader, readReview } from '../review/reader';
import { packetCases } from './packet-contents';
import { writePacketReview } from './packet-review';
import { decisionTable, packetTables } from './packet-sheet';

type Writer = (reader: ReviewReader, output: string, options: PacketOptions) => void | Promise<void>;

const writers: Record<string, Writer> = {
  '.review': writePacketReview,
  '.xlsx': (reader, output, options) => writeWorkbook(output, packetTables(reader, options)),
  '.csv': (reader, output, options) => writeCsv(output, decisionTable(reader, options)),
};

function sizeOf(reader: ReviewReader, options: PacketOptions): PacketSize {
  const size = { cases: 0, claims: 0 };
  for (const { answers } of packetCases(reader, options)) {
    size.cases++;
    for (const { asked } of answers) size.claims += asked.length;
  }
  return size;
}

async function writePacket(reader: ReviewReader, output: string, options: PacketOptions): Promise<PacketSize> {
  const format = extname(output).toLowerCase();
  const write = writers[format];
  if (!write) throw new UserError(messages.packetFormat);
  if (format !== '.review' && reader.method.id !== 'rubric') throw new UserError(messages.rubricSheetsOnly);
  if (options.blind && !blindPacketMethods.includes(reader.method.id)) throw new UserError(messages.cannotBeBlind);
  if (options.scope === 'audit' && reader.marks.audit === 0) throw new UserError(auditMessages.noAudit);
  reader.passes = format === '.xlsx' ? 3 : 2;
  const size = sizeOf(reader, options);
  if (size.claims === 0) throw new UserError(messages.emptyPacket);
  await write(reader, output, options);
  return size;
}

export function packetJob(
  { path, output, options }: { path: string; output: string; options: PacketOptions },
  job: JobContext,
): Promise<PacketSize> {
  return readReview(path, (reader) => writePacket(reader, output, options), job);
}
