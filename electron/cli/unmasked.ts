import type { Input } from '../../shared/api';
import type { RunEstimate } from '../../shared/api/runs';
import { UserError } from '../../shared/errors';
import { describeFinds, unmaskedMessages as m } from '../../shared/identifiers/messages';
import { localOnlyErrors } from '../../shared/messages/local-only';
import type { Engine } from '../engine';
import { say, warn } from './terminal';

export async function remoteModels(engine: Engine): Promise<string[]> {
  const { judges } = await engine.call('judges.list', {});
  return judges.flatMap(({ id, local }) => (local ? [] : [id]));
}

export function askedIn({ judges }: RunEstimate): string[] {
  return judges.flatMap(({ judge, requests }) => (requests > 0 ? [judge] : []));
}

/** Says what is still unmasked, before text leaves the computer. Given models, it does so only if one of them is elsewhere. */
export async function warnOfUnmasked(engine: Engine, review: string, models?: readonly string[]): Promise<void> {
  if (models && !(await remoteModels(engine)).some((id) => models.includes(id))) return;
  if ((await engine.call('review.info', { review })).localOnly) return;
  const { finds, kept } = await engine.call('identifiers.list', { review });
  if (finds.length > 0) warn(`${m.found(finds).en} ${m.mayLeave.en}`);
  for (const { en } of describeFinds(finds)) say(`  ${en}`);
  if (kept.length > 0) warn(m.kept(kept));
  for (const { en } of describeFinds(kept)) say(`  ${en}`);
}

/** A dry run gives the warning that the real one would, or says that the lock would refuse it. */
export async function warnInDryRun(engine: Engine, review: string, models: readonly string[]): Promise<void> {
  if (!(await engine.call('review.info', { review })).localOnly) return warnOfUnmasked(engine, review, models);
  for (const { id, host, local } of (await engine.call('judges.list', {})).judges)
    if (!local && models.includes(id)) warn(localOnlyErrors.remoteModel(id, host));
}

/** Only the plan knows who will be asked, since a review keeps models from its earlier runs. */
export async function warnBeforeRun(
  engine: Engine,
  review: string,
  options: Input<'run.start'>['options'],
): Promise<void> {
  if ((await remoteModels(engine)).length === 0) return;
  await warnOfUnmasked(engine, review, askedIn(await engine.call('run.estimate', { review, options })));
}

/** Comes before an audit is drawn, so that a locked review is left as it was. */
export async function beforeHandingOver(engine: Engine, review: string): Promise<void> {
  if ((await engine.call('review.info', { review })).localOnly) throw new UserError(localOnlyErrors.sending);
  await warnOfUnmasked(engine, review);
}
