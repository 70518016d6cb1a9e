import type { PacketOptions } from '../../../shared/api/team';
import type { EncodingChoice } from '../../../shared/decode-text';
import type { Claim } from '../../../shared/model';
import type { ReviewMethod } from '../review/method';
import type { ReviewReader } from '../review/reader';
import type { Returned, ReturnedSource } from './returned';

export type PacketWriter = (
  reader: ReviewReader<TeamMethod>,
  output: string,
  options: PacketOptions,
) => void | Promise<void>;

export type SheetSource = ReturnedSource & EncodingChoice;

/** Sheets that a colleague fills in without the app. */
export interface Sheets {
  /** By file extension, without the dot. */
  writers: Record<string, PacketWriter>;
  read(source: SheetSource): Promise<Returned>;
}

export interface TeamMethod extends ReviewMethod {
  /** The claims that colleagues are asked to decide, and that their agreement is counted on. By default, all. */
  asksColleagues?(claim: Claim): boolean;
  sheets?(): Promise<Sheets>;
}
