import { UserError } from '../../../shared/errors';
import { exchangeMessages } from '../../../shared/messages/exchange';
import type { ReviewJob } from '../review/method';
import type { SheetSource, TeamMethod } from './method';
import type { Returned } from './returned';

export async function readSheetJob(
  { method, ...source }: SheetSource & { method: string },
  job: ReviewJob<TeamMethod>,
): Promise<Returned> {
  const sheets = await job.methods.byId(method, source.path).sheets?.();
  if (!sheets) throw new UserError(exchangeMessages.noSheets);
  return sheets.read(source);
}
