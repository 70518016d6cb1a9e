import { useEffect } from 'react';
import { create } from 'zustand';
import type { JudgeSetup } from '../../../shared/api/judges';
import type { ReviewInfo } from '../../../shared/api/review';
import { isUnfinished, type LatestRun, type RunOptions, runOptionsSchema } from '../../../shared/api/runs';
import type { EarlierModel } from '../../../shared/api/scoring';
import type { RoleId } from '../../../shared/model';
import { useCall } from '../../app';
import { latestRun, useApp } from '../../app/store';
import type { RunChoices } from '../method-view';
import { useMethodViews } from '../method-views';

interface Changes {
  /** The panel on which the ticks were changed. */
  panel: string;
  options: Partial<RunOptions>;
}

/** What has been changed on the Judge screen, by review, so that it survives a visit to another screen. */
const useChanges = create<Record<string, Changes | undefined>>(() => ({}));

/** A run or an exam's setup gives the review a new panel, and changes to the old one's ticks then lapse. */
function changesOf({ review, panel }: ReviewInfo): Partial<RunOptions> {
  const changes = useChanges.getState()[review];
  return changes?.panel === JSON.stringify(panel) ? changes.options : { ...changes?.options, roles: undefined };
}

export function changeChoices(info: ReviewInfo, next: Partial<RunOptions>): void {
  useChanges.setState({
    [info.review]: { panel: JSON.stringify(info.panel), options: { ...changesOf(info), ...next } },
  });
}

/** The options of the next run: those of the last one, with the review's panel, and then the user's changes. */
export function chosenOptions(
  info: ReviewInfo,
  setup: JudgeSetup,
  earlier: EarlierModel[],
  latest: LatestRun | undefined,
): RunOptions {
  const last = latest?.options;
  const changes = changesOf(info);
  const panel = info.awaitedPanel ?? info.panel;
  const membersOf = (role: RoleId): string[] =>
    (panel[role] ?? []).map(({ id, model }) => earlier.find((it) => it.name === id && it.model === model)?.id ?? id);
  // A checker, an extractor and graders that nobody chose follow the judges. Before any run, those of an imported file are kept.
  const chosenBefore = (role: RoleId): string[] => {
    if (role === 'checker') return last?.roles.checker ?? [];
    if (role !== 'extractor' && role !== 'grader') return membersOf(role);
    if (last) return last.roles[role] ?? [];
    const [members, judges] = [membersOf(role), membersOf('judge')];
    const follows =
      members.every((id) => judges.includes(id)) && (role === 'extractor' || members.length === judges.length);
    return follows ? [] : members;
  };
  const chosenFor = (role: RoleId): string[] => {
    const known = [...setup.judges, ...earlier.filter(({ roles }) => roles.includes(role))].map(({ id }) => id);
    return (changes.roles?.[role] ?? chosenBefore(role)).filter((id) => known.includes(id));
  };
  const roles = Object.fromEntries(info.roles.map((role) => [role, chosenFor(role)]));
  const underTest = membersOf('candidate');
  const withdraw = (panel.candidate ?? []).flatMap(({ id }, at) =>
    roles.candidate?.includes(underTest[at] ?? id) ? [] : [id],
  );
  // Asking again holds for one run alone, so that a later change is never paid for unasked.
  const askAgain = isUnfinished(latest?.status ?? null) && last?.askAgain === true;
  // The panel holds the number of samples, so that an undone change stays undone.
  return {
    ...(last ?? runOptionsSchema.parse({})),
    askAgain,
    samples: undefined,
    ...changes,
    roles,
    withdraw,
    dropPassages: undefined,
  };
}

/** Once `start` has succeeded the changes are the run's options. Any that she made meanwhile stay, except asking again. */
export async function handOverChanges({ review }: ReviewInfo, start: () => Promise<void>): Promise<void> {
  const before = useChanges.getState()[review];
  await start();
  const now = useChanges.getState()[review];
  const { askAgain: _, ...options } = now?.options ?? {};
  useChanges.setState({ [review]: now && now !== before ? { ...now, options } : undefined });
}

export function useRunChoices(info: ReviewInfo | null, setup: JudgeSetup): RunChoices | null {
  const latest = useApp(latestRun);
  // `chosenOptions` reads the changes, so the screen must follow them.
  useChanges((all) => info && all[info.review]);
  const earlier = useCall('scoring.earlierModels', info && { review: info.review }, { live: false });
  const { reload } = earlier;
  const models = JSON.stringify([setup.judges, info?.panel]);
  useEffect(() => (models ? reload : undefined), [models, reload]);
  const oneJudge = useMethodViews().find(({ id }) => id === info?.method)?.oneJudge;
  if (!info || earlier.loading) return null;
  const options = chosenOptions(info, setup, earlier.data ?? [], latest);
  const newlyTicked = (ids: string[]): string[] =>
    ids.length > 1 ? ids.filter((id) => !options.roles.judge?.includes(id)).slice(0, 1) : ids;
  const change = (next: Partial<RunOptions>): void => changeChoices(info, next);
  return {
    options,
    mainRole: info.roles.includes('judge') ? 'judge' : 'candidate',
    earlier: earlier.data ?? [],
    change,
    setRole: (role, ids) => change({ roles: { ...changesOf(info).roles, [role]: oneJudge ? newlyTicked(ids) : ids } }),
  };
}
