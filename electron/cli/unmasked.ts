import { UserError } from '../../shared/errors';
import { describeFinds, unmaskedMessages as m } from '../../shared/identifiers/messages';
import { localOnlyErrors } from '../../shared/messages/local-only';
import type { Engine } from '../engine';
import { say, warn } from './terminal';

async function anyIsRemote(engine: Engine, models: readonly string[]): Promise<boolean> {
  const { judges } = await engine.call('judges.list', {});
  return judges.some(({ id, local }) => !local && models.includes(id));
}

/** Says what is still unmasked, before text leaves the computer. Given models, it does so only if one of them is elsewhere. */
export async function warnOfUnmasked(engine: Engine, review: string, models?: readonly string[]): Promise<void> {
  if (models && !(await anyIsRemote(engine, models))) return;
  if ((await engine.call('review.info', { review })).localOnly) return;
  const { finds, kept } = await engine.call('identifiers.list', { review });
  if (finds.length > 0) warn(`${m.found(finds).en} ${m.mayLeave.en}`);
  for (const { en } of describeFinds(finds)) say(`  ${en}`);
  if (kept.length > 0) say(m.kept(kept).en);
}

/** Comes before an audit is drawn, so that a locked review is left as it was. */
export async function beforeHandingOver(engine: Engine, review: string): Promise<void> {
  if ((await engine.call('review.info', { review })).localOnly) throw new UserError(localOnlyErrors.sending);
  await warnOfUnmasked(engine, review);
}
