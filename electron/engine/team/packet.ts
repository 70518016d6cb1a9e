import type { PacketOptions, PacketSize } from '../../../shared/api/team';
import { UserError } from '../../../shared/errors';
import { exchangeMessages as messages } from '../../../shared/messages/exchange';
import { formatOf } from '../../../shared/output-format';
import type { ReviewJob } from '../review/method';
import { type ReviewReader, readReview } from '../review/reader';
import type { TeamMethod } from './method';
import { packetCases } from './packet-contents';
import { writePacketReview } from './packet-review';

function sizeOf(reader: ReviewReader<TeamMethod>, options: PacketOptions): PacketSize {
  const size = { cases: 0, claims: 0 };
  for (const { answers } of packetCases(reader, options)) {
    size.cases++;
    for (const { asked } of answers) size.claims += asked.length;
  }
  return size;
}

async function writePacket(
  reader: ReviewReader<TeamMethod>,
  output: string,
  options: PacketOptions,
): Promise<PacketSize> {
  const format = formatOf(output);
  const { method } = reader;
  const sheets = format === 'review' ? undefined : await method.sheets?.();
  if (format !== 'review' && !sheets) throw new UserError(messages.noSheets);
  const write = sheets ? new Map(Object.entries(sheets.writers)).get(format) : writePacketReview;
  if (!write) throw new UserError(messages.packetFormat);
  if (options.blind && !method.packets.blind) throw new UserError(messages.cannotBeBlind);
  if (options.scope === 'audit' && reader.marks.audit === 0) throw new UserError(messages.noAudit);
  reader.passes = format === 'xlsx' ? 3 : 2;
  const size = sizeOf(reader, options);
  if (size.claims === 0) throw new UserError(messages.emptyPacket);
  await write(reader, output, options);
  return size;
}

export function packetJob(
  { path, output, options }: { path: string; output: string; options: PacketOptions },
  job: ReviewJob<TeamMethod>,
): Promise<PacketSize> {
  return readReview(path, (reader) => writePacket(reader, output, options), job);
}
